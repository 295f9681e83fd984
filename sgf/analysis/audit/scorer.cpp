#include "sgf/analysis/audit/scorer.h"

#include <fmt/core.h>

#include <algorithm>

#include "libgo/counting/play.h"
#include "libgo/counting/survey.h"
#include "libgo/judge/margins.h"
#include "libgo/judge/thresholds.h"
#include "sgf/analysis/audit/reasons.h"
#include "sgf/analysis/common/written_count.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/record/rule_names.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Reason = Scoring::Reason;
using Status = Scoring::Status;

constexpr double kImprobable = 0.004;

// Whether an option counts by area a record that is counted by territory, or the reverse. The game is then
// finished differently.
bool is_counted_otherwise(const Record& record) {
  if (!record.rules_are_replaced) return false;
  const std::optional<NamedRules> stated = recognise_rules(record.header.text(Field::Rules));
  const go::RuleSet own =
      stated ? stated->set : infer_rules(go::Amount::parse(record.header.text(Field::Komi)), false);
  return own.rules.counting != record.info.rules.rules.counting;
}

/// Finds the count of one record, or why there is none.
class Counter {
 public:
  Counter(const Record& record, const ScoreOptions& options)
      : record_(record), options_(options), board_(record.game.board()) {
    scoring_.terms = record.terms();
  }

  Scoring run() && {
    if (read_prisoners() && read_rulings() && count() && has_left_out_all() && added_stones_live())
      scoring_.status = scoring_.ending.finished ? Status::Counted : Status::Unfinished;
    return std::move(scoring_);
  }

 private:
  bool refuse(Reason reason, std::string_view subject) {
    scoring_ = {Status::Error, reason, std::string(subject)};
    return false;
  }

  // A pass where the name is no point of the board.
  go::Point point_named(const std::string& name) const {
    const go::Point point = parse_any_point(name, board_.size()).value_or(go::kPass);
    return board_.size().contains(point) ? point : go::kPass;
  }
  bool holds_stone(go::Point point) const {
    return point != go::kPass && board_.at(point) != go::Color::None;
  }

  bool read_prisoners() {
    const std::string_view written = written_prisoners(record_);
    if (!options_.prisoners && written.empty()) return true;
    const std::optional<go::PerColor<int>> all =
        options_.prisoners ? options_.prisoners : parse_prisoners(written);
    if (!all) return refuse(Reason::BadPrisoners, text::excerpt(written));
    for (const go::Color player : go::kPlayers)
      scoring_.terms.prisoners[player] = (*all)[player] - record_.game.captures()[player];
    return true;
  }

  bool read_rulings() {
    for (const auto& [kind, name] : options_.rulings) {
      const go::Point point = point_named(name);
      if (kind == CountRuling::Kind::LeaveOut) {
        rulings_.left_out.push_back(point);
      } else if (kind == CountRuling::Kind::Add) {
        rulings_.added.push_back(parse_added_move(name, board_.size()).value_or(go::Move()));
        const std::span<const go::Move> moves(rulings_.added);
        if (go::first_unplayable(board_, moves) != moves.end()) return refuse(Reason::CannotAdd, name);
      } else {
        if (!holds_stone(point)) return refuse(Reason::NoStoneToRule, name);
        const bool dies = kind == CountRuling::Kind::Dead;
        const std::vector<go::Point> chain = board_.chain(point);
        if (std::ranges::find_first_of(chain, dies ? rulings_.alive : rulings_.dead) != chain.end())
          return refuse(Reason::RuledBothWays, name);
        (dies ? rulings_.dead : rulings_.alive).push_back(point);
      }
    }
    scoring_.is_overruled = !rulings_.empty();
    return true;
  }

  bool count() {
    std::optional<DeadSource> source = options_.dead;
    if (source == DeadSource::None || source == DeadSource::Given) {
      std::vector<go::Point> dead;
      for (const std::string& name : options_.given) {
        if (!holds_stone(dead.emplace_back(point_named(name)))) return refuse(Reason::NoStone, name);
      }
      scoring_.is_overruled |= source == DeadSource::Given;
      return count_as_it_stands(std::move(dead), *source);
    }
    if (const std::optional<WrittenCount> written = source ? std::nullopt : read_written_count(record_)) {
      if (written->is_ruled || !is_counted_otherwise(record_)) return count_as_written(*written);
      source = DeadSource::Auto;
    }
    const bool ignores_marks = source == DeadSource::Auto || (!source && has_stray_marks(record_));
    if (std::optional<std::vector<go::Point>> marked = ignores_marks ? std::nullopt : marked_dead(record_))
      return count_as_it_stands(std::move(*marked), DeadSource::Marks);
    if (source == DeadSource::Marks) return refuse(Reason::NoMarks, "");
    scoring_.ending =
        go::judge_ending(record_.game, record_.to_move, scoring_.terms, rulings_, options_.effort);
    return true;
  }

  bool count_as_it_stands(std::vector<go::Point> dead, DeadSource source) {
    scoring_.dead_from = source;
    go::Ending& ending = scoring_.ending;
    ending = go::count_known(record_.game, scoring_.terms, {.dead = std::move(dead)}, rulings_).value();
    // Teachers mark territory in the middle of a game too.
    if (source == DeadSource::Marks &&
        (go::has_barely_begun(record_.game) || std::ssize(ending.score.neutral) > board_.size().area() / 3))
      go::call_unfinished(ending);
    return true;
  }

  bool count_as_written(const WrittenCount& written) {
    if (!written.unread.empty()) return refuse(Reason::BadCount, text::excerpt(written.unread));
    const std::span moves(written.count.added);
    if (const auto stuck = go::first_unplayable(board_, moves); stuck != moves.end())
      return refuse(Reason::BadCount, added_move_text(*stuck));
    scoring_.ending =
        (written.is_ruled ? go::count_known(record_.game, scoring_.terms, written.count, rulings_)
                          : go::judge_known(record_.game, record_.to_move, scoring_.terms, written.count,
                                            rulings_, options_.effort))
            .value();
    if (written.is_unfinished) go::call_unfinished(scoring_.ending);
    if (written.is_ruled) scoring_.dead_from = DeadSource::Marks;
    scoring_.is_overruled |= was_ruled_ = written.is_ruled;
    return true;
  }

  // A move that a written ruling has left out is no longer there to be left out.
  bool has_left_out_all() {
    for (const auto& [kind, name] : options_.rulings) {
      if (kind != CountRuling::Kind::LeaveOut) continue;
      const go::Point point = point_named(name);
      const bool is_gone = was_ruled_ && point != go::kPass && !holds_stone(point);
      if (!is_gone && std::ranges::count(scoring_.ending.left_out, point) == 0)
        return refuse(Reason::NotAdded, name);
    }
    return true;
  }

  // An added stone counts as alive. Inside the opponent's territory that would spoil all of it, unless the
  // stone has captured its way out, or is captured again.
  bool added_stones_live() {
    if (rulings_.added.empty()) return true;
    const go::Grid grid(board_.size());
    go::Plane<go::Color> living = grid.stones(board_);
    for (const go::Point stone : scoring_.ending.dead) living[grid.cell(stone)] = go::Color::None;
    go::Board board = board_;
    std::vector<go::Move> inside;
    for (const go::Move move : rulings_.added) {
      const bool is_inside = go::flood_owners(grid, living)[grid.cell(move.point)] == opponent(move.color);
      std::vector<go::Change> lifted;
      board.put(move, lifted);
      if (is_inside && std::ranges::count(lifted, opponent(move.color), &go::Change::before) == 0) {
        inside.push_back(move);
      } else {
        living[grid.cell(move.point)] = move.color;
      }
    }
    for (const go::Move move : inside) {
      if (board.at(move.point) == move.color)
        return refuse(Reason::AddedIsDead,
                      fmt::format("{}:{}", to_sgf(move.color), go::name(move.point, board_.size())));
    }
    return true;
  }

  const Record& record_;
  const ScoreOptions& options_;
  const go::Board& board_;
  go::Rulings rulings_;
  Scoring scoring_;
  bool was_ruled_ = false;
};

// Without komi, a winner is still known who would win with any that is usual.
void withdraw_confidence(Reason reason, go::Ending& ending) {
  for (const auto [margin, probability] : ending.margins) {
    if (ending.score.winner() != go::Color::White && margin >= go::Amount() && margin <= kLargestUsualKomi)
      ending.winner_confidence -= probability;
  }
  const bool is_known = reason == Reason::MissingKomi &&
                        (ending.score.margin() < go::Amount() || ending.score.margin() > kLargestUsualKomi);
  ending.winner_confidence = is_known ? std::max(ending.winner_confidence, 0.0) : 0;
  ending.sure = false;
  ending.confidence = 0;
  ending.margins.clear();
}

// Where a group is in doubt, so is the winner. But the other verdict would hardly give this very margin.
bool fits_if_swapped(const Result& recorded, const go::Ending& ending) {
  constexpr double kUnlisted = 0.001;
  constexpr double kTimesLikelier = 50;
  const std::optional<go::Amount> margin = recorded.margin();
  return margin && ending.finished &&
         go::odds_of_margin(-*margin, ending) >
             kTimesLikelier * std::max(go::odds_of_margin(*margin, ending), kUnlisted);
}

void compare(const Result& recorded, Scoring& scoring) {
  const go::Ending& ending = scoring.ending;
  if (const std::optional<go::Amount> margin = recorded.margin()) {
    scoring.agrees = margin == ending.score.margin();
    scoring.odds_of_record = go::odds_of_margin(*margin, ending);
  } else {
    scoring.agrees = recorded.winner == ending.score.winner();
    scoring.odds_of_record = *scoring.agrees ? ending.winner_confidence : 1 - ending.winner_confidence;
  }
}

}  // namespace

bool Scoring::is_sure_of_winner() const {
  return ending.finished && ending.winner_confidence >= go::kSureOfWinner;
}

bool Scoring::may_have_missed_record() const { return odds_of_record >= kImprobable; }

bool Scoring::surely_disagrees() const {
  return has_other_winner || (ending.sure && agrees == false && !may_have_missed_record());
}

Scoring score(const Record& record, const ScoreOptions& options) {
  if (const Diagnostic* loss = record.read_failure())
    return {Status::Error, Reason::Unreadable, loss->message};
  const Reason no_count = reason_to_skip(record);
  if (no_count != Reason::None && !options.all) return {Status::Skipped, no_count};

  Scoring scoring = Counter(record, options).run();
  if (!scoring.has_count()) return scoring;
  scoring.reason = reason_to_doubt(record);
  if (scoring.reason != Reason::None) withdraw_confidence(scoring.reason, scoring.ending);

  // Whoever resigned or lost on time may well be ahead on the board.
  scoring.is_beside_result = no_count != Reason::None || scoring.reason == Reason::FoxVariant;
  if (!record.info.result || scoring.is_beside_result) return scoring;
  const Result& recorded = *record.info.result;
  scoring.stops_early = recorded.margin() && scoring.ending.method == go::Ending::Method::Estimated;
  if (record.info.komi && !scoring.stops_early) compare(recorded, scoring);
  scoring.has_other_winner = recorded.winner != scoring.ending.score.winner() &&
                             (scoring.is_sure_of_winner() || fits_if_swapped(recorded, scoring.ending));
  return scoring;
}

}  // namespace sgfkit::sgf
