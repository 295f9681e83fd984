#include "sgf/record/rule_names.h"

#include <array>

#include "sgf/record/engine_rules.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

struct Names {
  std::string_view preset;
  std::string_view standard;
  std::array<std::string_view, 8> words;
};

constexpr auto kNames = std::to_array<Names>({
    {"japanese", "Japanese", {"japanese", "japan", "jpn", "jp", "nihon", "日本", "일본", "japanisch"}},
    {"korean", "Korean", {"korean", "korea", "kor", "kr", "韩国", "韓国", "韓國", "한국"}},
    {"chinese", "Chinese", {"chinese", "china", "chn", "cn", "中国", "中國", "중국", "zh"}},
    {"aga", "AGA", {"aga", "american", "bga", "british", "french"}},
    {"nz", "NZ", {"nz", "zealand", "newzealand"}},
    {"ing", "GOE", {"goe", "ing", "ings", "sst", "应氏", "應氏", "応氏", "응씨"}},
    {"tromp-taylor", "Tromp-Taylor", {"tromp", "tromptaylor", "tt"}},
});

// Words that say nothing about the rules. Longer ones come before those that they begin with.
constexpr auto kFillers = std::to_array<std::string_view>(
    {"ruleset", "rules",    "rule",    "regeln",   "the", "new", "taylor", "kiin", "ki",     "in",
     "style",   "standard", "scoring", "counting", "go",  "s",   "规则",   "規則", "ルール", "棋院",
     "围棋",    "圍棋",     "囲碁",    "規約",     "式",  "规",  "룰",     "규칙", "식"});

// Blanks out a word. Latin words must stand alone: "ing" is no part of "scoring".
bool take_word(std::string& text, std::string_view word) {
  bool found = false;
  for (std::size_t at = text.find(word); at != text::kNowhere && !word.empty();
       at = text.find(word, at + 1)) {
    const bool joined =
        (at > 0 && text::is_letter(text[at - 1])) || text::is_letter(text::peek(text, at + word.size()));
    if (joined && !text::is_high(word.front())) continue;
    text.replace(at, word.size(), word.size(), ' ');
    found = true;
  }
  return found;
}

go::RuleSet preset(std::string_view name) { return go::parse_rules(name).value_or(go::presets().front()); }

}  // namespace

std::optional<NamedRules> recognise_rules(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::string words = text::lower(text);
  if (const std::optional<go::RuleSet> exact = go::parse_rules(words)) return NamedRules{*exact};
  if (const std::optional<go::RuleSet> engine = read_engine_rules(words)) return NamedRules{*engine};

  for (const Names& names : kNames) {
    if (std::ranges::count_if(names.words, [&](std::string_view word) { return take_word(words, word); }) ==
        0)
      continue;
    for (const std::string_view filler : kFillers) take_word(words, filler);
    const bool says_more =
        std::ranges::any_of(words, [](char c) { return text::is_letter(c) || text::is_high(c); });
    const bool has_edition = std::ranges::any_of(words, text::is_digit);
    return NamedRules{preset(names.preset), says_more     ? NamedRules::Form::Partial
                                            : has_edition ? NamedRules::Form::Exact
                                                          : NamedRules::Form::Synonym};
  }
  return std::nullopt;
}

go::RuleSet infer_rules(std::optional<go::Amount> komi, bool counts_stones) {
  if (counts_stones || komi == go::Amount::from_hundredths(750)) return preset("chinese");
  return komi == go::Amount(8) ? preset("ing") : go::presets().front();
}

std::string_view standard_name(std::string_view preset) {
  const auto found = std::ranges::find(kNames, preset, &Names::preset);
  return found == kNames.end() ? preset : found->standard;
}

std::string rules_value(const go::RuleSet& rules) {
  const std::string axes = go::to_string(rules);
  return axes == rules.name ? std::string(standard_name(rules.name)) : axes;
}

}  // namespace sgfkit::sgf
