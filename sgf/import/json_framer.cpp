#include "sgf/import/json_framer.h"

#include <utility>

#include "sgf/import/draft.h"
#include "sgf/text/strings.h"

namespace sgfkit::foreign {
namespace {

bool has_game_on_each_line(std::string_view head) {
  head = text::trim(without_mark(head));
  if (head.starts_with('[') && looks_like_json(head)) return false;
  const std::size_t end = head.find('\n');
  if (end == text::kNowhere) return !text::contains(head, "\r");
  return text::trim(head.substr(0, end)).ends_with('}') || text::trim(head.substr(end)).starts_with('{') ||
         !head.starts_with('{');
}

}  // namespace

bool looks_like_json(std::string_view head) {
  head = without_mark(head);
  std::size_t at = text::skip(head, 0, text::is_space);
  if (text::peek(head, at) == '[') at = text::skip(head, at + 1, text::is_space);
  return text::peek(head, at) == '{' && text::peek(head, text::skip(head, at + 1, text::is_space)) == '"';
}

bool looks_like_ogs(std::string_view head) {
  const auto has = [&](std::string_view field) { return text::contains(head, field); };
  return text::contains_any(head, {R"("black_player_id")", R"("white_player_id")", R"("initial_player")",
                                   R"("gamedata")", R"("free_handicap_placement")"}) ||
         (has(R"("moves")") && has(R"("players")") && has(R"("width")"));
}

JsonFramer::JsonFramer(std::string_view head_of_file)
    : has_lines_(has_game_on_each_line(head_of_file.substr(0, kJsonHead))) {}

std::optional<std::size_t> JsonFramer::find_next_game(std::string_view text) {
  return has_lines_ ? find_next_line(text) : find_next_object(text);
}

std::size_t JsonFramer::forget() { return std::exchange(scanned_, 0); }

std::optional<std::size_t> JsonFramer::find_next_line(std::string_view text) {
  if (!started_) {
    scanned_ = text::skip(text, std::max(scanned_, text.size() - without_mark(text).size()), text::is_space);
    started_ = scanned_ < text.size();
  }
  if (!ended_) {
    scanned_ = std::min(text.find('\n', scanned_), text.size());
    ended_ = scanned_ < text.size();
  }
  scanned_ = text::skip(text, scanned_, text::is_space);
  return scanned_ < text.size() ? std::optional(scanned_) : std::nullopt;
}

std::optional<std::size_t> JsonFramer::find_next_object(std::string_view text) {
  for (; scanned_ < text.size(); ++scanned_) {
    const char c = text[scanned_];
    if (in_string_) {
      in_string_ = c != '\n' && (c != '"' || is_escaped_);
      is_escaped_ = in_string_ && c == '\\' && !is_escaped_;
    } else if (c == '{') {
      if (started_ && depth_ == 0) return scanned_;
      started_ = true;
      ++depth_;
    } else {
      depth_ -= c == '}' && depth_ > 0 ? 1 : 0;
      in_string_ = c == '"';
    }
  }
  return std::nullopt;
}

}  // namespace sgfkit::foreign
