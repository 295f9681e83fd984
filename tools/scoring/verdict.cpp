#include "tools/scoring/verdict.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "sgf/record/coordinates.h"
#include "sgf/record/faults.h"
#include "tools/output/json.h"
#include "tools/output/messages.h"
#include "tools/output/text.h"
#include "tools/scoring/sheet.h"

namespace sgfkit::tools {
namespace {

std::string_view name(go::AddedMove::Purpose purpose) {
  constexpr std::array<std::string_view, 3> kNames{"neutral", "defence", "ko"};
  return kNames[static_cast<std::size_t>(purpose)];
}

std::string join(const std::vector<Explanation>& explanations) {
  std::string text;
  for (const Explanation& each : explanations) text += (text.empty() ? "" : ", or ") + each.text;
  return text;
}

std::string certainty(const Scoring& scoring) {
  if (scoring.status == Scoring::Status::Unfinished) return "an estimate: the game is unfinished";
  if (scoring.ending.sure) return "sure";
  return scoring.reason.empty() ? fmt::format("unsure ({:.0f}%)", std::floor(100 * scoring.ending.confidence))
                                : "unsure";
}

std::optional<go::Amount> komi_if_missing(const ScoreVerdict& verdict) {
  return verdict.record.info.komi ? std::nullopt : implied_komi(verdict.record, verdict.scoring);
}

}  // namespace

std::string describe_added_moves(const go::Ending& ending, go::Size size) {
  std::string text;
  for (const go::AddedMove& added : ending.added) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", sgf::to_sgf(added.move.color),
                        go::name(added.move.point, size));
    if (added.purpose != go::AddedMove::Purpose::Neutral) text += fmt::format(" ({})", name(added.purpose));
  }
  return text;
}

void add_marks(const go::Ending& ending, JsonLine& line) {
  line.points("dead", ending.dead).object("territory");
  line.points("black", ending.score.tally.black.territory)
      .points("white", ending.score.tally.white.territory)
      .close();
  line.points("unsettled", ending.unsettled);
}

bool is_right_on_other_terms(const ScoreVerdict& verdict) {
  if (const std::optional<go::Amount> komi = komi_if_missing(verdict))
    return *komi != go::Amount() && is_usual_komi(*komi);
  return !explain_by_rare_rules(verdict.record, verdict.scoring).empty() ||
         std::ranges::any_of(verdict.explanations, [](const Explanation& each) {
           return each.code != "swapped" && each.code != "overlooked";
         });
}

std::string ScoreVerdict::line() const { return GameName(record).to_string() + ": " + summary() + '\n'; }

std::string ScoreVerdict::summary() const {
  if (!scoring.has_count()) return fmt::format("{}: {}", name(scoring.status), printable(scoring.reason));
  std::string text = fmt::format("{}, {}", scoring.ending.score.result(), certainty(scoring));
  if (scoring.agrees == true) {
    text += ", as recorded";
  } else if (record.info.result) {
    text += "; recorded " + record.info.result->to_string();
  }
  if (!explanations.empty()) text += ", as if " + join(explanations);
  if (!scoring.reason.empty()) text += "; " + scoring.reason;
  if (const std::optional<go::Amount> komi = komi_if_missing(*this))
    text += "; the result implies " + komi->to_string();
  if (opinion)
    text += opinion->result ? "; the engine says " + opinion->result->to_string()
                            : "; no second opinion: " + opinion->failure;
  return text;
}

std::string ScoreVerdict::details() const {
  if (!scoring.has_count()) return "";
  const go::Size size = record.info.size;
  std::string text = fmt::format("  {}; {}\n{}", describe_players(record), sgf::describe_rules(record.info),
                                 format_sheet(scoring.ending.score));
  const auto add = [&](std::string_view label, const std::string& list) {
    if (!list.empty()) text += fmt::format("  {}: {}\n", label, list);
  };
  add(fmt::format("Dead stones ({})", scoring.dead_from), point_names(scoring.ending.dead, size));
  add("Added moves", describe_added_moves(scoring.ending, size));
  add("Unsettled", point_names(scoring.ending.unsettled, size));
  if (opinion) add("The engine's dead stones", point_names(opinion->dead, size));
  return text;
}

std::vector<Column> ScoreVerdict::columns() {
  return {{"file"},         {"game"},      {"status"},      {"reason"},       {"margin"}, {"result"},
          {"recorded"},     {"agrees"},    {"confidence"},  {"sure"},         {"rules"},  {"komi"},
          {"implied_komi"}, {"dead_from"}, {"explanation"}, {"engine_result"}};
}

Row ScoreVerdict::row() const {
  const auto known = [&](const Datum& value) { return scoring.has_count() ? value : Datum(); };
  const go::Ending& ending = scoring.ending;
  return {record.file(),
          record.frame.number,
          name(scoring.status),
          scoring.reason,
          known(ending.score.margin()),
          known(ending.score.result()),
          record.info.result,
          scoring.agrees,
          known({ending.confidence, 3}),
          ending.sure,
          known(go::to_string(record.info.rules)),
          record.info.komi,
          komi_if_missing(*this),
          scoring.dead_from,
          explanations.empty() ? "" : explanations.front().code,
          opinion ? opinion->result : std::nullopt};
}

void ScoreVerdict::append_json(std::string& out) const {
  const go::Ending& ending = scoring.ending;
  JsonLine line(out);
  const Row values = row();
  for (std::size_t index = 0; const Column& column : columns()) line.field(column.name, values[index++]);
  add_marks(ending, line);
  line.list("added");
  for (const go::AddedMove& added : ending.added) {
    line.object().field("color", sgf::to_sgf(added.move.color)).field("point", sgf::to_sgf(added.move.point));
    line.field("purpose", name(added.purpose)).close();
  }
  line.close().object("sheet");
  for (const SheetLine& sum : scoring.has_count() ? sheet_lines(ending.score) : std::vector<SheetLine>()) {
    line.object(sum.name).field("black", sum.points.black).field("white", sum.points.white).close();
  }
  line.close();
  if (opinion) line.points("engine_dead", opinion->dead).field("engine_failure", opinion->failure);
  line.finish();
}

}  // namespace sgfkit::tools
