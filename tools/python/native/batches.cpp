#include "sgf/analysis/training/shuffler.h"
#include "sgf/analysis/training/split.h"
#include "sgf/collection/writing/temporary_spool.h"
#include "tools/python/native/buffer.h"
#include "tools/python/native/producer.h"

namespace sgfkit::python {
namespace {

using Batches = Producer<PositionBatch>;

struct BatchOptions {
  ShuffleOptions shuffle;
  std::optional<bool> is_for_test;  // empty for all games
  double test_share = 0;
  OwnershipSource ownership{};
};

// Over all the inputs, so that no filter or shard can move a game to the other side.
Split find_split(Reading& reading, double test_share) {
  using Part = std::vector<PackedFingerprint>;
  CopyFinder finder(std::make_unique<TemporarySpool>());
  reading.run(Work<Part>{[](const Record& record, Part& part, std::string& /*out*/) {
                           if (record.playable) part.emplace_back(record, Aliases());
                         },
                         [&](const Part& part) {
                           for (const PackedFingerprint& game : part) finder.add(game);
                         }},
              {.is_quiet = true,
               .other_inputs = &reading.inputs(),
               .index = IndexUse{.steps = IndexUse::kAllSteps, .has_copy_details = true}});
  return {finder, test_share};
}

void make_batches(const Request& request, BatchOptions options, Batches& batches) {
  const Commands commands = ReadingCommand::parse(request);
  Reading& reading = ReadingCommand::reading_of(commands);
  options.shuffle.size = reading.board();
  Shuffler shuffler(options.shuffle, [&](PositionBatch batch) { batches.push(std::move(batch)); });
  const std::optional<Split> split =
      options.is_for_test ? std::optional(find_split(reading, options.test_share)) : std::nullopt;
  using Part = std::vector<TrainingGame>;
  const auto take = [&](const Record& record, Part& part, std::string& /*out*/) {
    if (record.playable && record.info.size == options.shuffle.size &&
        worst(record.findings.diagnostics()) != Severity::Error &&
        (!split || split->is_for_test(record) == options.is_for_test))
      part.emplace_back(record, options.ownership);
  };
  RunOptions needs{.slow = options.ownership == OwnershipSource::Count};
  if (!needs.slow)
    needs.index =
        IndexUse{.steps = IndexUse::kAllSteps, .properties = {"TB", "TW"}, .has_copy_details = true};
  reading.run(Work<Part>{take,
                         [&](Part& part) {
                           for (TrainingGame& game : part) shuffler.add(std::move(game));
                         }},
              needs);
  shuffler.finish();
}

StreamHolder<Batches> start_batches(const Request& request, std::size_t batch,
                                    std::optional<std::uint64_t> seed, std::optional<std::size_t> orientation,
                                    std::optional<bool> is_for_test, double test_share, bool counts) {
  const BatchOptions options{{.size = {}, .batch = batch, .seed = seed, .orientation = orientation},
                             is_for_test,
                             test_share,
                             counts ? OwnershipSource::Count : OwnershipSource::Marks};
  return StreamHolder<Batches>(
      new Batches(request, [request, options](Batches& self) { make_batches(request, options, self); }));
}

py::object next_batch(Batches& batches) {
  std::optional<PositionBatch> batch = batches.pop();
  if (!batch) return py::none();
  py::list buffers;
  for (std::vector<std::int8_t>* each :
       {&batch->stones, &batch->liberties, &batch->recent, &batch->legal, &batch->ownership, &batch->to_move,
        &batch->winner, &batch->has_ownership})
    buffers.append(Buffer(std::move(*each)));
  buffers.append(Buffer(std::move(batch->next_move)));
  return buffers;
}

}  // namespace

void bind_batches(py::module_& module) {
  py::class_<Batches, StreamHolder<Batches>>(module, "Batches")
      .def(py::init(&start_batches))
      .def("next", next_batch)
      .def("messages", &Batches::messages);
}

}  // namespace sgfkit::python
