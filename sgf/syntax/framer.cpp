#include "sgf/syntax/framer.h"

#include "sgf/syntax/lookahead.h"
#include "sgf/text/utf8.h"

namespace sgfkit::syntax {
namespace {

using text::kNowhere;

// In CP932, GBK and Big5 a character can end in the byte of a backslash, so one after a byte that may lead
// such a character is not trusted.
bool is_escaped(std::string_view text, std::size_t bracket) {
  std::size_t first = bracket;
  while (first > 0 && text[first - 1] == '\\') --first;
  if (first == bracket) return false;
  if (first > 0 && text::is_high(text[first - 1])) {
    if (first < 3 || text::first_character(text.substr(first - 3, 3)).size != 3) return false;
  }
  return (bracket - first) % 2 == 1;
}

// Whether the tree at the start of a text is followed as only a variation is: by the end of the tree around
// it, at once or after others that begin with a move.
bool is_closed_as_variation(std::string_view text) {
  std::size_t depth = 0;
  bool in_value = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_value || c == '[') {
      in_value = c != ']' || is_escaped(text, at);
    } else if (c == ')' && depth-- == 0) {
      return true;
    } else if (c == '(' && depth++ == 0 && at > 0) {
      const Heading next = read_heading(text, at + 1);
      if (next.has_move || next.players > 0) return next.players == 0;
    }
  }
  return false;
}

}  // namespace

std::optional<std::size_t> Framer::find_next_game(std::string_view text, bool complete) {
  const std::string_view safe =
      text.substr(0, complete ? text.size() : text.size() - std::min(text.size(), kLookahead));
  if (scanned_ == 0 && !safe.empty() && find_bare_start(text.substr(0, kLookahead)) != kNowhere) {
    started_ = is_bare_ = true;
    depth_ = 1;
  }
  while (scanned_ < safe.size()) {
    const std::size_t open = std::min(safe.find('(', scanned_), safe.size());
    const std::string_view before = safe.substr(0, open);
    for (std::size_t at = before.find(')', scanned_); at != kNowhere && depth_ > 0;
         at = before.find(')', at + 1)) {
      if (const std::optional<std::size_t> next = close(text, at)) return next;
    }
    scanned_ = open;
    if (open == safe.size()) break;
    if (opens_next_game(text, open)) return open;
    ++scanned_;
  }
  return std::nullopt;
}

std::size_t Framer::forget(std::string_view text) {
  settle(text, scanned_);
  const std::size_t dropped = scanned_ - std::min(scanned_, kLookahead);
  settled_ = scanned_ -= dropped;
  bracket_ = 0;
  return dropped;
}

bool Framer::opens_next_game(std::string_view text, std::size_t at) {
  if (at > 0 && text[at - 1] == '\x1B') return false;  // ISO-2022-JP returns to ASCII
  const std::string_view ahead = text.substr(at, kLookahead);
  if (depth_ == 0) {
    if (!starts_tree(ahead, 0)) return false;
    if (started_) return true;
    started_ = true;
    depth_ = 1;
    settled_ = at;
    return false;
  }
  const bool textual = is_text(text, at);
  if (!starts_tree(ahead, 0)) {
    // The parser takes a doubled parenthesis for one.
    if (!textual && text::peek(ahead, skip_blanks(ahead, 1)) != '(') ++depth_;
    return false;
  }
  // A root inside a game means that the game was cut off. Players alone may also head a variation, but not
  // in a game that has named its own.
  const Heading heading = read_heading(ahead, 1);
  if (heading.names_format && (!in_value_ || heading.properties >= 2)) {
    // Some editors repeat GM in a variation.
    if (in_value_ || heading.players > 0 || (!heading.has_move && !is_closed_as_variation(ahead)))
      return true;
  }
  // After a header without a parenthesis, the moves may have a pair of their own, and then nothing closes the
  // game.
  if (has_closed_moves_ && depth_ == 1 && !textual && !heading.has_move && heading.properties >= 2 &&
      !is_closed_as_variation(ahead))
    return true;
  if (heading.players == 2) {
    std::string_view head = text.substr(0, std::min(at, kLookahead));
    head = head.substr(0, std::min(head.find("(;", 1 + head.find('(')), head.size()));
    const bool cut_in_root = in_value_ || text::is_letter(text[at - 1]);
    if (cut_in_root || (depth_ == 1 && text::contains(head, "PB[") && text::contains(head, "PW[")))
      return true;
  }
  if (!textual) ++depth_;
  return false;
}

// Returns where the next game begins, if one follows without a parenthesis of its own.
std::optional<std::size_t> Framer::close(std::string_view text, std::size_t at) {
  if (is_text(text, at)) return std::nullopt;
  const std::string_view ahead = text.substr(at, kLookahead);
  const bool closes_moves = is_bare_ && depth_ == 2;
  has_closed_moves_ |= closes_moves;
  if (const std::size_t next = skip_blanks(ahead, 1);
      (depth_ == 1 || closes_moves) && starts_bare_root(ahead, next))
    return at + next;
  if (depth_ > 1 || !sequence_goes_on(ahead, 0)) --depth_;
  return std::nullopt;
}

// A parenthesis is text if a value is open before it, or if one closes after it.
bool Framer::is_text(std::string_view text, std::size_t at) {
  settle(text, at);
  if (in_value_) return true;
  const std::string_view near = text.substr(0, at + kLookahead);
  bracket_ = text::skip(near, std::max(bracket_, at), [](char c) { return c != '[' && c != ']'; });
  return text::peek(near, bracket_) == ']';
}

void Framer::settle(std::string_view text, std::size_t at) {
  for (std::size_t back = at; back > settled_; --back) {
    const char c = text[back - 1];
    if (c != '[' && c != ']') continue;
    in_value_ = c == '[' || is_escaped(text, back - 1);
    break;
  }
  settled_ = at;
}

}  // namespace sgfkit::syntax
