#include "sgf/record/phrases/phrases.h"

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

}  // namespace sgfkit::sgf
