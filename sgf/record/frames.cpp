#include "sgf/record/record.h"

#include "sgf/import/import.h"
#include "sgf/record/file_names.h"
#include "sgf/record/game_framer.h"
#include "sgf/text/convert.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {

GameFramer::GameFramer(std::string_view file_name, std::string_view head) {
  const foreign::Format format = foreign::detect_format(head);
  // A piece of a dump may begin in the middle of a line.
  const bool is_piece = format == foreign::Format::Sgf && !head.starts_with('(') &&
                        classify(file_name) == FileKind::Json && text::contains(head, "\":");
  if (format == foreign::Format::Ogs || is_piece) {
    framer_.emplace<foreign::JsonFramer>(head);
  } else if (format == foreign::Format::Sgf) {
    framer_.emplace<syntax::Framer>();
  }
}

std::optional<std::size_t> GameFramer::find_next_game(std::string_view text, bool complete) {
  if (auto* const sgf = std::get_if<syntax::Framer>(&framer_)) return sgf->find_next_game(text, complete);
  auto* const json = std::get_if<foreign::JsonFramer>(&framer_);
  return json != nullptr ? json->find_next_game(text) : std::nullopt;
}

std::size_t GameFramer::forget(std::string_view text) {
  if (auto* const sgf = std::get_if<syntax::Framer>(&framer_)) return sgf->forget(text);
  auto* const json = std::get_if<foreign::JsonFramer>(&framer_);
  return json != nullptr ? json->forget() : text.size();
}

void for_each_frame(const Source& source, std::string_view bytes,
                    const std::function<void(const Frame&)>& take) {
  Frame frame{.source = &source, .wide_encoding = text::detect_wide_encoding(bytes)};
  std::string narrowed;
  if (!frame.wide_encoding.empty()) {
    text::decode(bytes, std::string(frame.wide_encoding), narrowed);
    bytes = narrowed;
  }
  const GameFramer unused(source.name, bytes);
  frame.is_json = unused.is_json();
  for (;; ++frame.number) {
    const std::optional<std::size_t> next = GameFramer(unused).find_next_game(bytes, true);
    frame.bytes = bytes.substr(0, next.value_or(bytes.size()));
    frame.is_last = !next;
    take(frame);
    if (!next) return;
    frame.start.advance(frame.bytes);
    bytes.remove_prefix(*next);
  }
}

}  // namespace sgfkit::sgf
