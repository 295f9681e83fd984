// A rank stands among titles, in any order, or at the end of a name.
#include "sgf/record/phrases/scanner.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

constexpr std::string_view kProfessional = "professional|pro|职业|職業|专业|專業|プロ|프로";
constexpr std::string_view kAmateur = "amateur|ama|am|业余|業餘|アマ|아마";
constexpr std::string_view kMarks = "*|?|+|'|格|provisional|prov.|prov|egf|aga|kgs|igs|ogs";

// The words of which titles are made. Judan, "tenth dan", is one of them and no rank.
constexpr std::string_view kTitles =
    "meijin|kisei|honinbo|hon'inbo|judan|oza|tengen|gosei|ryusei|okan|kakusei|saikyo|shinjin-o|shinjin o|"
    "shinjin|shinei|shun'ei|senshuken|haoh|hayago|tianyuan|mingren|qisheng|guoshou|kuksu|guksu|myeongin|"
    "myungin|kiseong|wangwi|chunwon|kiwang|paewang|siptan|amahoninbo|amameijin|"
    "小棋圣|名人|棋圣|棋聖|本因坊|十段|王座|天元|碁聖|碁圣|棋王|国手|國手|新人王|竜星|龙星|王冠|王位|女流|"
    "女子|名誉|名譽|"
    "世界冠军|冠军|院生|世|명인|국수|기성|왕위|천원|십단|기왕|"
    "honorary|honoray|hon.|lifetime|ex|former|women's|womens|woman's|women|female|ladies|student|insei|"
    "cup|champions|champion|championship|grand|world|wc|masters|legend|rapid|igo|crown|triple|quadruple|"
    "elementary|primary|middle|high|school|nihon|kansai|kansay|ki-in|chubu|"
    "nhk|nec|jt|agon|kiriyama|daiwa|aizu|aidu|tachiaoi|senko|okage|yucho|nakano|globis|teikei|akahata|"
    "hiroshima|aluminum|ha|fujitsu|samsung|lg|ing|chunlan|"
    "amas|nr|unranked|unrated|unknown|none|ai|bot";

// As the Olympic committee shortens them.
constexpr std::string_view kCountries =
    "arg|arm|aus|aut|aze|bel|bih|blr|bra|bru|bul|can|chi|chn|col|crc|cro|cub|cyp|cze|den|ecu|esp|fin|fra|gbr|"
    "geo|ger|gre|gua|hkg|hun|ina|ind|irl|isr|ita|jpn|kaz|kor|ltu|lux|mac|mar|mas|mex|mgl|ned|nep|nor|nzl|pan|"
    "per|phi|pol|por|prk|rou|rsa|rus|sgp|sin|slo|srb|sui|svk|swe|tha|tpe|tur|uk|ukr|uru|usa|ven|vie";

// Its number may be one that no rank has.
std::optional<Rank> take_bare_rank(Scanner& words) {
  return words.attempt([&]() -> std::optional<Rank> {
    if (words.sees("十段")) return std::nullopt;
    if (words.take("初段|초단|shodan")) return Rank{Rank::Kind::Dan, 1};
    const bool is_pro = words.take("p");
    const bool is_amateur = !is_pro && words.take("业");
    const std::optional<int> number = words.take_integer();
    if (!number) return std::nullopt;
    // Yike's "6.3D" is a 6 dan on the way to 7.
    words.attempt([&] { return words.is_joined() && words.take(".") && words.take_digits(); });
    words.take("st|nd|rd|th|er|e|-");
    if (words.take("kyu|kyū|gup|k|кю|级|級|급")) return Rank{Rank::Kind::Kyu, *number};
    if (words.take("dan|d|дан|段|단"))
      return Rank{words.take("p") || is_pro ? Rank::Kind::Pro : Rank::Kind::Dan, *number};
    if (is_amateur) return Rank{Rank::Kind::Dan, *number};
    return words.take("dp|pro|p") || is_pro ? std::optional(Rank{Rank::Kind::Pro, *number}) : std::nullopt;
  });
}

// "25th", "二十五世", "4-crown", "#1", or a rating.
bool take_other_number(Scanner& words) {
  return words.attempt([&] {
    const bool is_numbered = words.take("#");
    const std::optional<int> number = words.take_integer();
    return number && (is_numbered || words.take("st|nd|rd|th|世|冠|crown|-crown") || *number >= 100);
  });
}

std::optional<RankPhrase> take_ranks_and_titles(Scanner& words) {
  RankPhrase phrase;
  int ranks = 0;
  bool is_pro = false;
  bool is_team = false;
  while (!words.at_end()) {
    if (words.take(",")) continue;
    if (const std::optional<Rank> rank = take_bare_rank(words)) {
      phrase.rank = rank;
      ++ranks;
    } else if (words.take("&")) {
      is_team = true;
    } else if (words.take(kProfessional)) {
      is_pro = true;
    } else if (words.take(kMarks) || words.take(kTitles) || take_other_number(words) ||
               words.attempt([&] { return words.take("(") && words.take(kCountries) && words.take(")"); })) {
      phrase.says_more = true;
    } else if (!words.take(kAmateur) && !words.take(";|.|-|/|(|)|[|]|and|・")) {
      return std::nullopt;
    }
  }
  if (is_team || !phrase.rank) return RankPhrase{.says_more = true};
  if (ranks > 1) return std::nullopt;
  if (is_pro && phrase.rank->kind == Rank::Kind::Dan) phrase.rank->kind = Rank::Kind::Pro;
  if (Rank::parse(phrase.rank->to_string())) return phrase;
  // Archives write 0p for a pupil.
  return RankPhrase{.is_impossible = phrase.rank != Rank{Rank::Kind::Pro, 0}, .says_more = true};
}

// The whole of a text: "九段", "(5k)", "业余5段", "六段'".
std::optional<Rank> read_rank_after_name(std::string_view text) {
  Scanner words(text);
  words.take(",");
  const bool has_bracket = words.take("(|[");
  const bool is_pro = words.take(kProfessional);
  if (!is_pro) words.take(kAmateur);
  std::optional<Rank> rank = take_bare_rank(words);
  words.take("*|?|'|格");
  if (!rank || (has_bracket && !words.take(")|]")) || !words.at_end()) return std::nullopt;
  if (is_pro && rank->kind == Rank::Kind::Dan) rank->kind = Rank::Kind::Pro;
  return Rank::parse(rank->to_string());
}

bool may_hold_rank(std::string_view text) {
  if (text::is_ascii(text)) return std::ranges::any_of(text, text::is_digit);
  return std::ranges::any_of(text, text::is_digit) || text::contains_any(text, {"段", "级", "級", "단"});
}

bool is_one_player(std::string_view name) {
  if (name.empty() || text::contains_any(name, {"&", " and ", ",", "、", "，", "+", "/"})) return false;
  // A team in which each player has a rank.
  for (std::size_t at = 1; at < name.size(); ++at) {
    const bool starts_word = name[at - 1] == ' ' || name[at - 1] == '(' || text::is_high(name[at - 1]);
    if (!starts_word || !text::first_character(name.substr(at)).valid) continue;
    if (Scanner words(name.substr(at)); take_bare_rank(words)) return false;
  }
  return true;
}

// On servers, accounts end in all kinds of ranks. A real name is in Chinese characters, and so is its rank.
bool may_join(std::string_view name, std::string_view rank) {
  Scanner words(name);
  return text::count_characters(name) >= 2 && words.take_name(6, "业余|业|职业|專業|专业") &&
         words.at_end() && std::ranges::all_of(rank, text::is_high) && text::contains(rank, "段");
}

}  // namespace

Phrase<RankPhrase> read_rank_phrase(std::string_view text) {
  Scanner words(text);
  return words.finish(take_ranks_and_titles(words));
}

std::optional<Rank> read_rank(std::string_view text) {
  return read_rank_phrase(text).value.value_or(RankPhrase()).rank;
}

std::optional<RankedName> read_ranked_name(std::string_view text) {
  constexpr std::size_t kLongestName = 100;
  constexpr std::size_t kLongestRank = 24;
  constexpr int kWeakestKyu = 30;  // an engine's "40k" are its playouts
  if (text.size() > kLongestName || !may_hold_rank(text)) return std::nullopt;
  for (std::size_t at = text.size() - std::min(text.size() - 1, kLongestRank); at < text.size(); ++at) {
    const std::string_view end = text.substr(at);
    const text::Character first = text::first_character(end);
    const bool is_set_apart = std::u32string_view(U" ,([\u3000\u00A0（").find(first.code) != text::kNowhere;
    if (!first.valid || (!is_set_apart && (first.size == 1 || !text::contains(end, "段")))) continue;
    const std::optional<Rank> rank = read_rank_after_name(end);
    if (!rank || (rank->kind == Rank::Kind::Kyu && rank->number > kWeakestKyu)) continue;
    // Given names end in 业 too.
    if (end.starts_with("业") && !end.starts_with("业余")) return std::nullopt;
    const std::string_view name = text.substr(0, at);
    if (!is_one_player(name) || (!is_set_apart && !may_join(name, end))) return std::nullopt;
    return RankedName{name, *rank, is_set_apart};
  }
  return std::nullopt;
}

}  // namespace sgfkit::sgf
