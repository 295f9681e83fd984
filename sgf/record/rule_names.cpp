#include "sgf/record/rule_names.h"

#include <array>

#include "sgf/record/phrases/phrases.h"
#include "sgf/record/record.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kStandardNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"japanese", "Japanese"},
    {"korean", "Korean"},
    {"chinese", "Chinese"},
    {"aga", "AGA"},
    {"nz", "NZ"},
    {"ing", "GOE"},
    {"tromp-taylor", "Tromp-Taylor"},
});

go::RuleSet preset(std::string_view name) { return go::parse_rules(name).value_or(go::presets().front()); }

}  // namespace

std::optional<NamedRules> recognise_rules(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const std::string words = text::lower(text);
  if (const std::optional<go::RuleSet> exact = go::parse_rules(words)) return NamedRules{*exact};
  if (const std::optional<go::RuleSet> engine = read_engine_rules(words))
    return NamedRules{*engine, NamedRules::Form::Engine};
  const std::optional<RulesPhrase> named = read_rules_phrase(text).value;
  if (!named) return std::nullopt;
  return NamedRules{preset(named->preset),
                    named->has_edition ? NamedRules::Form::Exact : NamedRules::Form::Synonym};
}

go::RuleSet infer_rules(std::optional<go::Amount> komi, bool counts_stones) {
  if (counts_stones || komi == go::Amount::from_hundredths(750)) return preset("chinese");
  return komi == go::Amount(8) ? preset("ing") : go::presets().front();
}

bool must_state_rules(const Record& record, std::optional<go::Amount> komi) {
  return record.info.rules_source == RulesSource::Inferred && !record.rules_in_doubt &&
         infer_rules(komi, false).name != record.info.rules.name;
}

std::string_view standard_name(std::string_view preset) {
  for (const auto& [name, standard] : kStandardNames) {
    if (name == preset) return standard;
  }
  return preset;
}

std::string rules_value(const go::RuleSet& rules) {
  const std::string axes = go::to_string(rules);
  return axes == rules.name ? std::string(standard_name(rules.name)) : axes;
}

}  // namespace sgfkit::sgf
