#include "sgf/record/rule_names.h"

#include <array>
#include <map>
#include <string>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::string_view kStoneScoring = "chinese,ko=simple,compensation=0,seki-points=no,group-tax=yes";

// By their letters alone.
constexpr auto kEngineNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"stonescoring", kStoneScoring},
    {"ancientarea", kStoneScoring},
    {"ancientchinese", kStoneScoring},
    {"oldchinese", kStoneScoring},
    {"ancientterritory", "japanese,group-tax=yes,cleanup=yes"},
    {"agabutton", "aga,button=yes"},
    {"chineseogs", "chinese"},
    {"chinesekgs", "chinese"},
});

/// A setting, by its names in a string and in JSON, with its values. The first holds where it is not given.
struct Setting {
  std::array<std::string_view, 2> names;
  std::array<std::string_view, 4> values;
};

constexpr auto kSettings = std::to_array<Setting>({
    {{"ko", "ko"}, {"positional", "simple", "situational"}},
    {{"score", "scoring"}, {"area", "territory"}},
    {{"tax", "tax"}, {"", "none", "seki", "all"}},
    {{"sui", "suicide"}, {"1", "0"}},
    {{"button", "hasbutton"}, {"0", "1"}},
    {{"whb", "whitehandicapbonus"}, {"0", "n-1", "n"}},
    {{"fpok", "friendlypassok"}, {"0", "1"}},
});

using Choices = std::map<std::string_view, std::string_view>;

bool take_setting(std::string_view& text, Choices& choices) {
  if (text.starts_with("komi")) {  // KM has it too
    text.remove_prefix(text::skip(text, 4, [](char c) { return !text::is_letter(c); }));
    return true;
  }
  for (const Setting& setting : kSettings) {
    for (const std::string_view name : setting.names) {
      for (const std::string_view value : setting.values) {
        if (value.empty() || !text.starts_with(name) || !text.substr(name.size()).starts_with(value))
          continue;
        text.remove_prefix(name.size() + value.size());
        choices[setting.names.front()] = value;
        return true;
      }
    }
  }
  return false;
}

go::RuleSet to_rules(Choices& choices) {
  for (const Setting& setting : kSettings) choices.try_emplace(setting.names.front(), setting.values.front());
  const bool by_area = choices["score"] == "area";
  go::RuleSet set = go::parse_rules(by_area ? "chinese" : "japanese").value_or(go::RuleSet());
  go::Rules& rules = set.rules;
  rules.repetition = choices["ko"] == "positional"    ? go::Repetition::Positional
                     : choices["ko"] == "situational" ? go::Repetition::Situational
                                                      : go::Repetition::SimpleKo;
  rules.compensation = choices["whb"] == "n-1" ? go::Compensation::NMinusOne
                       : choices["whb"] == "n" ? go::Compensation::N
                                               : go::Compensation::None;
  rules.suicide = choices["sui"] == "1";
  rules.seki_points = choices["tax"].empty() ? by_area : choices["tax"] == "none";
  rules.group_tax = choices["tax"] == "all";
  rules.button = choices["button"] == "1";
  if (const auto same = std::ranges::find(go::presets(), rules, &go::RuleSet::rules);
      same != go::presets().end())
    set = *same;
  // With a friendly pass, players may leave dead stones on the board.
  set.rules.cleanup = !by_area || choices["fpok"] == "0";
  return set;
}

}  // namespace

std::optional<go::RuleSet> read_engine_rules(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  for (const auto& [name, rules] : kEngineNames) {
    if (letters == name || letters == std::string(name) + "rules") return go::parse_rules(rules);
  }

  // Without its punctuation, the JSON is such a string too.
  std::string settings(text);
  std::erase_if(settings, [](char c) { return std::string_view("{}\"':, ").find(c) != text::kNowhere; });
  text::replace_all(settings, "true", "1");
  text::replace_all(settings, "false", "0");
  Choices choices;
  std::string_view rest = settings;
  while (take_setting(rest, choices)) continue;
  if (!rest.empty() || choices.empty()) return std::nullopt;
  return to_rules(choices);
}

}  // namespace sgfkit::sgf
