// Questions about the text ahead, on which the framer and the parser must agree.
#pragma once

#include <string_view>

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::syntax {

/// Whether the characters \r or \n, backslash and letter, stand at a place.
constexpr bool is_literal_break(std::string_view text, std::size_t at) {
  return text::peek(text, at) == '\\' && (text::peek(text, at + 1) == 'r' || text::peek(text, at + 1) == 'n');
}

/// Skips white space and literal line breaks.
constexpr std::size_t skip_blanks(std::string_view text, std::size_t at) {
  for (at = text::skip(text, at, text::is_space); is_literal_break(text, at);) {
    at = text::skip(text, at + 2, text::is_space);
  }
  return at;
}

constexpr bool is_structure(char c) { return c == ';' || c == '(' || c == ')'; }

/// Skips blanks, semicolons and parentheses.
constexpr std::size_t skip_structure(std::string_view text, std::size_t at) {
  for (;; ++at) {
    at = skip_blanks(text, at);
    if (!is_structure(text::peek(text, at))) return at;
  }
}

constexpr std::size_t skip_name(std::string_view text, std::size_t at) {
  if (!text::is_letter(text::peek(text, at))) return at;
  return text::skip(text, at, [](char c) { return text::is_letter(c) || text::is_digit(c) || c == '_'; });
}

constexpr bool starts_property(std::string_view text, std::size_t at) {
  const std::size_t end = skip_name(text, at);
  return end > at && text::peek(text, text::skip(text, end, text::is_space)) == '[';
}

/// Whether the parenthesis at a place opens a game tree, and not an aside in a letter.
constexpr bool starts_tree(std::string_view text, std::size_t at) {
  at = skip_blanks(text, at + 1);
  if (text::peek(text, at) != ';') {
    const std::size_t end = text::skip(text, at, text::is_upper);
    return end > at && text::peek(text, end) == '[';
  }
  at = skip_blanks(text, at + 1);
  return is_structure(text::peek(text, at)) || starts_property(text, at) ||
         skip_name(text, at) == text.size();
}

/// What the node at a place says about itself, as far as that is plain.
struct Heading {
  int properties = 0;  ///< Before any move.
  bool names_format = false;
  int players = 0;
  bool has_move = false;
};

constexpr Heading read_heading(std::string_view text, std::size_t at) {
  Heading heading;
  at = skip_blanks(text, at);
  if (text::peek(text, at) == ';') ++at;
  for (at = skip_blanks(text, at); starts_property(text, at); at = skip_blanks(text, at + 1)) {
    const std::string_view name = text.substr(at, skip_name(text, at) - at);
    heading.has_move = name == "B" || name == "W";
    if (heading.has_move) break;
    at = text::skip(text, text.find('[', at) + 1, [](char c) { return c < '[' || c > ']'; });
    if (text::peek(text, at) != ']') break;
    ++heading.properties;
    heading.names_format |= name == "GM" || name == "FF";
    heading.players += name == "PB" || name == "PW" ? 1 : 0;
  }
  return heading;
}

/// How far the heading of a root without a parenthesis is read.
inline constexpr std::size_t kLongestBareHeading = 2048;

/// Whether a root begins at a place, though no parenthesis opens its tree: ";GM[1]" or "BR[1d]FF[4]".
constexpr bool starts_bare_root(std::string_view text, std::size_t at) {
  return at < text.size() && read_heading(text.substr(at, kLongestBareHeading), 0).names_format;
}

/// Where a text begins with a game whose first parenthesis is missing, or npos.
constexpr std::size_t find_bare_start(std::string_view text) {
  const std::size_t at =
      skip_blanks(text, text.starts_with(text::kByteOrderMark) ? text::kByteOrderMark.size() : 0);
  if (text::peek(text, at) == '(') return text::kNowhere;
  const bool has_semicolon = text::peek(text, at) == ';';
  const std::size_t name = has_semicolon ? skip_blanks(text, at + 1) : at;
  const std::size_t end = text::skip(text, name, text::is_upper);
  if (end != name + 2 || text::peek(text, end) != '[') return text::kNowhere;
  const Heading heading = read_heading(text.substr(at, kLongestBareHeading), 0);
  return has_semicolon || heading.names_format || heading.properties >= 2 ? at : text::kNowhere;
}

/// Whether nodes follow the closing parenthesis at a place, so that it cannot have ended the game.
constexpr bool sequence_goes_on(std::string_view text, std::size_t at) {
  at = text::skip(text, at, [](char c) { return c == ')' || text::is_space(c); });
  return text::peek(text, at) == ';' && starts_property(text, skip_blanks(text, at + 1));
}

}  // namespace sgfkit::syntax
