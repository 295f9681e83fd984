#include "sgf/record/phrases/scanner.h"

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLongestValue = 300;  // bytes; a longer one is not understood
constexpr go::Amount kHalf = go::Amount::from_hundredths(50);

void append_plain(char32_t code, std::string& words) {
  constexpr std::u32string_view kSigns = U"\u3000\u00A0。．、−–—〜’·";
  constexpr std::string_view kPlainSigns = "  ..,---~'.";
  if (code >= 0xFF01 && code <= 0xFF5E) code -= 0xFF01 - U'!';  // full-width forms
  if (code < 0x80) {
    words += text::is_space(static_cast<char>(code)) ? ' ' : text::to_lower(static_cast<char>(code));
  } else if (const std::size_t sign = kSigns.find(code); sign != text::kNowhere) {
    words += kPlainSigns[sign];
  } else if (code >= U'¼' && code <= U'¾') {
    words += code == U'¼' ? " 1/4" : code == U'½' ? " 1/2" : " 3/4";
  } else {
    text::append_utf8(words, code);
  }
}

bool is_han(char32_t code) { return code == U'々' || (code >= 0x3400 && code <= 0x9FFF); }

std::optional<int> chinese_digit(char32_t code) {
  if (code == U'两' || code == U'兩') return 2;
  const std::size_t digit =
      std::u32string_view(U"〇一二三四五六七八九").find(code == U'零' || code == U'○' ? U'〇' : code);
  return digit == text::kNowhere ? std::nullopt : std::optional(static_cast<int>(digit));
}

Quantity::Unit take_unit(Scanner& words) {
  if (words.take("points|point|pts|pt|moku|目|点|點|집|호|แต้ม")) return Quantity::Unit::Points;
  return words.take("stones|stone|zi|子") ? Quantity::Unit::Stones : Quantity::Unit::None;
}

}  // namespace

Scanner::Scanner(std::string_view text) : text_(text) {
  if (text.size() > kLongestValue) {
    words_ += '\x7F';  // which no grammar takes
    offsets_ = {0, text.size()};
    return;
  }
  if (text::is_ascii(text)) {
    words_ = text::lower(text);
    std::ranges::replace_if(words_, text::is_space, ' ');
    return;
  }
  offsets_.reserve(text.size() + 1);
  for (std::size_t at = 0; at < text.size();) {
    const text::Character character = text::first_character(text.substr(at));
    append_plain(character.valid ? character.code : U'\uFFFD', words_);
    offsets_.resize(words_.size(), at);
    at += character.size;
  }
  offsets_.push_back(text.size());
}

std::size_t Scanner::next() const {
  return text::skip(words_, at_, [](char c) { return c == ' '; });
}

void Scanner::move_to(std::size_t at) {
  at_ = at;
  furthest_ = std::max(furthest_, at);
}

bool Scanner::at_end() { return next() == words_.size(); }

std::size_t Scanner::longest_match(std::string_view choices) const {
  const std::string_view rest = std::string_view(words_).substr(next());
  std::size_t longest = 0;
  if (rest.empty()) return 0;
  for (std::size_t begin = choices.find(rest.front()); begin != text::kNowhere;
       begin = choices.find(rest.front(), begin + 1)) {
    if (begin > 0 && choices[begin - 1] != '|') continue;
    const std::string_view choice = choices.substr(begin, choices.find('|', begin) - begin);
    if (choice.size() <= longest || !rest.starts_with(choice)) continue;
    if (!text::is_letter(choice.back()) || !text::is_letter(text::peek(rest, choice.size())))
      longest = choice.size();
  }
  return longest;
}

bool Scanner::sees(std::string_view choices) { return longest_match(choices) > 0; }

bool Scanner::take(std::string_view choices) {
  const std::size_t size = longest_match(choices);
  if (size > 0) move_to(next() + size);
  return size > 0;
}

bool Scanner::take_text(std::string_view text) {
  return text.size() <= kLongestValue && !text::contains(text, "|") && take(Scanner(text).words_);
}

bool Scanner::take_name(std::size_t most, std::string_view stops) {
  const std::size_t before = at_;
  std::size_t count = 0;
  // Only what follows shows that it was a name, so it does not count as understood.
  for (at_ = next(); count < most && is_joined() && !sees(stops); ++count) {
    const text::Character character = text::first_character(std::string_view(words_).substr(at_));
    if (!is_han(character.code)) break;
    at_ += character.size;
  }
  if (count == 0) at_ = before;
  return count > 0;
}

std::optional<Scanner::Digits> Scanner::take_digits() {
  const std::size_t begin = next();
  const std::size_t count = text::skip(words_, begin, text::is_digit) - begin;
  if (count == 0 || count > 9) return std::nullopt;
  move_to(begin + count);
  return Digits{text::to_number(std::string_view(words_).substr(begin, count)).value_or(0), count};
}

std::optional<int> Scanner::take_integer() {
  if (const std::optional<Digits> digits = take_digits()) return digits->value;
  int total = 0;
  int digits = 0;
  int count = 0;  // of the digits in a row
  int last_unit = 1000;
  std::size_t at = next();
  for (; at < words_.size() && count < 4; at += 3) {
    const char32_t code = text::first_character(std::string_view(words_).substr(at)).code;
    const int unit = code == U'十' || code == U'廿' ? 10 : code == U'百' ? 100 : 0;
    if (const std::optional<int> digit = chinese_digit(code)) {
      digits = digits * 10 + *digit;
      ++count;
    } else if (unit > 0 && unit < last_unit && digits < 10) {
      total += (code == U'廿' ? 2 : std::max(digits, 1)) * unit;
      digits = count = 0;
      last_unit = unit;
    } else {
      break;
    }
  }
  // Two digits in a row are a guess, as in "二三子"; four are a year.
  if (at == next() || (digits >= 10 && count != 4)) return std::nullopt;
  move_to(at);
  return total + digits;
}

std::optional<go::Amount> Scanner::take_fraction() {
  return attempt([&]() -> std::optional<go::Amount> {
    std::optional<int> above = take_integer();
    const bool is_reversed = sees("分之");
    if (!above || !take("/|分之")) return std::nullopt;
    std::optional<int> below = take_integer();
    if (is_reversed) std::swap(above, below);
    if (!above || !below || (*below != 2 && *below != 4) || *above >= *below) return std::nullopt;
    return go::Amount::from_hundredths(*above * 100 / *below);
  });
}

std::optional<go::Amount> Scanner::take_decimal() {
  const std::size_t begin = next();
  const std::size_t point = text::skip(words_, begin, text::is_digit);
  const std::size_t end = text::skip(words_, point + 1, text::is_digit);
  if (point == words_.size() || end == point + 1) return std::nullopt;
  const std::string_view decimals = std::string_view(words_).substr(point + 1, end - point - 1);
  const bool is_comma =
      words_[point] == ',' && point > begin && text::is_one_of(decimals, {"0", "5", "00", "25", "50", "75"});
  if (words_[point] != '.' && !is_comma) return std::nullopt;
  std::string number = words_.substr(begin, end - begin);
  number[point - begin] = '.';
  const std::optional<go::Amount> amount = go::Amount::parse(number);
  if (amount) move_to(end);
  return amount;
}

std::optional<go::Amount> Scanner::take_number() {
  if (const std::optional<go::Amount> decimal = take_decimal()) return decimal;
  if (const std::optional<go::Amount> fraction = take_fraction()) return fraction;
  const std::optional<int> whole = take_integer();
  if (!whole) return std::nullopt;
  const std::optional<go::Amount> fraction = attempt([&] {
    if (attempt([&] { return take("点|點") && take("五|5"); })) return std::optional(kHalf);
    take("又|and|+|-");
    return take_fraction();
  });
  return go::Amount(*whole) + fraction.value_or(go::Amount());
}

std::optional<Quantity> Scanner::take_quantity() {
  return attempt([&]() -> std::optional<Quantity> {
    if (take("half a|a half|half|半|반")) return Quantity{kHalf, take_unit(*this)};
    const std::optional<go::Amount> number = take_number();
    if (!number) return std::nullopt;
    Quantity quantity{*number, take_unit(*this)};
    if (number->hundredths() % 100 != 0) return quantity;
    const std::optional<go::Amount> part = attempt([&] {
      if (take("and a half|半|반")) return std::optional(kHalf);
      take("又");
      return take_fraction();
    });
    quantity.amount = quantity.amount + part.value_or(go::Amount());
    if (quantity.unit == Quantity::Unit::None) quantity.unit = take_unit(*this);
    return quantity;
  });
}

std::string Scanner::left_over() const {
  return std::string(text::trim(text_.substr(offsets_.empty() ? furthest_ : offsets_[furthest_])));
}

}  // namespace sgfkit::sgf
