// The terms of a game: komi, handicap and rules.
#include <array>

#include "sgf/record/phrases/scanner.h"

namespace sgfkit::sgf {
namespace {

constexpr std::string_view kKomi = "komi|コミ出し|コミ|こみ|込み|込|덤|공제";
constexpr std::string_view kGives = "贴还|貼還|贴目|貼目|贴子|贴|貼|还|還|gives";

std::optional<Quantity> take_komi(Scanner& words) {
  if (words.take(
          "none|no komi|no|without komi|コミなし|コミ無し|なし|无贴目|不贴目|不贴子|不贴|无|無|덤 없음|없음"))
    return Quantity{go::Amount(), Quantity::Unit::Points};
  const bool white_gives =
      words.attempt([&] { return words.take("white|白棋|白方|白") && words.sees(kGives); });
  if (!white_gives) words.take("black|黑棋|黑方|黑先|黑|黒|先番|흑");
  const bool is_reversed = words.take("reverse|倒|逆|역") || white_gives;
  if (!words.take(kGives)) words.take(kKomi);
  words.take(":|=");
  const bool is_negative = words.take("-");
  if (!is_negative) words.take("+");
  std::optional<Quantity> komi = words.take_quantity();
  if (!komi || (is_negative && is_reversed)) return std::nullopt;
  words.take(kKomi);
  words.take(".");
  if (is_negative || is_reversed) komi->amount = -komi->amount;
  return komi;
}

// Terms under which no game of a series has stones, and those under which it depends on the game.
constexpr std::string_view kEvenTerms =
    "even game|even|none|no "
    "handicap|no|tagaisen|josen|sen-ai-sen|senaisen|sen|互先|分先|猜先|定先|常先|先相先|"
    "先々先|先先先|先番|先|なし|无|호선|정선";
constexpr std::string_view kMixedTerms =
    "先二先|二先二|先二|先々二|先先二|二三二|三二三|二三|三四三|四三四|三四";
constexpr std::string_view kReceives = "让|讓|受|授";

std::optional<int> take_stones(Scanner& words) {
  return words.attempt([&]() -> std::optional<int> {
    if (words.sees(kMixedTerms)) return std::nullopt;
    if (words.take(kEvenTerms)) return 0;
    if (words.take("井目|聖目")) return 9;
    words.take("handicap|ha|h");
    words.take(":");
    const std::optional<go::Amount> stones = words.take_number();
    if (!stones || stones->hundredths() % 100 != 0) return std::nullopt;
    words.take("stones|stone|-stone|子局|子番|子|目|점");
    words.take("handicap|접바둑");
    return static_cast<int>(stones->hundredths() / 100);
  });
}

std::optional<int> take_handicap(Scanner& words) {
  if (const std::optional<int> stones = words.attempt([&] {
        const std::optional<int> alone = take_stones(words);
        return words.at_end() ? alone : std::nullopt;
      }))
    return stones;
  // Who takes Black, which must be followed by the terms on which he does.
  while (words.take_name(4, "先|让|讓|受|授|互|分|定|常|二三|二先|三二|三四|四三")) words.take(",");
  if (words.take(kReceives)) return take_stones(words);
  const bool is_mixed = words.take(kMixedTerms);
  if (!is_mixed && !words.take(kEvenTerms)) return std::nullopt;
  if (words.take(".|,|・|の")) return take_stones(words);
  if (!words.take("(")) return is_mixed ? std::nullopt : std::optional(0);
  const std::optional<int> stones = take_stones(words);
  return words.take(")") ? stones : std::nullopt;
}

struct RuleNames {
  std::string_view preset;
  std::string_view names;
  std::string_view counting;  ///< Words that only repeat how these rules count.
};

constexpr std::string_view kByTerritory = "territory|数目法|比目法";
constexpr std::string_view kByArea = "area|数子法|數子法";

constexpr auto kRuleNames = std::to_array<RuleNames>({
    {"japanese", "japanese|japanisch|japan|jpn|jp|nihon ki-in|nihon kiin|nihon|日本|日|일본", kByTerritory},
    {"korean", "korean|korea|kor|kr|韩国|韓国|韓國|한국", kByTerritory},
    {"chinese", "chinese|chinesisch|china|chn|cn|zh|中国|中國|중국|数子法|數子法", kByArea},
    {"aga", "aga|american|bga|british|french", "area"},
    {"nz", "nz|new zealand|new-zealand|new_zealand|newzealand", "area"},
    {"ing", "goe|ing's|ings|ing|sst|应氏|應氏|応氏|응씨|计点制|計點制", "area|计点制|計點制"},
    {"tromp-taylor", "tromp-taylor|tromp taylor|tromp_taylor|tromp/taylor|tromptaylor|tromp|tt", "area"},
});

std::optional<RulesPhrase> take_rules(Scanner& words) {
  constexpr std::string_view kFillers =
      "ruleset|rules|rule|regeln|the|of|style|standard|scoring|counting|go|竞赛|规则|規則|ルール|棋院|围棋|"
      "圍棋|"
      "囲碁|規約|式|规|룰|규칙|식|-|_|,|.|(|)";
  const RuleNames* named = nullptr;
  bool has_edition = false;
  const auto take_edition = [&] {
    const std::optional<Scanner::Digits> year = words.take_digits();
    words.take("年版|年|版");
    return year && year->value > 1900 && year->value < 2100;
  };
  for (;;) {
    if (words.take(kFillers) || (named != nullptr && words.take(named->counting))) continue;
    if (words.attempt(take_edition)) {
      has_edition = true;
      continue;
    }
    const auto next = std::ranges::find_if(kRuleNames, [&](const RuleNames& each) {
      return (named == nullptr || named == &each) && words.take(each.names);
    });
    if (next == kRuleNames.end()) break;
    named = &*next;
  }
  return named != nullptr ? std::optional(RulesPhrase{named->preset, has_edition}) : std::nullopt;
}

}  // namespace

Phrase<Quantity> read_komi_phrase(std::string_view text) {
  Scanner words(text);
  return words.finish(take_komi(words));
}

Phrase<int> read_handicap_phrase(std::string_view text) {
  Scanner words(text);
  return words.finish(take_handicap(words));
}

Phrase<RulesPhrase> read_rules_phrase(std::string_view text) {
  Scanner words(text);
  return words.finish(take_rules(words));
}

std::optional<go::Amount> read_number(std::string_view text) {
  Scanner words(text);
  const bool is_negative = words.take("-");
  if (!is_negative) words.take("+");
  const std::optional<go::Amount> number = words.finish(words.take_number()).value;
  return number && is_negative ? -*number : number;
}

}  // namespace sgfkit::sgf
