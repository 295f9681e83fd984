#include "tools/scoring/scorer.h"

#include <fmt/core.h>

#include <algorithm>

#include "libgo/counting/play.h"
#include "sgf/record/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/record/rewrite.h"
#include "sgf/text/strings.h"
#include "tools/checking/policy.h"

namespace sgfkit::tools {
namespace {

using Kind = sgf::Result::Kind;
using Status = Scoring::Status;

std::string_view reason_to_skip(const sgf::Record& record) {
  const std::optional<sgf::Result>& result = record.info.result;
  if (result && record.server == sgf::Server::Fox) {
    if (result->kind == Kind::Unstated) return "ended early";
    if (result->kind == Kind::Draw) return "drawn by agreement";
  }
  switch (result ? result->kind : Kind::Unstated) {
    case Kind::Resignation: return "resigned";
    case Kind::Time: return "lost on time";
    case Kind::Forfeit: return "forfeited";
    case Kind::Void: return "void";
    default: return "";
  }
}

// Whether the record has a second value for a field, or had one before it was repaired.
bool is_contradicted(const sgf::Record& record, sgf::Field field) {
  const sgf::Header& header = record.header;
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
std::string_view reason_to_doubt(const sgf::Record& record) {
  if (!record.info.komi) return "komi is missing, and counted as 0";
  if (worst(record.findings.diagnostics()) == sgf::Severity::Error) return "the record has illegal moves";
  if (record.komi_in_doubt) return "no game has this komi; --komi sets another";
  if (record.rules_in_doubt) return "RU is not understood; --rules names the rules";
  if (is_contradicted(record, sgf::Field::Komi) ||
      (record.info.rules_source != sgf::RulesSource::Option && is_contradicted(record, sgf::Field::Rules)))
    return "the record states two komis, or two sets of rules";
  if (!record.info.result && !text::is_one_of(record.header.text(sgf::Field::Result), {"", "?"}))
    return "RE is not understood, so the game may have ended without a count";
  if (sgf::remembers(record, "cut:")) return "the record was cut off before it was repaired";
  const bool may_lack_liberty = record.findings.find(sgf::Code::NoLiberty) != nullptr;
  return may_lack_liberty && !record.game.board().stones_without_liberty().empty()
             ? "stones stand without a liberty"
             : "";
}

Scoring count_as_it_stands(const sgf::Record& record, std::span<const go::Point> dead,
                           std::string_view source) {
  Scoring scoring{Status::Counted, "", source};
  scoring.ending.score = go::count(record.game, dead, record.terms());
  scoring.ending.dead = scoring.ending.score.dead;
  scoring.ending.finished = scoring.ending.sure = true;
  scoring.ending.lowest = scoring.ending.highest = scoring.ending.score.margin();
  scoring.ending.confidence = 1;
  return scoring;
}

// Teachers mark territory in the middle of a game too.
Scoring count_marks(const sgf::Record& record, std::span<const go::Point> dead) {
  Scoring scoring = count_as_it_stands(record, dead, "marks");
  go::Ending& ending = scoring.ending;
  if (go::has_barely_begun(record.game) || std::ssize(ending.score.neutral) > record.info.size.area() / 3) {
    scoring.status = Status::Unfinished;
    ending.finished = ending.sure = false;
    ending.confidence = 0;
  }
  return scoring;
}

// Marks that --write made after finishing the game are not the whole count.
bool has_finishing_moves(const sgf::Record& record) {
  return std::ranges::count(record.tree.values_of(record.tree.main_line - 1), syntax::key("XF"),
                            &syntax::Value::key) > 0;
}

}  // namespace

std::string_view name(Status status) {
  constexpr std::array<std::string_view, 4> kNames{"counted", "unfinished", "skipped", "error"};
  return kNames[static_cast<std::size_t>(status)];
}

Diagram scored_diagram(const sgf::Record& record, const go::Ending& ending) {
  Diagram diagram{record.game.board()};
  for (const go::Point point : ending.score.tally.black.territory) diagram.marks[point] = Mark::BlackPoint;
  for (const go::Point point : ending.score.tally.white.territory) diagram.marks[point] = Mark::WhitePoint;
  for (const go::Point point : ending.dead) diagram.marks[point] = Mark::Dead;
  for (const go::Point point : ending.unsettled) diagram.marks[point] = Mark::Unsettled;
  return diagram;
}

Option Scorer::dead_option() {
  return {"--dead", "SOURCE",
          "Dead stones: marks, auto, none, or points such as pd,Q16 (default: marks, else auto)", &dead_};
}

void Scorer::validate() const {
  if (dead_is("marks") || dead_is("none") || dead_is("auto")) return;
  for (const std::string& text : dead_) {
    if (!sgf::parse_any_point(text, {go::kMaxLines, go::kMaxLines})) {
      throw UsageError("--dead: \"" + text + "\" is not marks, auto, none, or a point such as pd or Q16");
    }
  }
}

Scoring Scorer::score(const sgf::Record& record) const {
  if (const sgf::Diagnostic* loss = record.loss()) return {Status::Error, loss->message};
  const std::optional<sgf::Result>& recorded = record.info.result;
  const std::string_view no_count = reason_to_skip(record);
  if (!no_count.empty() && !all_) return {Status::Skipped, std::string(no_count)};

  Scoring scoring = find_ending(record);
  if (!scoring.has_count()) return scoring;
  go::Ending& ending = scoring.ending;
  scoring.reason = reason_to_doubt(record);
  if (!scoring.reason.empty()) {
    ending.sure = false;
    ending.confidence = 0;
  }
  // Whoever resigned or lost on time may well be ahead on the board.
  if (recorded && no_count.empty() && record.info.komi) {
    scoring.agrees = recorded->margin() ? recorded->margin() == ending.score.margin()
                                        : recorded->winner == ending.score.winner();
  }
  return scoring;
}

Scoring Scorer::find_ending(const sgf::Record& record) const {
  if (dead_is("none")) return count_as_it_stands(record, {}, "none");
  if (dead_is("marks") || (dead_.empty() && !has_finishing_moves(record))) {
    if (const auto marked = sgf::marked_dead(record)) return count_marks(record, *marked);
    if (!dead_.empty())
      return {Status::Error, "the record has no TB or TW marks; use --dead auto, none, or points"};
  }
  if (!dead_.empty() && !dead_is("auto")) return count_given(record);
  go::Ending ending = go::judge_ending(record.game, record.to_move, record.terms());
  return {ending.finished ? Status::Counted : Status::Unfinished, "", "auto", std::move(ending)};
}

Scoring Scorer::count_given(const sgf::Record& record) const {
  std::vector<go::Point> dead;
  for (const std::string& text : dead_) {
    const go::Point point = sgf::parse_any_point(text, record.info.size).value_or(go::kPass);
    if (!record.info.size.contains(point) || record.game.board().at(point) == go::Color::None) {
      return {Status::Error, fmt::format("--dead: there is no stone on {}", text)};
    }
    dead.push_back(point);
  }
  return count_as_it_stands(record, dead, "given");
}

}  // namespace sgfkit::tools
