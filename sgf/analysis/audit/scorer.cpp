#include "sgf/analysis/audit/scorer.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "libgo/counting/play.h"
#include "libgo/judge/thresholds.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/record/rewrite.h"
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
  const std::string repeated = fmt::format("repeated:{}[", property_name(field));
  return std::ranges::any_of(record.tree.values_before(record.tree.main_line),
                             [&](const syntax::Value& value) {
                               const std::string_view raw = text::trim(record.tree.raw(value.span));
                               if (value.key == header.value(field)->key) return !raw.empty() && raw != first;
                               return value.key == syntax::key("XO") && raw.starts_with(repeated) &&
                                      raw != repeated + std::string(first) + "\\]" && raw != repeated + "\\]";
                             });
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
  if (remembers(record, "cut:")) return Reason::CutOff;
  const bool may_lack_liberty = record.findings.find(Code::NoLiberty) != nullptr;
  return may_lack_liberty && !record.game.board().stones_without_liberty().empty() ? Reason::NoLiberty
                                                                                   : Reason::None;
}

Scoring count_as_it_stands(const Record& record, std::span<const go::Point> dead, DeadSource source) {
  Scoring scoring{.status = Status::Counted, .dead_from = source};
  scoring.ending.score = go::count(record.game, dead, record.terms());
  scoring.ending.dead = scoring.ending.score.dead;
  scoring.ending.finished = scoring.ending.sure = true;
  scoring.ending.confidence = scoring.ending.winner_confidence = 1;
  scoring.ending.margins = {{scoring.ending.score.margin(), 1}};
  return scoring;
}

// Teachers mark territory in the middle of a game too.
Scoring count_marks(const Record& record, std::span<const go::Point> dead) {
  Scoring scoring = count_as_it_stands(record, dead, DeadSource::Marks);
  go::Ending& ending = scoring.ending;
  if (go::has_barely_begun(record.game) || std::ssize(ending.score.neutral) > record.info.size.area() / 3) {
    scoring.status = Status::Unfinished;
    ending.finished = ending.sure = false;
    ending.confidence = ending.winner_confidence = 0;
    ending.margins.clear();
  }
  return scoring;
}

// Marks that --write made after finishing the game are not the whole count.
bool has_finishing_moves(const Record& record) {
  return std::ranges::count(record.tree.values_of(record.tree.main_line - 1), syntax::key("XF"),
                            &syntax::Value::key) > 0;
}

// Returns the first name that is not a stone's, if there is one.
const std::string* find_stones(const Record& record, const std::vector<std::string>& names,
                               std::vector<go::Point>& stones) {
  for (const std::string& name : names) {
    const go::Point point = parse_any_point(name, record.info.size).value_or(go::kPass);
    if (!record.info.size.contains(point) || record.game.board().at(point) == go::Color::None) return &name;
    stones.push_back(point);
  }
  return nullptr;
}

Scoring count_given(const Record& record, const std::vector<std::string>& names) {
  std::vector<go::Point> dead;
  if (const std::string* wrong = find_stones(record, names, dead))
    return {Status::Error, Reason::NoStone, *wrong};
  return count_as_it_stands(record, dead, DeadSource::Given);
}

Scoring judge_board(const Record& record, const go::Rulings& rulings) {
  go::Ending ending = go::judge_ending(record.game, record.to_move, record.terms(), rulings);
  return {.status = ending.finished ? Status::Counted : Status::Unfinished,
          .ending = std::move(ending),
          .is_overruled = !rulings.empty(),
          .lacks_moves = !rulings.left_out.empty()};
}

// Marks that were written with the finishing moves may hold a referee's rulings, which must last.
Scoring finish_again(const Record& record, const std::vector<go::Point>& stones) {
  Scoring scoring = judge_board(record, {});
  go::Rulings rulings;
  const std::vector<go::Point> marked = go::count(record.game, stones, record.terms()).dead;  // whole chains

  std::ranges::set_difference(marked, scoring.ending.dead, std::back_inserter(rulings.dead));
  std::ranges::set_difference(scoring.ending.dead, marked, std::back_inserter(rulings.alive));
  if (!rulings.empty()) scoring = judge_board(record, rulings);

  // Moves that are only some of those that would be added have had the others ruled out.
  std::set<std::string_view> written;
  for (const syntax::Value& value : record.tree.values_of(record.tree.main_line - 1)) {
    if (value.key == syntax::key("XF") && !record.tree.raw(value.span).empty())
      written.insert(record.tree.raw(value.span));
  }
  std::set<std::string_view> foreign = written;
  for (const go::AddedMove& added : scoring.ending.added) {
    const std::string value = finishing_value(added.move);
    foreign.erase(value);
    if (!written.contains(value)) rulings.left_out.push_back(added.move.point);
  }
  return foreign.empty() && !rulings.left_out.empty() ? judge_board(record, rulings) : scoring;
}

Scoring judge_as_ruled(const Record& record, const ScoreOptions& options) {
  go::Rulings rulings;
  for (const std::string* wrong : {find_stones(record, options.ruled_dead, rulings.dead),
                                   find_stones(record, options.ruled_alive, rulings.alive)}) {
    if (wrong != nullptr) return {Status::Error, Reason::NoStoneToRule, *wrong};
  }
  for (std::size_t index = 0; index < rulings.dead.size(); ++index) {
    const std::vector<go::Point> chain = record.game.board().chain(rulings.dead[index]);
    if (std::ranges::find_first_of(chain, rulings.alive) != chain.end())
      return {Status::Error, Reason::RuledBothWays, options.ruled_dead[index]};
  }
  Scoring whole = judge_board(record, rulings);
  for (const std::string& name : options.left_out) {
    const go::Point point = parse_any_point(name, record.info.size).value_or(go::kPass);
    if (std::ranges::none_of(whole.ending.added,
                             [&](const go::AddedMove& added) { return added.move.point == point; }))
      return {Status::Error, Reason::NotAdded, name};
    rulings.left_out.push_back(point);
  }
  if (rulings.left_out.empty()) return whole;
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

Scoring find_ending(const Record& record, const ScoreOptions& options) {
  if (!options.ruled_dead.empty() || !options.ruled_alive.empty() || !options.left_out.empty())
    return judge_as_ruled(record, options);
  if (options.dead == DeadSource::None) return count_as_it_stands(record, {}, DeadSource::None);
  if (options.dead == DeadSource::Given) return count_given(record, options.given);
  if (!options.dead && !has_finishing_moves(record) && has_stray_marks(record))
    return judge_board(record, {});
  const std::optional<std::vector<go::Point>> marked =
      options.dead != DeadSource::Auto ? marked_dead(record) : std::nullopt;
  if (!marked)
    return options.dead == DeadSource::Marks ? Scoring{Status::Error, Reason::NoMarks}
                                             : judge_board(record, {});
  return !options.dead && has_finishing_moves(record) ? finish_again(record, *marked)
                                                      : count_marks(record, *marked);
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
  if (const Diagnostic* loss = record.loss()) return {Status::Error, Reason::Unreadable, loss->message};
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
