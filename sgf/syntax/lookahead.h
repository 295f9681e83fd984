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

/// Whether a root begins at a place, though no parenthesis opens its tree: ";GM[1]" or "FF[4]".
constexpr bool starts_bare_root(std::string_view text, std::size_t at) {
  if (text::peek(text, at) == ';') at = skip_blanks(text, at + 1);
  return text::is_one_of(text.substr(std::min(at, text.size()), 3), {"GM[", "FF["});
}

/// Where a text begins with a game whose first parenthesis is missing, or npos.
constexpr std::size_t find_bare_start(std::string_view text) {
  const std::size_t at =
      skip_blanks(text, text.starts_with(text::kByteOrderMark) ? text::kByteOrderMark.size() : 0);
  const bool is_game =
      starts_bare_root(text, at) ||
      text::is_one_of(text.substr(at, 4), {";SZ[", ";CA[", ";AP[", ";PB[", ";PW[", ";EV[", ";GN["});
  return is_game ? at : text::kNowhere;
}

/// Whether nodes follow the closing parenthesis at a place, so that it cannot have ended the game.
constexpr bool sequence_goes_on(std::string_view text, std::size_t at) {
  at = text::skip(text, at, [](char c) { return c == ')' || text::is_space(c); });
  return text::peek(text, at) == ';' && starts_property(text, skip_blanks(text, at + 1));
}

}  // namespace sgfkit::syntax
