#include "sgf/engine/session.h"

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

  EngineOpinion run(const Record& record, const Scoring& ours) {
    const go::Rules& rules = record.game.rules();
    const bool is_gnu = is_gnu_go(engine_, deadline_);
    if (is_gnu) require_counting(rules.counting);
    require(size_.width == size_.height
                ? fmt::format("boardsize {}", size_.width)
                : fmt::format("rectangular_boardsize {} {}", size_.width, size_.height));
    require("clear_board");
    // Any other engine refuses this, and keeps the rules of its command line.
    const bool is_kata = engine_.ask("kata-set-rules " + kata_rules(rules), deadline_).has_value();
    const std::size_t first = send_handicap(record);

    const auto for_white = [&](auto line) {
      return go::Amount(ours.ending.score.tally.white.*line - ours.ending.score.tally.black.*line);
    };
    go::Amount komi = ours.terms.komi;
    if (rules.counting == go::Counting::Territory)
      komi = komi + go::Amount(ours.terms.prisoners.white - ours.terms.prisoners.black);
    if (is_kata || is_gnu)
      komi = komi + for_white(&go::Tally::compensation) + for_white(&go::Tally::pass_stones);
    if (is_gnu) {
      // By area, it gives White a point for each handicap stone by itself.
      const int given = rules.counting == go::Counting::Area && first > 0 ? record.info.handicap : 0;
      komi = komi + for_white(&go::Tally::button) - for_white(&go::Tally::group_tax) - go::Amount(given);
    }
    if (record.info.komi) require("komi " + komi.to_string());
    for (std::size_t step = first; step < record.game.steps(); ++step) send(record.game, step);

    EngineOpinion opinion;
    std::istringstream words(require("final_status_list dead"));
    for (std::string word; words >> word;) {
      const std::optional<go::Point> point = go::parse_point(word, size_);
      if (!point || record.game.board().at(*point) == go::Color::None)
        throw EngineError("it named a stone that is not there");
      opinion.dead.push_back(*point);
    }
    std::ranges::sort(opinion.dead);
    if (!record.info.komi) {
      opinion.failure = kKomiIsMissing;
      return opinion;
    }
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

  // A command may not pass on the flags that were added to it. A lone stone shows how the engine counts.
  void require_counting(go::Counting counting) {
    for (const char* command :
         {"boardsize 5", "clear_board", "komi 0", "play B C3", "play W pass", "play B pass"})
      require(command);
    if (require("final_score").starts_with("B+25") != (counting == go::Counting::Area))
      throw EngineError(
          "it does not count by the game's rules; leave them out of its command, and let that pass on more "
          "options");
  }

  // Returns how many steps that took care of.
  std::size_t send_handicap(const Record& record) {
    const std::size_t steps = handicap_steps(record);
    std::string command = "set_free_handicap";
    for (std::size_t step = 0; step < steps; ++step) {
      for (const go::Change& change : record.game.changes(step))
        command += ' ' + go::name(change.point, size_);
    }
    return steps > 0 && engine_.ask(command, deadline_) ? steps : 0;
  }

  void send(const go::Game& game, std::size_t step) {
    if (const go::Move move = game.move(step); move.color != go::Color::None) return play(move);
    for (const go::Change& change : game.changes(step)) {
      if (change.before != go::Color::None) throw EngineError("GTP cannot take stones off the board");
      play({change.after, change.point});
    }
  }

  GtpEngine& engine_;
  GtpEngine::Deadline deadline_;
  go::Size size_;
};

}  // namespace

std::size_t handicap_steps(const Record& record) {
  const go::Game& game = record.game;
  int stones = 0;
  std::size_t step = 0;
  for (; step < game.steps() && stones < record.info.handicap; ++step) {
    for (const go::Change& change : game.changes(step)) {
      if (change.before != go::Color::None || change.after != go::Color::Black) return 0;
      ++stones;
    }
  }
  return stones >= 2 && stones == record.info.handicap ? step : 0;
}

std::string gnu_go_flags(const go::Rules& rules) {
  return std::string(rules.counting == go::Counting::Area ? " --chinese-rules" : "") +
         (rules.suicide ? " --allow-suicide" : "");
}

bool is_gnu_go(GtpEngine& engine, GtpEngine::Deadline deadline) {
  return engine.ask("name", deadline) == "GNU Go";
}

EngineOpinion ask_engine(GtpEngine& engine, GtpEngine::Deadline deadline, const Record& record,
                         const Scoring& ours) {
  return GtpSession(engine, deadline, record.info.size).run(record, ours);
}

std::string kata_rules(const go::Rules& rules) {
  constexpr std::array kKoRules{"SIMPLE", "POSITIONAL", "SITUATIONAL"};
  const bool by_area = rules.counting == go::Counting::Area;
  return fmt::format(
      R"({{"ko":"{}","scoring":"{}","tax":"{}","suicide":{},"hasButton":{},"whiteHandicapBonus":"0","friendlyPassOk":{}}})",
      kKoRules[static_cast<std::size_t>(rules.repetition)], by_area ? "AREA" : "TERRITORY",
      rules.group_tax     ? "ALL"
      : rules.seki_points ? "NONE"
                          : "SEKI",
      rules.suicide, rules.button && by_area, by_area && !rules.all_alive && !rules.cleanup);
}

}  // namespace sgfkit::sgf
