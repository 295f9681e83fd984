#include "sgf/engine/analyser.h"

#include <fmt/format.h>

#include <utility>

#include "sgf/analysis/common/bytes.h"
#include "sgf/collection/stream.h"
#include "sgf/collection/writing/descriptor.h"
#include "sgf/document/coordinates.h"
#include "sgf/engine/session.h"
#include "sgf/record/position.h"
#include "sgf/text/strings.h"
#include "sgf/text/text_file.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLongestEngineLine = std::size_t{1} << 24U;

struct GameQuery {
  std::string fields;  // that say what the game is
  std::size_t moves = 0;
  std::size_t handicap_moves = 0;  // of the record, which come before those
};

GameQuery describe_game(const Record& record) {
  const go::Game& game = record.game;
  const go::Size size = record.info.size;
  int last = record.moves;
  for (const Diagnostic& each : record.findings.diagnostics()) {
    if (is_illegal_move(record, each) && each.code != Code::Ko && each.code != Code::Superko)
      last = std::min(last, each.move - 1);
  }
  const auto text_of = [&](go::Move move) {
    return fmt::format(R"(["{}","{}"])", to_sgf(move.color),
                       go::name(size.contains(move.point) ? move.point : go::kPass, size));
  };
  std::vector<std::string> stones;
  const std::size_t first = handicap_steps(record);
  int handicap_moves = 0;
  for (std::size_t step = 0; step < first; ++step)
    handicap_moves += game.move(step).color != go::Color::None ? 1 : 0;
  const go::Board start = game_after(record, handicap_moves).board();
  for (int index = 0; index < size.area(); ++index) {
    const go::Point point(index % size.width, index / size.width);
    if (start.at(point) != go::Color::None) stones.push_back(text_of({start.at(point), point}));
  }
  std::vector<std::string> moves;
  for (std::size_t step = first; step < game.steps() && std::ssize(moves) < last - handicap_moves; ++step) {
    if (game.move(step).color != go::Color::None) {
      moves.push_back(text_of(game.move(step)));
    } else if (!moves.empty() && !game.changes(step).empty()) {
      break;
    }
  }
  const go::Terms terms = record.terms();
  const go::Amount komi =
      terms.komi + go::Amount(go::count(go::Game(size, game.rules()), {}, terms).tally.white.compensation);
  return {
      fmt::format(R"("boardXSize":{},"boardYSize":{},"rules":{},"komi":{},"initialStones":[{}],"moves":[{}])",
                  size.width, size.height, kata_rules(game.rules()), komi.to_string(), fmt::join(stones, ","),
                  fmt::join(moves, ",")),
      moves.size(), static_cast<std::size_t>(handicap_moves)};
}

}  // namespace

Analyser::Analyser(AnalyserOptions options)
    : options_(std::move(options)),
      engine_name_(options_.visits > 0 ? fmt::format("{} ({} visits)", options_.command, options_.visits)
                                       : options_.command) {
  if (options_.journal.empty()) return;
  if (options_.command.empty() || platform::exists(options_.journal)) read_journal();
  if (options_.command.empty()) return;
  journal_ = platform::File::append(options_.journal);
  if (!journal_) throw WriteError("cannot write " + options_.journal);
}

// A run that was stopped may have left half a line.
void Analyser::read_journal() {
  if (!platform::is_regular_file(options_.journal))
    throw InputError(options_.journal + ": cannot open the journal");
  const std::string lines = read_bytes(options_.journal, text::kNowhere);
  is_line_open_ = !lines.empty() && !lines.ends_with('\n');
  constexpr std::string_view kStart = R"({"game":")";
  std::size_t number = 0;
  for (const std::string_view line : text::split(lines, '\n')) {
    ++number;
    std::optional<JournalEntry> entry = JournalEntry::read(std::string(line));
    if (!entry && !text::trim(line).empty() && !line.starts_with(kStart) && !kStart.starts_with(line))
      throw InputError(
          fmt::format("{}:{}: not a line of a journal that sgfkit moves wrote", options_.journal, number));
    if (entry && (options_.command.empty() || entry->engine == engine_name_))
      known_[entry->game] = std::move(entry->evaluations);
  }
}

Evaluations Analyser::ask(const std::string& query, std::size_t positions) {
  const auto deadline = [&] {
    return std::chrono::steady_clock::now() + std::chrono::seconds(options_.seconds);
  };
  const std::string id = std::to_string(++queries_);
  std::string turns = "0";
  for (std::size_t turn = 1; turn < positions; ++turn) turns.append(",").append(std::to_string(turn));
  if (!engine_) engine_ = std::make_unique<EngineProcess>(options_.command, options_.warn);
  engine_->send(
      fmt::format(
          R"({{"id":"{}",{},"analyzeTurns":[{}],{}"overrideSettings":{{"reportAnalysisWinratesAs":"BLACK"}}}})"
          "\n",
          id, query, turns, options_.visits > 0 ? fmt::format(R"("maxVisits":{},)", options_.visits) : ""),
      deadline());

  std::map<std::size_t, Evaluation> answers;
  while (answers.size() < positions) {
    for (const auto until = deadline(); !text::contains(received_, "\n");) {
      if (received_.size() > kLongestEngineLine) throw EngineError("it is not KataGo's analysis engine");
      engine_->receive(received_, until);
    }
    const std::optional<EngineAnswer> answer = read_engine_answer(received_.substr(0, received_.find('\n')));
    received_.erase(0, received_.find('\n') + 1);
    if (!answer || answer->turn >= positions) throw EngineError("it is not KataGo's analysis engine");
    has_answered_ = true;
    if (!answer->error.empty()) throw EngineError("it says: " + answer->error);
    if (!answer->warning.empty()) options_.warn(answer->warning);
    if (answer->turn && answer->id == id) answers[*answer->turn] = answer->evaluation;
  }
  Evaluations all;
  for (const auto& [turn, evaluation] : answers) all.push_back(evaluation);
  return all;
}

Evaluations Analyser::evaluate(const Record& record) {
  if (!record.info.komi && !options_.command.empty()) throw EngineError(std::string(kKomiIsMissing));
  if (!record.info.komi) return {};
  const GameQuery game = describe_game(record);
  Evaluations all = look_up_or_ask(game.fields, game.moves);
  if (!all.empty()) all.insert(all.begin(), game.handicap_moves, Evaluation{.is_known = false});
  return all;
}

Evaluations Analyser::look_up_or_ask(const std::string& query, std::size_t moves) {
  JournalEntry entry{fmt::format("{:016x}", stable_hash(query)), engine_name_, {}};
  const std::scoped_lock lock(mutex_);
  if (const auto known = known_.find(entry.game);
      known != known_.end() && known->second.size() == moves + 1) {
    ++remembered_;
    return known->second;
  }
  if (options_.command.empty() || moves == 0) return {};
  try {
    entry.evaluations = ask(query, moves + 1);
  } catch (const EngineError& error) {
    engine_.reset();
    received_.clear();
    if (!has_answered_)
      throw InputError(fmt::format("--engine: {}; try the command by itself", error.what()));
    throw;
  }
  if (journal_ && !journal_.write_all((std::exchange(is_line_open_, false) ? "\n" : "") + entry.to_line()))
    throw WriteError("cannot write " + options_.journal);
  return std::move(entry.evaluations);
}

}  // namespace sgfkit::sgf
