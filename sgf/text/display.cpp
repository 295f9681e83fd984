#include "sgf/text/display.h"

#include <fmt/core.h>
#include <utf8proc.h>
#include <algorithm>

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit {
namespace {

bool controls_terminal(char32_t code) {
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

std::size_t width_of(const text::Character& character) {
  return character.code < 0x80
             ? 1
             : static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(character.code)));
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string shown;
  while (!bytes.empty()) {
    const text::Character character = text::first_character(bytes);
    if (character.valid && !controls_terminal(character.code)) {
      shown += bytes.substr(0, character.size);
    } else if (character.size == 1) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
    } else {
      shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character.code));
    }
    bytes.remove_prefix(character.size);
  }
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const text::Character character = text::first_character(text);
    width += width_of(character);
    text.remove_prefix(character.size);
  }
  return width;
}

std::string shorten(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::size_t end = 0;
  for (std::size_t used = 1;;) {
    const text::Character character = text::first_character(text.substr(end));
    used += width_of(character);
    if (used > width) return std::string(text.substr(0, end)) + "…";
    end += character.size;
  }
}

std::string text_bar(double share, int width) {
  constexpr std::array<std::string_view, 8> kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = share > 0 ? std::max<std::size_t>(static_cast<std::size_t>(share * width * 8), 1) : 0;
  std::string bar;
  for (std::size_t block = 0; block < eighths / 8; ++block) bar += "█";
  return bar.append(kEighths[eighths % 8]);
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) {
    return text::is_letter(c) || text::is_digit(c) || text::is_high(c) ||
           text::contains("/._+,=@%-", std::string(1, c));
  };
  std::string quoted = word;
  if (printable(quoted) != quoted) {
    std::string escaped = "$'";
    for (const char c : quoted)
      escaped += is_plain(c) && !text::is_high(c) ? std::string(1, c)
                                                  : fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
    return escaped + '\'';
  }
  if (!word.empty() && std::ranges::all_of(quoted, is_plain)) return quoted;
  text::replace_all(quoted, "'", R"('\'')");
  return '\'' + quoted + '\'';
}

std::string shell_path(const std::string& path) {
  return shell_word(path.starts_with('-') && path != "-" ? "./" + path : path);
}

}  // namespace sgfkit
