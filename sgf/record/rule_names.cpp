#include "sgf/record/rule_names.h"

#include <array>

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

// Latin words must stand alone: "ing" is no part of "scoring".
bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != text::kNowhere && !word.empty();
       at = text.find(word, at + 1)) {
    const bool joined =
        (at > 0 && text::is_letter(text[at - 1])) || text::is_letter(text::peek(text, at + word.size()));
    if (!joined || text::is_high(word.front())) return true;
  }
  return false;
}

go::RuleSet preset(std::string_view name) { return go::parse_rules(name).value_or(go::presets().front()); }

// "koPOSITIONALscoreAREAtaxNONEsui1", in lower case.
std::optional<go::RuleSet> read_katago(std::string_view text) {
  const auto says = [&](std::string_view part) { return text::contains(text, part); };
  if (!text.starts_with("ko") || !(says("scorearea") || says("scoreterritory"))) return std::nullopt;
  go::RuleSet set = preset(says("scorearea") ? "chinese" : "japanese");
  go::Rules& rules = set.rules;
  rules.repetition = says("kopositional")    ? go::Repetition::Positional
                     : says("kosituational") ? go::Repetition::Situational
                                             : go::Repetition::SimpleKo;
  rules.compensation = says("whbn-1") ? go::Compensation::NMinusOne
                       : says("whbn") ? go::Compensation::N
                                      : go::Compensation::None;
  rules.suicide = says("sui1");
  rules.seki_points = !says("taxseki") && !says("taxall");
  rules.group_tax = says("taxall");
  rules.button = says("button1");
  const auto same = std::ranges::find(go::presets(), rules, &go::RuleSet::rules);
  return same != go::presets().end() ? *same : set;
}

}  // namespace

std::optional<go::RuleSet> recognise_rules(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const std::string words = text::lower(text);
  if (std::optional<go::RuleSet> exact = go::parse_rules(words)) return exact;
  if (std::optional<go::RuleSet> axes = read_katago(words)) return axes;
  if (text::contains_any(words, {"old chinese", "ancient chinese", "stone-scoring", "stone scoring"})) {
    return go::parse_rules("chinese,ko=simple,compensation=0,group-tax=yes");
  }
  for (const Names& names : kNames) {
    if (std::ranges::any_of(names.words, [&](std::string_view word) { return has_word(words, word); })) {
      return preset(names.preset);
    }
  }
  return std::nullopt;
}

go::RuleSet infer_rules(std::optional<go::Amount> komi, bool counts_stones) {
  if (counts_stones || komi == go::Amount::from_hundredths(750)) return preset("chinese");
  return komi == go::Amount(8) ? preset("ing") : go::presets().front();
}

std::string_view standard_name(std::string_view preset) {
  const auto* found = std::ranges::find(kNames, preset, &Names::preset);
  return found == kNames.end() ? preset : found->standard;
}

}  // namespace sgfkit::sgf
