#include "tools/scoring/scorer.h"

#include <fmt/core.h>

#include "sgf/record/coordinates.h"
#include "sgf/record/position.h"

namespace sgfkit::tools {
namespace {

using Kind = sgf::Result::Kind;
using Status = Scoring::Status;

std::optional<go::Point> parse_either(std::string_view text, go::Size size) {
  const std::optional<go::Point> point = sgf::parse_point(text);
  return point ? point : go::parse_point(text, size);
}

std::string_view reason_to_skip(const std::optional<sgf::Result>& result) {
  switch (result ? result->kind : Kind::Unstated) {
    case Kind::Resignation: return "resigned";
    case Kind::Time: return "lost on time";
    case Kind::Forfeit: return "forfeited";
    case Kind::Void: return "void";
    default: return "";
  }
}

Scoring count_as_it_stands(const sgf::Record& record, std::span<const go::Point> dead,
                           std::string_view source) {
  const go::Terms terms{record.info.komi.value_or(go::Amount()), record.info.handicap};
  const bool komi_known = record.info.komi || record.info.handicap > 0;
  return {Status::Counted,        "",        go::count(record.game, dead, terms), source,
          komi_known ? 1.0 : 0.0, komi_known};
}

}  // namespace

std::optional<bool> Scoring::agrees(const std::optional<sgf::Result>& recorded) const {
  if (!score || !recorded || recorded->kind == Kind::Void) return std::nullopt;
  return recorded->margin() ? recorded->margin() == score->margin() : recorded->winner == score->winner();
}

std::string_view name(Status status) {
  constexpr std::array<std::string_view, 4> kNames{"counted", "unfinished", "skipped", "error"};
  return kNames[static_cast<std::size_t>(status)];
}

Option Scorer::dead_option() {
  return {"--dead", "SOURCE", "Dead stones: marks (default), none, or points such as pd,Q16", &dead_};
}

void Scorer::validate() const {
  if (dead_is("marks") || dead_is("none")) return;
  for (const std::string& text : dead_) {
    if (!parse_either(text, {go::kMaxLines, go::kMaxLines})) {
      throw UsageError("--dead: \"" + text + "\" is not marks, none, or a point such as pd or Q16");
    }
  }
}

Scoring Scorer::score(const sgf::Record& record) const {
  if (const sgf::Diagnostic* loss = record.loss()) return {Status::Error, loss->message};
  if (const std::string_view reason = reason_to_skip(record.info.result); !reason.empty() && !all_) {
    return {Status::Skipped, std::string(reason)};
  }
  if (dead_is("none")) return count_as_it_stands(record, {}, "none");
  if (!dead_.empty() && !dead_is("marks")) return count_given(record);
  if (const auto marked = sgf::marked_dead(record)) return count_as_it_stands(record, *marked, "marks");
  return {Status::Error,
          "the record has no TB or TW marks; name the dead stones with --dead Q16,D4 or --dead none"};
}

Scoring Scorer::count_given(const sgf::Record& record) const {
  std::vector<go::Point> dead;
  for (const std::string& text : dead_) {
    const go::Point point = parse_either(text, record.info.size).value_or(go::kPass);
    if (!record.info.size.contains(point) || record.game.board().at(point) == go::Color::None) {
      return {Status::Error, fmt::format("--dead: there is no stone on {}", text)};
    }
    dead.push_back(point);
  }
  return count_as_it_stands(record, dead, "given");
}

}  // namespace sgfkit::tools
