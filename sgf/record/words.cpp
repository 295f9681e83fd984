#include "sgf/record/words.h"

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLongestPhrase = 200;

// "二十三" is 23; "二〇〇四" is 2004.
class Numeral {
 public:
  bool add(char32_t code) {
    const std::size_t digit = std::u32string_view(U"〇一二三四五六七八九").find(code == U'零' ? U'〇' : code);
    const int unit = code == U'十' ? 10 : code == U'百' ? 100 : 0;
    if ((digit == text::kNowhere && unit == 0) || digits_ > 9999) return false;
    if (unit > 0) total_ += std::max(digits_, 1) * unit;
    digits_ = unit > 0 ? 0 : digits_ * 10 + static_cast<int>(digit);
    started_ = true;
    return true;
  }

  void flush(std::string& out) {
    if (started_) out += std::to_string(total_ + digits_);
    *this = {};
  }

 private:
  int total_ = 0;
  int digits_ = 0;
  bool started_ = false;
};

std::optional<int> take_integer(std::string_view& words) {
  const std::size_t end = text::skip(words, 0, text::is_digit);
  if (end == 0 || end > 6) return std::nullopt;
  const int number = text::to_number(words.substr(0, end)).value_or(0);
  words.remove_prefix(end);
  return number;
}

// "3/4", or "4分之3".
std::optional<go::Amount> take_fraction(std::string_view& words) {
  std::string_view rest = words;
  std::optional<int> above = take_integer(rest);
  const std::string_view bar = rest.starts_with('/') ? "/" : "分之";
  if (!above || !rest.starts_with(bar)) return std::nullopt;
  rest.remove_prefix(bar.size());
  std::optional<int> below = take_integer(rest);
  if (bar != "/") std::swap(above, below);
  const int parts = below.value_or(0);
  if (!above || (parts != 2 && parts != 4)) return std::nullopt;
  words = rest;
  return go::Amount::from_hundredths(*above * 100 / parts);
}

}  // namespace

std::string plain_words(std::string_view text) {
  std::string words;
  Numeral numeral;
  for (text = text.substr(0, kLongestPhrase); !text.empty();) {
    const text::Character character = text::first_character(text);
    text.remove_prefix(character.size);
    char32_t code = character.code;
    if (code >= 0x80 && numeral.add(code)) continue;
    numeral.flush(words);
    if (code >= 0xFF01 && code <= 0xFF5E) code -= 0xFF01 - U'!';  // full-width forms
    if (code == U'\u3000' || code == U'\u00A0') code = U' ';
    if (code == U'−' || code == U'–') code = U'-';
    if (code == U',' && text::is_one_of(text.substr(0, text::skip(text, 0, text::is_digit)),
                                        {"0", "5", "00", "25", "50", "75"})) {
      code = U'.';
    }
    if (code >= U'¼' && code <= U'¾') {
      words += code == U'¼' ? " 1/4" : code == U'½' ? " 1/2" : " 3/4";
    } else if (code < 0x80) {
      words += text::to_lower(static_cast<char>(code));
    } else {
      text::append_utf8(words, code);
    }
  }
  numeral.flush(words);
  return std::string(text::trim(words));
}

std::optional<go::Amount> take_number(std::string_view& words) {
  if (const std::optional<go::Amount> fraction = take_fraction(words)) return fraction;
  std::size_t end = text::skip(words, 0, text::is_digit);
  if (text::peek(words, end) == '.' && text::is_digit(text::peek(words, end + 1))) {
    end = text::skip(words, end + 1, text::is_digit);
  }
  const std::optional<go::Amount> whole = go::Amount::parse(words.substr(0, end));
  if (!whole) return std::nullopt;
  words.remove_prefix(end);
  for (const std::string_view link : {" ", "又", "+", "-", " and "}) {
    if (!words.starts_with(link)) continue;
    std::string_view rest = text::trim(words.substr(link.size()));
    if (const std::optional<go::Amount> fraction = take_fraction(rest)) {
      words = rest;
      return *whole + *fraction;
    }
  }
  return whole;
}

std::optional<Quantity> find_quantity(std::string_view words) {
  const bool half = text::contains_any(words, {"半", "반", "half"});
  std::size_t first = words.find_first_of("0123456789");
  if (first != text::kNowhere && first > 0 && words[first - 1] == '.') --first;
  std::string_view rest = words.substr(std::min(first, words.size()));
  const std::optional<go::Amount> number = take_number(rest);
  if (!number && (!half || first != text::kNowhere)) return std::nullopt;

  const go::Amount amount = number.value_or(go::Amount()) + go::Amount::from_hundredths(half ? 50 : 0);
  const bool in_stones = amount.hundredths() % 50 == 25 || text::contains_any(words, {"子", "stone", " zi"});
  return Quantity{in_stones ? amount * 2 : amount, in_stones};
}

}  // namespace sgfkit::sgf
