#include <cstring>

#include "sgf/analysis/common/bytes.h"
#include "sgf/analysis/common/written_count.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/record/publish.h"
#include "sgf/render/games.h"
#include "sgf/render/verdict.h"
#include "tools/python/native/producer.h"

namespace sgfkit::python {
namespace {

constexpr std::size_t kMoveLines = go::kMaxLines + 1;  // the last is for passes

/// What most loops ask of a game is kept, in one piece of memory. For the rest, its bytes are read again.
class OwnedRecord {
 public:
  enum Part : std::uint8_t { kFile, kBlackName, kWhiteName, kBytes, kMoves };

  OwnedRecord(const Record& record, std::shared_ptr<const ReadOptions> options)
      : frame(record.frame),
        result(record.info.result),
        is_playable(record.playable),
        is_plain_file(record.frame.source->is_plain_file),
        has_diagnostics(!record.findings.diagnostics().empty()),
        options_(std::move(options)) {
    if (frame.failure != nullptr) failure_ = std::make_shared<Diagnostic>(*frame.failure);
    const std::array<std::string_view, kMoves> texts{record.file(), record.player(go::Color::Black),
                                                     record.player(go::Color::White), frame.bytes};
    for (std::size_t index = 0; index < texts.size(); ++index)
      starts_[index + 1] = starts_[index] + texts[index].size();
    const std::size_t steps = is_playable ? record.game.steps() : 0;
    parts_.resize(starts_[kMoves] + 2 * steps);
    char* end = parts_.data();
    for (const std::string_view text : texts) end += text.copy(end, text.size());
    std::array<std::uint16_t, 512> codes;  // a char could alias the game, and keep the loop from being quick
    for (std::size_t step = 0; step < steps;) {
      std::size_t count = 0;
      for (const std::size_t last = std::min(steps, step + codes.size()); step < last; ++step) {
        const go::Move move = record.game.move(step);
        const auto line = [](std::size_t value) { return std::min(value, kMoveLines - 1); };
        codes[count] = static_cast<std::uint16_t>(
            ((move.color == go::Color::White ? kMoveLines : 0) + line(move.point.y)) * kMoveLines +
            line(move.point.x));
        count += move.color != go::Color::None ? 1 : 0;
      }
      std::memcpy(end, codes.data(), 2 * count);
      end += 2 * count;
    }
    starts_.back() = static_cast<std::size_t>(end - parts_.data());
  }

  std::string_view operator[](Part part) const {
    return std::string_view(parts_).substr(starts_[part], starts_[part + 1] - starts_[part]);
  }

  /// Gives `use` the whole record, without the GIL.
  template <typename Use>
  auto with_record(Use use) const {
    const WithoutGil released;
    const ExitGuard exit_guard;
    const ForkGuard fork_guard;
    const Source source{.name = std::string((*this)[kFile]), .is_plain_file = is_plain_file};
    Frame again = frame;
    again.source = &source;
    again.bytes = (*this)[kBytes];
    again.failure = failure_.get();
    Record record;
    read(again, *options_, record);
    return use(record);
  }

  Frame frame;  ///< Its source, bytes and failure are stale.
  std::optional<Result> result;
  bool is_playable;
  bool is_plain_file;
  bool has_diagnostics;

 private:
  std::string parts_;
  std::array<std::size_t, kMoves + 2> starts_{};
  std::shared_ptr<const Diagnostic> failure_;
  std::shared_ptr<const ReadOptions> options_;
};

using OwnedRecords = std::vector<OwnedRecord>;
using RecordStream = Producer<OwnedRecords>;

class ReadCommand final : public Command {
 public:
  explicit ReadCommand(RecordStream& stream) : stream_(stream) {}

  Definition define() override { return {}; }

  Exit run(Sink& out) override {
    constexpr std::size_t kUsualBatch = 256;
    const auto options = std::make_shared<const ReadOptions>(inputs.read_options());
    const auto keep = [&](const Record& record, OwnedRecords& part, Sink& /*batch*/) {
      if (part.empty()) part.reserve(kUsualBatch);
      part.emplace_back(record, options);
    };
    return read(Work<OwnedRecords>{keep, [&](OwnedRecords& part) { stream_.push(std::move(part)); }}, out,
                {.reports_failures = true})
        .exit();
  }

 private:
  RecordStream& stream_;
};

// A list of every possible move, as Python has them, spares making an object for each.
py::list list_moves(const OwnedRecord& game, const py::list& all) {
  if (all.size() != 2 * kMoveLines * kMoveLines) throw py::value_error("the list lacks some moves");
  const std::string_view codes = game[OwnedRecord::kMoves];
  py::list moves(codes.size() / 2);
  PyObject* const* const known = PySequence_Fast_ITEMS(all.ptr());
  PyObject** const items = PySequence_Fast_ITEMS(moves.ptr());
  for (std::size_t index = 0; index < codes.size() / 2; ++index) {
    std::uint16_t code = 0;
    std::memcpy(&code, &codes[2 * index], sizeof code);
    items[index] = Py_NewRef(known[code]);
  }
  return moves;
}

py::list list_diagnostics(const OwnedRecord& game) {
  py::list all;
  if (!game.has_diagnostics) return all;
  for (const Diagnostic& each :
       game.with_record([](const Record& record) { return record.findings.diagnostics(); }))
    all.append(py::make_tuple(name(each.code), name(each.severity), to_str(each.message), each.line,
                              each.column, each.move, to_sgf(each.point.value_or(go::kPass))));
  return all;
}

std::string info_json(const Record& record) {
  std::string out;
  append_row(info_row(record, {}), Format::Json, out);
  return out;
}

std::optional<std::string> document_text(const Record& record) {
  const std::shared_ptr<Document> document = publish(record, {.document = true}).document;
  return document ? std::optional(document->to_string()) : std::nullopt;
}

using Rulings = std::array<std::vector<std::string>, 4>;  // by their kind

std::string score_json(const Record& record, const ScoreOptions& options) {
  Sink out(Format::Json);
  append_verdict(ScoreVerdict(record, options), out);
  return out.text;
}

}  // namespace

void bind_records(py::module_& module) {
  py::class_<OwnedRecord>(module, "Record")
      .def("file", [](const OwnedRecord& game) { return to_str(game[OwnedRecord::kFile]); })
      .def("number", [](const OwnedRecord& game) { return game.frame.number; })
      .def("hash", [](const OwnedRecord& game) { return stable_hash(game[OwnedRecord::kBytes]); })
      .def("to_move",
           [](const OwnedRecord& game) {
             return game.with_record([](const Record& record) { return to_sgf(record.to_move); });
           })
      .def("is_playable", [](const OwnedRecord& game) { return game.is_playable; })
      .def("player",
           [](const OwnedRecord& game, std::string_view color) {
             return to_str(game[color == "B" ? OwnedRecord::kBlackName : OwnedRecord::kWhiteName]);
           })
      .def("result", [](const OwnedRecord& game) { return game.result ? game.result->to_string() : ""; })
      .def("moves", list_moves)
      .def("diagnostics", list_diagnostics)
      .def("info", [](const OwnedRecord& game) { return game.with_record(info_json); })
      .def("properties",
           [](const OwnedRecord& game) {
             return game.with_record([](const Record& record) { return publish(record, {}).properties; });
           })
      .def("document", [](const OwnedRecord& game) { return game.with_record(document_text); })
      .def("game",
           [](const OwnedRecord& game, int moves) {
             if (!game.is_playable)
               throw py::value_error(
                   "the record is no game of Go that could be replayed; see its diagnostics");
             return game.with_record([&](const Record& record) { return game_after(record, moves); });
           })
      .def("score", [](const OwnedRecord& game, bool all, const Rulings& rulings,
                       const std::string& prisoners, int effort) {
        ScoreOptions options{.all = all, .prisoners = parse_prisoners(prisoners), .effort = effort};
        if (!prisoners.empty() && !options.prisoners)
          throw py::value_error("prisoners are two numbers from 0 to " + std::to_string(kMostPrisoners));
        for (std::size_t kind = 0; kind < rulings.size(); ++kind) {
          for (const std::string& point : rulings[kind])
            options.rulings.push_back({static_cast<CountRuling::Kind>(kind), point});
        }
        return game.with_record([&](const Record& record) { return score_json(record, options); });
      });
  py::class_<RecordStream, StreamHolder<RecordStream>>(module, "Records")
      .def(py::init([](const Request& request) {
        return new RecordStream([request](RecordStream& self) { request.run(ReadCommand(self), self); });
      }))
      .def("next", &RecordStream::pop)
      .def("messages", &RecordStream::messages);
}

}  // namespace sgfkit::python
