#include "sgf/text/fold.h"

#include <utf8proc.h>
#include <memory>

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::text {

std::string fold(std::string_view utf8) {
  if (is_ascii(utf8)) return lower(utf8);
  utf8proc_uint8_t* folded = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                             std::ssize(utf8), &folded, options);
  const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
  return size < 0 ? std::string(utf8) : std::string(folded, folded + size);
}

}  // namespace sgfkit::text
