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

class BatchesCommand final : public Command {
 public:
  BatchesCommand(const BatchOptions& options, Batches& batches) : options_(options), batches_(batches) {}

  Definition define() override { return {}; }

  Exit run(Sink& out) override {
    options_.shuffle.size = inputs.board();
    Shuffler shuffler(options_.shuffle, [&](PositionBatch batch) { batches_.push(std::move(batch)); });
    const std::optional<Split> split = options_.is_for_test ? std::optional(find_split(out)) : std::nullopt;
    const auto make = [&](const Record& record) {
      const bool is_wanted = record.info.size == options_.shuffle.size &&
                             worst(record.findings.diagnostics()) != Severity::Error &&
                             (!split || split->is_for_test(record) == options_.is_for_test);
      return is_wanted ? std::make_optional<TrainingGame>(record, options_.ownership) : std::nullopt;
    };
    RunOptions needs{.slow = options_.ownership == OwnershipSource::Count};
    if (!needs.slow)
      needs.index =
          IndexNeeds{.steps = IndexNeeds::kAllSteps, .properties = {"TB", "TW"}, .has_copy_details = true};
    collect(
        make,
        [&](std::optional<TrainingGame> game) {
          if (game) shuffler.add(std::move(*game));
        },
        out, needs);
    shuffler.finish();
    return Exit::Clean;
  }

 private:
  // Over all the inputs, so that no filter or shard can move a game to the other side.
  Split find_split(Sink& out) {
    CopyFinder finder(std::make_unique<TemporarySpool>());
    collect([](const Record& record) { return PackedFingerprint(record, Aliases()); },
            [&](const PackedFingerprint& game) { finder.add(game); }, out,
            {.is_quiet = true,
             .other_inputs = &inputs.paths,
             .index = IndexNeeds{.steps = IndexNeeds::kAllSteps, .has_copy_details = true}});
    return {finder, options_.test_share};
  }

  BatchOptions options_;
  Batches& batches_;
};

StreamHolder<Batches> start_batches(const Request& request, std::size_t batch,
                                    std::optional<std::uint64_t> seed, std::optional<std::size_t> orientation,
                                    std::optional<bool> is_for_test, double test_share, bool counts) {
  const BatchOptions options{{.size = {}, .batch = batch, .seed = seed, .orientation = orientation},
                             is_for_test,
                             test_share,
                             counts ? OwnershipSource::Count : OwnershipSource::Marks};
  return StreamHolder<Batches>(
      new Batches([request, options](Batches& self) { request.run(BatchesCommand(options, self), self); }));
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
