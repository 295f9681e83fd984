#include "sgfkit/go/rules.h"

#include <algorithm>
#include <array>

namespace sgfkit::go {
namespace {

constexpr Rules area_rules(Repetition repetition, Compensation compensation, bool suicide) {
  return {.repetition = repetition,
          .counting = Counting::Area,
          .compensation = compensation,
          .suicide = suicide,
          .seki_points = true,
          .false_eye_points = true};
}

constexpr Rules with(Rules rules, bool Rules::*flag) {
  rules.*flag = true;
  return rules;
}

constexpr std::array<RuleSet, 7> kPresets{{
    {"japanese", {}},
    {"korean", {}},
    {"chinese", area_rules(Repetition::Positional, Compensation::N, false)},
    {"aga", with(area_rules(Repetition::Situational, Compensation::NMinusOne, false), &Rules::pass_stones)},
    {"nz", area_rules(Repetition::Situational, Compensation::None, true)},
    // Ing's own ko rule needs a referee, so cycles are reported and not ruled on.
    {"ing", with(area_rules(Repetition::SimpleKo, Compensation::None, true), &Rules::black_wins_ties)},
    {"tromp-taylor", with(area_rules(Repetition::Positional, Compensation::None, true), &Rules::all_alive)},
}};

/// A member of Rules and the words for its values, in the order of their numbers.
struct Axis {
  std::string_view name;
  std::array<std::string_view, 3> values;
  std::size_t (*get)(const Rules&);
  void (*set)(Rules&, std::size_t);
};

template <auto Member>
constexpr Axis axis(std::string_view name, std::array<std::string_view, 3> values = {"no", "yes"}) {
  return {name, values, [](const Rules& rules) { return static_cast<std::size_t>(rules.*Member); },
          [](Rules& rules, std::size_t value) {
            rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(value);
          }};
}

constexpr std::array kAxes{
    axis<&Rules::repetition>("ko", {"simple", "positional", "situational"}),
    axis<&Rules::counting>("counting", {"territory", "area"}),
    axis<&Rules::compensation>("compensation", {"0", "n", "n-1"}),
    axis<&Rules::suicide>("suicide"),
    axis<&Rules::seki_points>("seki-points"),
    axis<&Rules::false_eye_points>("false-eye-points"),
    axis<&Rules::pass_stones>("pass-stones"),
    axis<&Rules::group_tax>("group-tax"),
    axis<&Rules::button>("button"),
    axis<&Rules::all_alive>("all-alive"),
    axis<&Rules::black_wins_ties>("black-wins-ties"),
    axis<&Rules::cleanup>("cleanup"),
};

bool apply_change(std::string_view change, Rules& rules) {
  const std::size_t equals = change.find('=');
  const auto found = std::ranges::find(kAxes, change.substr(0, equals), &Axis::name);
  if (found == kAxes.end() || equals == std::string_view::npos || equals + 1 == change.size()) return false;
  const auto value = std::ranges::find(found->values, change.substr(equals + 1));
  if (value == found->values.end()) return false;
  found->set(rules, static_cast<std::size_t>(value - found->values.begin()));
  return true;
}

}  // namespace

std::span<const RuleSet> presets() { return kPresets; }

std::optional<RuleSet> parse_rules(std::string_view text) {
  std::size_t comma = text.find(',');
  const auto preset = std::ranges::find(kPresets, text.substr(0, comma), &RuleSet::name);
  if (preset == kPresets.end()) return std::nullopt;
  RuleSet set = *preset;
  while (comma != std::string_view::npos) {
    text.remove_prefix(comma + 1);
    comma = text.find(',');
    if (!apply_change(text.substr(0, comma), set.rules)) return std::nullopt;
  }
  return set;
}

std::string to_string(const RuleSet& set) {
  const Rules preset = parse_rules(set.name).value_or(RuleSet{}).rules;
  std::string text(set.name);
  for (const Axis& each : kAxes) {
    if (each.get(set.rules) == each.get(preset)) continue;
    text.append(",").append(each.name).append("=").append(each.values[each.get(set.rules)]);
  }
  return text;
}

}  // namespace sgfkit::go
