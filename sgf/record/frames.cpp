#include "sgf/record/record.h"

#include "sgf/import/import.h"
#include "sgf/syntax/framer.h"
#include "sgf/text/convert.h"

namespace sgfkit::sgf {

void for_each_frame(const Source& source, std::string_view bytes,
                    const std::function<void(const Frame&)>& take) {
  Frame frame{.source = &source, .wide_encoding = text::detect_wide_encoding(bytes)};
  std::string narrowed;
  if (!frame.wide_encoding.empty()) {
    text::decode(bytes, std::string(frame.wide_encoding), narrowed);
    bytes = narrowed;
  }
  const bool is_sgf = foreign::detect_format(bytes) == foreign::Format::Sgf;
  for (;; ++frame.number) {
    const std::optional<std::size_t> next =
        is_sgf ? syntax::Framer().find_next_game(bytes, true) : std::nullopt;
    frame.bytes = bytes.substr(0, next.value_or(bytes.size()));
    frame.is_last = !next;
    take(frame);
    if (!next) return;
    frame.start.advance(frame.bytes);
    bytes.remove_prefix(*next);
  }
}

}  // namespace sgfkit::sgf
