#include "sgf/analysis/audit/scorer.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "libgo/counting/overrule.h"
#include "libgo/counting/play.h"
#include "libgo/judge/thresholds.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/record/servers.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Reason = Scoring::Reason;
using Status = Scoring::Status;

constexpr double kImprobable = 0.004;
constexpr go::Amount kLargestUsualKomi = go::Amount::from_hundredths(750);

Reason reason_to_skip(const Record& record) {
  const std::optional<Result>& result = record.info.result;
  if (result && record.server == Server::Fox) {
    if (result->kind == Result::Kind::Unstated) return Reason::EndedEarly;
    if (result->kind == Result::Kind::Draw) return Reason::AgreedDraw;
  }
  switch (result ? result->kind : Result::Kind::Unstated) {
    case Result::Kind::Resignation: return Reason::Resigned;
    case Result::Kind::Time: return Reason::LostOnTime;
    case Result::Kind::Forfeit: return Reason::Forfeited;
    case Result::Kind::Void: return Reason::Void;
    default: return Reason::None;
  }
}

// Whether the record has a second value for a field, or had one before it was repaired.
bool is_contradicted(const Record& record, Field field) {
  const Header& header = record.header;
  if (header.value(field) == nullptr) return false;
  const std::string_view first = text::trim(record.tree.raw(header.value(field)->span));
  const std::span<const syntax::Value> values = record.tree.values_before(record.tree.main_line);
  const auto differs = [&](const syntax::Value& value) {
    return value.key == header.value(field)->key &&
           !text::is_one_of(text::trim(record.tree.raw(value.span)), {"", first});
  };
  const std::string_view name = property_name(field);
  const auto differed = [&](const Original& entry) {
    return entry.kind == Original::Kind::Repeated && entry.property() == name &&
           entry.text != fmt::format("{}[{}]", name, first) && entry.text != fmt::format("{}[]", name);
  };
  return std::ranges::any_of(values, differs) ||
         std::ranges::any_of(Originals(record.tree).among(values), differed);
}

// What makes any count of a record doubtful, however clear its board.
Reason reason_to_doubt(const Record& record) {
  if (is_fox_variant(record)) return Reason::FoxVariant;
  if (!record.info.komi) return Reason::MissingKomi;
  if (worst(record.findings.diagnostics()) == Severity::Error) return Reason::IllegalMoves;
  if (record.komi_in_doubt) return Reason::ImplausibleKomi;
  if (record.rules_in_doubt) return Reason::UnknownRules;
  if (is_contradicted(record, Field::Komi) ||
      (record.info.rules_source != RulesSource::Option && is_contradicted(record, Field::Rules)))
    return Reason::ContradictoryTerms;
  if (!record.info.result && !text::is_one_of(record.header.text(Field::Result), {"", "?"}))
    return Reason::UnknownResult;
  if (Originals(record.tree).has(Original::Kind::Cut)) return Reason::CutOff;
  const bool may_lack_liberty = record.findings.find(Code::NoLiberty) != nullptr;
  return may_lack_liberty && !record.game.board().stones_without_liberty().empty() ? Reason::NoLiberty
                                                                                   : Reason::None;
}

Scoring count_as_it_stands(const Record& record, const std::vector<go::Point>& dead, DeadSource source,
                           const go::Rulings& rulings) {
  Scoring scoring{.status = Status::Counted, .dead_from = source, .is_overruled = !rulings.empty()};
  go::Ending& ending = scoring.ending;
  ending.score = go::count(
      record.game, rulings.empty() ? dead : go::overrule(record.game.board(), dead, rulings), record.terms());
  ending.dead = ending.score.dead;
  // Teachers mark territory in the middle of a game too.
  if (source == DeadSource::Marks &&
      (go::has_barely_begun(record.game) || std::ssize(ending.score.neutral) > record.info.size.area() / 3)) {
    scoring.status = Status::Unfinished;
    return scoring;
  }
  ending.finished = ending.sure = true;
  ending.confidence = ending.winner_confidence = 1;
  ending.margins = {{ending.score.margin(), 1}};
  return scoring;
}

// Marks that --write made after finishing the game are not the whole count.
bool has_finishing_moves(const Record& record) {
  return std::ranges::count(record.tree.values_of(record.tree.main_line - 1), kAddedMovesKey,
                            &syntax::Value::key) > 0;
}

// A pass where the name is no point of the board.
go::Point point_named(const Record& record, const std::string& name) {
  const go::Point point = parse_any_point(name, record.info.size).value_or(go::kPass);
  return record.info.size.contains(point) ? point : go::kPass;
}

bool holds_stone(const Record& record, go::Point point) {
  return point != go::kPass && record.game.board().at(point) != go::Color::None;
}

Scoring judge_board(const Record& record, const go::Rulings& rulings) {
  go::Ending ending = go::judge_ending(record.game, record.to_move, record.terms(), rulings);
  return {.status = ending.finished ? Status::Counted : Status::Unfinished,
          .ending = std::move(ending),
          .is_overruled = !rulings.empty()};
}

// Marks that were written with the finishing moves may hold a referee's rulings, which must last. They go
// into `rulings`.
Scoring finish_again(const Record& record, const std::vector<go::Point>& stones, go::Rulings& rulings) {
  Scoring scoring = judge_board(record, {});
  const std::vector<go::Point> marked = go::count(record.game, stones, record.terms()).dead;  // whole chains
  std::ranges::set_difference(marked, scoring.ending.dead, std::back_inserter(rulings.dead));
  std::ranges::set_difference(scoring.ending.dead, marked, std::back_inserter(rulings.alive));
  if (!rulings.empty()) scoring = judge_board(record, rulings);

  // Moves that are only some of those that would be added have had the others ruled out.
  std::set<std::string_view> written;
  for (const syntax::Value& value : record.tree.values_of(record.tree.main_line - 1)) {
    if (value.key == kAddedMovesKey && !record.tree.raw(value.span).empty())
      written.insert(record.tree.raw(value.span));
  }
  std::set<std::string_view> foreign = written;
  for (const go::AddedMove& added : scoring.ending.added) {
    const std::string value = finishing_value(added.move);
    foreign.erase(value);
    if (!written.contains(value)) rulings.left_out.push_back(added.move.point);
  }
  if (!foreign.empty()) rulings.left_out.clear();
  return rulings.left_out.empty() ? scoring : judge_board(record, rulings);
}

// Adds to `rulings` those that the record holds, unless they are contradicted.
Scoring count_by_source(const Record& record, const ScoreOptions& options, go::Rulings& rulings) {
  if (options.dead == DeadSource::None || options.dead == DeadSource::Given) {
    std::vector<go::Point> dead;
    for (const std::string& name : options.given) {
      if (!holds_stone(record, dead.emplace_back(point_named(record, name))))
        return {Status::Error, Reason::NoStone, name};
    }
    return count_as_it_stands(record, dead, *options.dead, rulings);
  }
  const bool was_written = !options.dead && has_finishing_moves(record);
  const bool ignores_marks =
      options.dead == DeadSource::Auto || (!options.dead && !was_written && has_stray_marks(record));
  const std::optional<std::vector<go::Point>> marked = ignores_marks ? std::nullopt : marked_dead(record);
  if (!marked)
    return options.dead == DeadSource::Marks ? Scoring{Status::Error, Reason::NoMarks}
                                             : judge_board(record, rulings);
  if (!was_written) return count_as_it_stands(record, *marked, DeadSource::Marks, rulings);
  if (rulings.empty()) return finish_again(record, *marked, rulings);

  go::Rulings earlier;
  finish_again(record, *marked, earlier);
  const std::vector<go::Point> dead = go::overrule(record.game.board(), *marked, rulings);
  std::ranges::set_intersection(earlier.dead, dead, std::back_inserter(rulings.dead));
  std::ranges::set_difference(earlier.alive, dead, std::back_inserter(rulings.alive));
  rulings.left_out = earlier.left_out;
  return judge_board(record, rulings);
}

Scoring find_ending(const Record& record, const ScoreOptions& options) {
  go::Rulings rulings;
  for (const auto& [kind, name] : options.rulings) {
    if (kind == CountRuling::Kind::LeaveOut) continue;
    const go::Point point = point_named(record, name);
    if (!holds_stone(record, point)) return {Status::Error, Reason::NoStoneToRule, name};
    const bool dies = kind == CountRuling::Kind::Dead;
    const std::vector<go::Point> chain = record.game.board().chain(point);
    if (std::ranges::find_first_of(chain, dies ? rulings.alive : rulings.dead) != chain.end())
      return {Status::Error, Reason::RuledBothWays, name};
    (dies ? rulings.dead : rulings.alive).push_back(point);
  }
  Scoring scoring = count_by_source(record, options, rulings);
  const std::size_t left_out_before = rulings.left_out.size();
  for (const auto& [kind, name] : options.rulings) {
    const go::Point point = point_named(record, name);
    if (kind != CountRuling::Kind::LeaveOut || !scoring.has_count() ||
        std::ranges::count(rulings.left_out, point) > 0)
      continue;
    if (std::ranges::none_of(scoring.ending.added,
                             [&](const go::AddedMove& added) { return added.move.point == point; }))
      return {Status::Error, Reason::NotAdded, name};
    rulings.left_out.push_back(point);
  }
  if (rulings.left_out.size() == left_out_before) return scoring;
  return judge_board(record, rulings);
}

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

void compare(const Result& recorded, Scoring& scoring) {
  const go::Ending& ending = scoring.ending;
  if (const std::optional<go::Amount> margin = recorded.margin()) {
    scoring.agrees = margin == ending.score.margin();
    const auto listed = std::ranges::find(ending.margins, *margin, &go::LikelyMargin::margin);
    scoring.odds_of_record = listed != ending.margins.end() ? listed->probability : 0;
  } else {
    scoring.agrees = recorded.winner == ending.score.winner();
    scoring.odds_of_record = *scoring.agrees ? ending.winner_confidence : 1 - ending.winner_confidence;
  }
}

}  // namespace

std::string finishing_value(go::Move move) {
  return std::string(to_sgf(move.color)) + ':' + to_sgf(move.point);
}

bool Scoring::is_sure_of_winner() const {
  return ending.finished && ending.winner_confidence >= go::kSureOfWinner;
}

bool Scoring::surely_disagrees() const {
  return ending.sure && agrees == false && odds_of_record < kImprobable;
}

Scoring score(const Record& record, const ScoreOptions& options) {
  if (const Diagnostic* loss = record.read_failure())
    return {Status::Error, Reason::Unreadable, loss->message};
  const Reason no_count = reason_to_skip(record);
  if (no_count != Reason::None && !options.all) return {Status::Skipped, no_count};

  Scoring scoring = find_ending(record, options);
  if (!scoring.has_count()) return scoring;
  scoring.reason = reason_to_doubt(record);
  if (scoring.reason != Reason::None) withdraw_confidence(scoring.reason, scoring.ending);

  // Whoever resigned or lost on time may well be ahead on the board.
  scoring.is_beside_result = no_count != Reason::None || scoring.reason == Reason::FoxVariant;
  if (record.info.result && !scoring.is_beside_result && record.info.komi)
    compare(*record.info.result, scoring);
  return scoring;
}

}  // namespace sgfkit::sgf
