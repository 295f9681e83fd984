#include "tools/tournament/ruling.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/record/position.h"
#include "tools/scoring/verdict.h"

namespace sgfkit::tools {
namespace {

using go::Amount;
using go::Color;

Color mover_of(const go::Game& game, int number) {
  for (std::size_t step = 0; step < game.steps(); ++step) {
    if (game.move(step).color != Color::None && --number == 0) return game.move(step).color;
  }
  return Color::None;
}

// Returns whether the fault decides the game.
bool judge_faults(const sgf::Record& record, const RulingOptions& options, Bout& bout) {
  const std::vector<sgf::Diagnostic>& all = record.findings.diagnostics();
  const auto fault = std::ranges::find(all, sgf::Severity::Error, &sgf::Diagnostic::severity);
  if (fault == all.end()) return false;
  const bool is_illegal_move = fault->move > 0 && fault->code != sgf::Code::BadMove;
  if (fault->move > 0) bout.fault = Diagram{sgf::board_before(record, fault->offset), fault->point};
  if (!is_illegal_move || !options.illegal_loses) {
    bout.reviews.push_back((is_illegal_move ? "illegal " : "faulty record: ") + fault->message);
    return false;
  }
  bout.result = {sgf::Result::Kind::Forfeit, opponent(mover_of(record.game, fault->move))};
  bout.ruling = fmt::format("{} by illegal {}", bout.result->to_string(), fault->message);
  if (record.info.result) bout.ruling += "; recorded " + record.info.result->to_string();
  return true;
}

bool winner_is_open(const sgf::Record& record, const go::Ending& ending) {
  const Amount missing_komi = Amount::from_hundredths(record.info.komi ? 0 : 750);
  return !ending.finished || (ending.lowest - missing_komi <= Amount() && ending.highest >= Amount());
}

void judge_count(const sgf::Record& record, const Scoring& scoring, Bout& bout) {
  const go::Ending& ending = scoring.ending;
  if (!record.info.result) {
    bout.ruling = "counted from the board: " + bout.count;
    if (ending.finished) bout.result = sgf::Result::parse(ending.score.result());
    if (!ending.finished) {
      bout.reviews.emplace_back("no result, and the game is unfinished");
    } else if (record.info.komi && !scoring.reason.empty() && bout.reviews.empty()) {
      bout.reviews.push_back("no result, and " + scoring.reason);
    } else if ((!ending.sure || !ending.added.empty()) && winner_is_open(record, ending)) {
      bout.reviews.emplace_back("no result, and the count is close enough to change the winner");
    }
  } else if (record.info.result->winner != ending.score.winner() && record.info.komi) {
    bout.reviews.push_back(fmt::format(
        "the count names {}: {}", ending.sure ? "another winner" : "another winner, unsurely", bout.count));
  } else if (scoring.surely_disagrees()) {
    bout.ruling = "stands, though the margin differs: " + bout.count;
  }
}

}  // namespace

Bout rule_on(const sgf::Record& record, const Filter& filter, const RulingOptions& options) {
  Bout bout;
  bout.record = GameName(record);
  bout.info = record.info;
  bout.result = record.info.result;
  bout.event = record.header.text(sgf::Field::Event);
  bout.place = record.header.text(sgf::Field::Place);
  bout.round_text = record.header.text(sgf::Field::Round);
  for (const Color color : go::kPlayers) {
    bout.players[color] = filter.player(record, color);
    bout.ranks[color] = sgf::Rank::parse(record.rank_text(color));
  }
  const bool forfeited = judge_faults(record, options, bout);
  if (!record.playable) return bout;
  if (!bout.has_both_players()) bout.reviews.emplace_back("the record does not name two players");

  // A record with a result and an empty board is only a result slip.
  const bool is_slip = record.info.result && record.game.board().hash() == 0;
  const Scoring scoring = forfeited || is_slip ? Scoring() : Scorer().score(record);
  if (scoring.has_count()) {
    bout.count = ScoreVerdict{record, scoring}.summary();
    bout.sheet = shown_lines(scoring.ending.score);
    bout.added_moves = describe_added_moves(scoring.ending, record.info.size);
    judge_count(record, scoring, bout);
  }
  if (options.keeps_boards || !bout.reviews.empty()) bout.board = scored_diagram(record, scoring.ending);
  return bout;
}

}  // namespace sgfkit::tools
