#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/record/publish.h"
#include "sgf/render/games.h"
#include "sgf/render/verdict.h"
#include "tools/python/native/producer.h"

namespace sgfkit::python {
namespace {

/// What most loops ask of a game is kept. For the rest, its bytes are read again.
class KeptRecord {
 public:
  KeptRecord(const Record& record, std::shared_ptr<const ReadOptions> options)
      : source(*record.frame.source),
        frame(record.frame),
        players{std::string(record.player(go::Color::Black)), std::string(record.player(go::Color::White))},
        info(record.info),
        is_playable(record.playable),
        diagnostics(record.findings.diagnostics()),
        bytes_(record.frame.bytes),
        options_(std::move(options)) {
    if (frame.failure != nullptr) failure_ = *frame.failure;
    if (!is_playable) return;
    moves.reserve(record.game.steps());
    for (std::size_t step = 0; step < record.game.steps(); ++step) {
      if (record.game.move(step).color != go::Color::None) moves.push_back(record.game.move(step));
    }
  }

  /// Gives `use` the whole record, without the GIL.
  template <typename Use>
  auto with_record(Use use) const {
    const py::gil_scoped_release released;
    Frame again = frame;
    again.source = &source;
    again.bytes = bytes_;
    again.failure = failure_ ? &*failure_ : nullptr;
    Record record;
    read(again, *options_, record);
    return use(record);
  }

  Source source;
  Frame frame;  ///< Its pointers are stale.
  go::PerColor<std::string> players;
  Info info;
  bool is_playable;
  std::vector<Diagnostic> diagnostics;
  std::vector<go::Move> moves;

 private:
  std::string bytes_;
  std::optional<Diagnostic> failure_;
  std::shared_ptr<const ReadOptions> options_;
};

using KeptRecords = std::vector<KeptRecord>;
using RecordStream = Producer<KeptRecords>;

void read_records(const Request& request, RecordStream& stream) {
  const Commands commands = ReadingCommand::parse(request);
  Reading& reading = ReadingCommand::reading_of(commands);
  const auto options = std::make_shared<const ReadOptions>(reading.read_options());
  reading.run(Work<KeptRecords>{[&](const Record& record, KeptRecords& part, std::string& /*out*/) {
                                  part.emplace_back(record, options);
                                },
                                [&](KeptRecords& part) { stream.push(std::move(part)); }},
              {.reports_losses = true});
}

// A list of all 2 * 53 * 53 moves, as Python has them, spares making an object for each.
py::list list_moves(const KeptRecord& game, const py::list& all) {
  constexpr std::size_t kLines = go::kMaxLines + 1;
  py::list moves(game.moves.size());
  for (std::size_t index = 0; const go::Move move : game.moves) {
    const auto line = [](std::size_t value) { return std::min<std::size_t>(value, go::kMaxLines); };
    moves[index++] = all[((move.color == go::Color::White ? kLines : 0) + line(move.point.y)) * kLines +
                         line(move.point.x)];
  }
  return moves;
}

py::list list_diagnostics(const KeptRecord& game) {
  py::list all;
  for (const Diagnostic& each : game.diagnostics)
    all.append(py::make_tuple(name(each.code), name(each.severity), to_str(each.message), each.line,
                              each.column, each.move, to_sgf(each.point.value_or(go::kPass))));
  return all;
}

std::string info_json(const Record& record) {
  std::string out;
  append_row(info_row(record, {}), Format::Json, out);
  return out;
}

std::string score_json(const KeptRecord& game, const ScoreOptions& options) {
  return game.with_record([&](const Record& record) {
    std::string out;
    append_verdict(ScoreVerdict(record, options), Format::Json, out);
    return out;
  });
}

// With whether it lacks something that the file has.
std::optional<std::pair<std::string, bool>> document_text(const Record& record) {
  const std::shared_ptr<Document> document = publish(record, {.document = true}).document;
  return document ? std::optional(std::pair(document->to_string(), record.encoding_in_doubt ||
                                                                       !record.broken_characters.empty() ||
                                                                       record.loss() != nullptr))
                  : std::nullopt;
}

}  // namespace

void bind_records(py::module_& module) {
  py::class_<KeptRecord>(module, "Record")
      .def("file", [](const KeptRecord& game) { return to_str(game.source.name); })
      .def("number", [](const KeptRecord& game) { return game.frame.number; })
      .def("is_whole_file",
           [](const KeptRecord& game) {
             return game.source.is_plain_file && game.frame.number == 1 && game.frame.is_last;
           })
      .def("is_playable", [](const KeptRecord& game) { return game.is_playable; })
      .def("player", [](const KeptRecord& game,
                        std::string_view color) { return to_str(game.players[to_color(color)]); })
      .def("result",
           [](const KeptRecord& game) { return game.info.result ? game.info.result->to_string() : ""; })
      .def("moves", list_moves)
      .def("diagnostics", list_diagnostics)
      .def("info", [](const KeptRecord& game) { return game.with_record(info_json); })
      .def("properties",
           [](const KeptRecord& game) {
             return game.with_record([](const Record& record) { return publish(record, {}).properties; });
           })
      .def("document", [](const KeptRecord& game) { return game.with_record(document_text); })
      .def("game",
           [](const KeptRecord& game, int moves) {
             if (!game.is_playable)
               throw py::value_error(
                   "the record is no game of Go that could be replayed; see its diagnostics");
             return game.with_record([&](const Record& record) { return game_after(record, moves); });
           })
      .def("score", [](const KeptRecord& game, bool all, std::vector<std::string> dead,
                       std::vector<std::string> alive) {
        return score_json(game, {.all = all, .ruled_dead = std::move(dead), .ruled_alive = std::move(alive)});
      });
  py::class_<RecordStream>(module, "Records")
      .def(py::init([](const Request& request) {
        return std::make_unique<RecordStream>(request,
                                              [request](RecordStream& self) { read_records(request, self); });
      }))
      .def("next", &RecordStream::pop)
      .def("messages", &RecordStream::messages);
}

}  // namespace sgfkit::python
