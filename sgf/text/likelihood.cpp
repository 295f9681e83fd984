#include "sgf/text/detect.h"

#include <array>
#include <unordered_set>

#include "sgf/text/common_characters.h"
#include "sgf/text/convert.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::text {
namespace {

// All figures are natural logarithms of probabilities: a class's share of real text, divided by its size.
constexpr double kAscii = -3;
constexpr double kCommon = -7;
constexpr double kFirstLevel = -9.6;
constexpr double kSecondLevel = -11.8;
constexpr double kRare = -14.5;
constexpr double kImpossible = -22;

using Characters = std::unordered_set<char32_t>;

Characters set_of(std::u32string_view one, std::u32string_view other = U"") {
  Characters set(one.begin(), one.end());
  set.insert(other.begin(), other.end());
  return set;
}

/// A character outside ASCII, with its code in the encoding under test and its neighbours.
struct CharacterInText {
  char32_t code = 0;
  unsigned bytes = 0;
  char32_t before = 0;
  char32_t after = 0;

  bool within(char32_t first, char32_t last) const { return code >= first && code <= last; }
  bool coded(unsigned first, unsigned last) const { return bytes >= first && bytes <= last; }
  bool has_high_trail() const { return (bytes & 0xFFU) >= 0xA1; }
  bool is_han() const { return within(0x4E00, 0x9FFF); }
  bool is_kana() const {
    return within(0x3041, 0x3093) || within(0x30A1, 0x30F6) || code == U'ー' || code == U'々';
  }
  int ascii_letters_beside() const { return int{is_ascii_letter(before)} + int{is_ascii_letter(after)}; }
  static bool is_ascii_letter(char32_t each) { return each < 0x80 && is_letter(static_cast<char>(each)); }
};

double wide_symbol(const CharacterInText& character) {
  if (std::u32string_view(U"\u3000、。，．・：；？！（）「」『』【】《》“”‘’…—～").find(character.code) !=
      kNowhere)
    return -6.5;
  if (character.within(U'！', U'～') || std::u32string_view(U"○●△▲□■☆★※→·×").find(character.code) != kNowhere)
    return -9;
  return character.code < 0x100 && character.bytes < 0x100 ? kImpossible : kRare;
}

const Characters& traditional() {
  static const Characters kSet = set_of(kCommonHan, kCommonTraditional);
  return kSet;
}

double as_gbk(const CharacterInText& character) {
  static const Characters kSimplified = set_of(kCommonHan, kCommonSimplified);
  if (!character.is_han()) return character.is_kana() ? -11.5 : wide_symbol(character);
  if (kSimplified.contains(character.code)) return kCommon;
  if (character.has_high_trail() && character.coded(0xB0A1, 0xD7F9)) return kFirstLevel;
  if (traditional().contains(character.code)) return -10;
  return character.has_high_trail() && character.coded(0xD8A1, 0xF7FE) ? kSecondLevel : kRare;
}

double as_big5(const CharacterInText& character) {
  if (!character.is_han()) return wide_symbol(character);
  if (traditional().contains(character.code)) return kCommon;
  return character.coded(0xA440, 0xC67E) ? kFirstLevel - 0.4 : kSecondLevel - 1.5;
}

double as_japanese(const CharacterInText& character, bool first_level) {
  static const Characters kJapanese = set_of(kCommonHan, kCommonJapanese);
  if (character.is_kana()) return -5.8;
  if (character.within(0xFF61, 0xFF9F)) return -7.5;  // half-width kana
  if (!character.is_han()) return wide_symbol(character);
  if (!first_level) return kSecondLevel - 0.7;
  return kJapanese.contains(character.code) ? kCommon : kFirstLevel;
}

double as_cp932(const CharacterInText& character) {
  return as_japanese(character, character.coded(0x889F, 0x9872));
}
double as_euc_jp(const CharacterInText& character) {
  return as_japanese(character, character.coded(0xB0A1, 0xCFD3));
}

double as_korean(const CharacterInText& character) {
  static const Characters kHangul = set_of(kCommonHangul);
  if (character.is_han()) return traditional().contains(character.code) ? -10.5 : kSecondLevel - 1.5;
  if (!character.within(0xAC00, 0xD7A3)) return wide_symbol(character);
  if (kHangul.contains(character.code)) return -5.8;
  return character.has_high_trail() && character.bytes >= 0xB0A1 ? -10.2 : kRare - 1.5;
}

double narrow_symbol(const CharacterInText& character) {
  return std::u32string_view(U"\u00A0’‘“”„–—…«»°©®·½´€§№¿¡×•").find(character.code) != kNowhere ? -6.5 : -11;
}

double as_latin(const CharacterInText& character) {
  if (!character.within(0xC0, 0x17F) || character.code == U'×' || character.code == U'÷')
    return narrow_symbol(character);
  const bool capital = character.code < 0xDF;
  const bool usual = std::u32string_view(U"éèáàäöüóíñçßåøãêúâôëæšž")
                         .find(capital ? character.code + 0x20 : character.code) != kNowhere;
  const bool after_small_letter =
      (character.before >= 'a' && character.before <= 'z') || character.before >= 0xDF;
  return (usual ? -3.3 : -6) - (capital ? (after_small_letter ? 6 : 2) : 0) -
         (character.ascii_letters_beside() == 0 ? 3.5 : 0);
}

double as_cyrillic(const CharacterInText& character) {
  const auto is_cyrillic = [](char32_t code) { return code >= 0x400 && code <= 0x491; };
  if (!is_cyrillic(character.code)) return narrow_symbol(character);
  const bool capital = character.code < 0x430;
  const char32_t small = character.within(0x410, 0x42F) ? character.code + 0x20 : character.code;
  const auto among = [&](std::u32string_view letters) { return letters.find(small) != kNowhere; };
  const double letter = among(U"оеаинтсрвл")      ? -2.7
                        : among(U"кмдпуяыьгзбчй") ? -3.9
                        : among(U"хжшюцщэфёії")   ? -5.2
                                                  : -8.5;
  const bool starts_word = !is_cyrillic(character.before);
  const double shape = starts_word ? (among(U"ыьъ") ? -6 : -0.7)
                       : capital   ? (character.before < 0x430 ? -1.8 : -6)
                                   : 0;
  return letter + shape - 6 * character.ascii_letters_beside() -
         (starts_word && !is_cyrillic(character.after) ? 2 : 0);
}

struct Model {
  double (*character)(const CharacterInText&);
  double prior;
  bool double_byte;
};

// In the order of guessable_encodings().
constexpr std::array<Model, 8> kModels{{{.character = as_latin, .prior = 0, .double_byte = false},
                                        {.character = as_gbk, .prior = 0, .double_byte = true},
                                        {.character = as_cp932, .prior = 0, .double_byte = true},
                                        {.character = as_korean, .prior = -0.3, .double_byte = true},
                                        {.character = as_big5, .prior = -0.7, .double_byte = true},
                                        {.character = as_cyrillic, .prior = -1.5, .double_byte = false},
                                        {.character = as_euc_jp, .prior = -3, .double_byte = true},
                                        {.character = as_cyrillic, .prior = -4, .double_byte = false}}};

}  // namespace

std::span<const std::string> guessable_encodings() {
  static const std::array<std::string, kModels.size()> kNames{"CP1252", "GB18030", "CP932",  "CP949",
                                                              "CP950",  "CP1251",  "EUC-JP", "KOI8-R"};
  return kNames;
}

double log_likelihood(std::string_view bytes, const std::string& encoding) {
  const Model& model = kModels.at(static_cast<std::size_t>(
      std::ranges::find(guessable_encodings(), encoding) - guessable_encodings().begin()));
  std::string decoded;
  double total = model.prior + kImpossible / 2 * static_cast<double>(decode(bytes, encoding, decoded).size());
  char32_t before = 0;
  for (std::string_view rest = decoded; !rest.empty();) {
    const Character character = first_character(rest);
    const std::string coded =
        character.code < 0x80 || !model.double_byte ? "" : encode(rest.substr(0, character.size), encoding);
    rest.remove_prefix(character.size);
    CharacterInText seen{character.code, 0, before, rest.empty() ? 0 : first_character(rest).code};
    for (const char byte : coded) seen.bytes = seen.bytes << 8U | static_cast<unsigned char>(byte);
    total += character.code < 0x80
                 ? kAscii
                 : model.character(seen) - (model.double_byte ? 1.5 * seen.ascii_letters_beside() : 0);
    before = character.code;
  }
  return total;
}

}  // namespace sgfkit::text
