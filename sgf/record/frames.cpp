#include "sgf/record/frames.h"

#include "sgf/syntax/framer.h"

namespace sgfkit::sgf {

void for_each_frame(const Source& source, std::string_view bytes,
                    const std::function<void(const Frame&)>& take) {
  for (Frame frame{.source = &source};; ++frame.number) {
    const std::optional<std::size_t> next = syntax::Framer().find_next_game(bytes, true);
    frame.bytes = bytes.substr(0, next.value_or(bytes.size()));
    frame.is_last = !next;
    take(frame);
    if (!next) return;
    frame.start.advance(frame.bytes);
    bytes.remove_prefix(*next);
  }
}

}  // namespace sgfkit::sgf
