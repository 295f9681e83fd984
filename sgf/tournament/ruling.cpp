#include "sgf/tournament/ruling.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/analysis/common/bytes.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/rounds.h"

namespace sgfkit::sgf {
namespace {

using go::Color;

Color mover_of(const go::Game& game, int number) {
  for (std::size_t step = 0; step < game.steps(); ++step) {
    if (game.move(step).color != Color::None && --number == 0) return game.move(step).color;
  }
  return Color::None;
}

// Returns whether the fault decides the game.
bool judge_faults(const Record& record, const RulingOptions& options, EventGame& game) {
  const std::vector<Diagnostic>& all = record.findings.diagnostics();
  const auto fault = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
  if (fault == all.end()) return false;
  const bool is_illegal_move = fault->move > 0 && fault->code != Code::BadMove;
  if (fault->move > 0) game.before_fault = std::make_shared<go::Board>(board_before(record, fault->offset));
  game.fault = fault->point;
  if (!is_illegal_move || !options.illegal_loses) {
    game.reviews.push_back(
        {is_illegal_move ? Review::Kind::IllegalMove : Review::Kind::FaultyRecord, fault->message});
    return false;
  }
  game.result = {Result::Kind::Forfeit, opponent(mover_of(record.game, fault->move))};
  game.ruling = {Ruling::Kind::IllegalMove, fault->message};
  return true;
}

void judge_count(const Record& record, const Scoring& scoring, EventGame& game) {
  const go::Ending& ending = scoring.ending;
  if (!record.info.result) {
    game.ruling = {Ruling::Kind::Counted};
    if (ending.finished) game.result = Result::parse(ending.score.result());
    if (!ending.finished) {
      game.reviews.push_back({Review::Kind::Unfinished});
    } else if (record.info.komi && scoring.reason != Scoring::Reason::None && game.reviews.empty()) {
      game.reviews.push_back({Review::Kind::DoubtfulRecord});
    } else if (!scoring.is_sure_of_winner()) {
      game.reviews.push_back({Review::Kind::CloseCount});
    }
  } else if (scoring.has_other_winner || (record.info.result->winner != ending.score.winner() &&
                                          record.info.komi && !scoring.stops_early)) {
    game.reviews.push_back({Review::Kind::OtherWinner});
  } else if (scoring.surely_disagrees()) {
    game.ruling = {Ruling::Kind::OtherMargin};
  }
}

}  // namespace

std::string checksum_of(const Record& record) {
  std::string facts;
  for (const Color color : go::kPlayers) append_text(record.player(color), facts);
  append_text(record.header.text(Field::Round), facts);
  if (record.playable && record.info.date) facts += record.info.date->to_string();
  for (std::size_t step = 0; record.playable && step < record.game.steps(); ++step) {
    if (record.game.move(step).color != Color::None) facts += ';' + to_sgf(record.game.move(step).point);
  }
  // The letter keeps a spreadsheet from taking it for a number.
  return fmt::format("g{:08x}", stable_hash(facts) & 0xFFFFFFFFU);
}

EventGame rule_on(const Record& record, const Aliases& aliases, const RulingOptions& options,
                  const std::shared_ptr<const ScoreVerdict>& count) {
  EventGame game;
  game.record = GameName(record);
  game.checksum = checksum_of(record);
  game.info = record.info;
  game.result = record.info.result;
  game.event = record.header.text(Field::Event);
  game.place = record.header.text(Field::Place);
  game.round_text = record.header.text(Field::Round);
  if (const syntax::Value* name = record.header.find(syntax::key("GN")))
    game.titled_round = named_round(syntax::simple_text(record.tree.raw(name->span)));
  if (game.titled_round == 0) game.titled_round = named_round(game.event);
  game.clock = clock_of(record);
  game.moves = record.moves;
  game.handicap = handicap_of(record);
  for (const Color color : go::kPlayers) {
    game.players[color] = aliases.player(record, color);
    game.ranks[color] = record.ranks[color];
    if (const syntax::Value* team = record.header.find(syntax::key(color == Color::Black ? "BT" : "WT")))
      game.teams[color] = text::trim(syntax::simple_text(record.tree.raw(team->span)));
  }
  const bool forfeited = judge_faults(record, options, game);
  if (!record.playable) return game;
  if (!game.has_both_players()) game.reviews.push_back({Review::Kind::MissingPlayers});

  if (game.result && game.result->kind == Result::Kind::Void) game.reviews.push_back({Review::Kind::Void});

  // A record with a result and an empty board is only a result slip.
  const bool is_slip = record.info.result && record.game.board().hash() == 0;
  if (!forfeited && !is_slip)
    game.count = count ? count : std::make_shared<const ScoreVerdict>(record, ScoreOptions());
  if (game.count && game.count->disputes_resignation()) {
    game.reviews.push_back({Review::Kind::OtherResigner});
    game.count =
        std::make_shared<const ScoreVerdict>(record, ScoreOptions{.all = true});  // to show the estimate
  } else if (game.count && game.count->scoring.has_count()) {
    judge_count(record, game.count->scoring, game);
  } else {
    game.count.reset();
  }
  if (!game.is_played() && game.ruling.kind == Ruling::Kind::AsRecorded) game.ruling = {Ruling::Kind::NoShow};
  if (options.keeps_boards || !game.reviews.empty())
    game.board = std::make_shared<go::Board>(record.game.board());
  return game;
}

}  // namespace sgfkit::sgf
