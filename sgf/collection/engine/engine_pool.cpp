#include "sgf/collection/engine/engine_pool.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "sgf/document/coordinates.h"

namespace sgfkit::sgf {
namespace {

class GtpSession {
 public:
  GtpSession(GtpEngine& engine, GtpEngine::Deadline deadline, go::Size size)
      : engine_(engine), deadline_(deadline), size_(size) {}

  Opinion run(const Record& record) {
    require(size_.width == size_.height
                ? fmt::format("boardsize {}", size_.width)
                : fmt::format("rectangular_boardsize {} {}", size_.width, size_.height));
    require("clear_board");
    // Only KataGo can be told the rules this way. Others refuse, and keep those of their command line.
    engine_.ask(fmt::format("kata-set-rules {}",
                            record.info.rules.name == "nz" ? "new-zealand" : record.info.rules.name),
                deadline_);
    require("komi " + record.terms().komi.to_string());
    for (std::size_t step = 0; step < record.game.steps(); ++step) send(record, step);

    Opinion opinion;
    std::istringstream words(require("final_status_list dead"));
    for (std::string word; words >> word;) {
      const std::optional<go::Point> point = go::parse_point(word, size_);
      if (!point || record.game.board().at(*point) == go::Color::None)
        throw EngineError("it named a stone that is not there");
      opinion.dead.push_back(*point);
    }
    std::ranges::sort(opinion.dead);
    opinion.result = Result::parse(require("final_score"));
    if (!opinion.result) throw EngineError("its final_score is no result");
    return opinion;
  }

 private:
  std::string require(const std::string& command) {
    std::optional<std::string> answer = engine_.ask(command, deadline_);
    if (!answer) throw EngineError("it refused \"" + command + '"');
    return std::move(*answer);
  }

  void play(go::Move move) {
    if (!move.is_pass() && !size_.contains(move.point)) throw EngineError("a move is off the board");
    require(fmt::format("play {} {}", to_sgf(move.color), go::name(move.point, size_)));
  }

  void send(const Record& record, std::size_t step) {
    if (const go::Move move = record.game.move(step); move.color != go::Color::None) return play(move);
    std::string black;
    std::size_t stones = 0;
    for (const go::Change& change : record.game.changes(step)) {
      if (change.before != go::Color::None) throw EngineError("GTP cannot take stones off the board");
      if (change.after != go::Color::Black) continue;
      black += ' ' + go::name(change.point, size_);
      ++stones;
    }
    const bool is_handicap =
        step == 0 && record.info.handicap >= 2 && stones == record.game.changes(step).size();
    if (is_handicap && engine_.ask("set_free_handicap" + black, deadline_)) return;
    for (const go::Change& change : record.game.changes(step)) play({change.after, change.point});
  }

  GtpEngine& engine_;
  GtpEngine::Deadline deadline_;
  go::Size size_;
};

}  // namespace

Opinion EnginePool::ask(const Record& record) {
  try {
    std::unique_ptr<GtpEngine> engine = take_engine();
    const GtpEngine::Deadline deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds_);
    Opinion opinion = GtpSession(*engine, deadline, record.info.size).run(record);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(engine));
    return opinion;
  } catch (const EngineError& error) {
    return {.failure = error.what()};
  }
}

std::unique_ptr<GtpEngine> EnginePool::take_engine() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return std::make_unique<GtpEngine>(command_);
  std::unique_ptr<GtpEngine> engine = std::move(idle_.back());
  idle_.pop_back();
  return engine;
}

}  // namespace sgfkit::sgf
