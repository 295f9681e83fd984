#include "sgf/text/fold.h"

#include <utf8proc.h>

#include <memory>

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::text {
namespace {

std::string map_characters(std::string_view utf8, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &mapped,
                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(utf8) : std::string(mapped, mapped + size);
}

}  // namespace

std::string fold(std::string_view utf8) {
  return is_ascii(utf8) ? lower(utf8)
                        : map_characters(utf8, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::string compose(std::string_view utf8) {
  return is_ascii(utf8) ? std::string(utf8) : map_characters(utf8, UTF8PROC_COMPOSE);
}

std::string without_accents(std::string_view utf8) {
  if (is_ascii(utf8)) return std::string(utf8);
  std::string plain = map_characters(utf8, UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
  // Unicode takes these for letters of their own.
  for (const std::string_view pair :
       split("ß ss,æ ae,Æ Ae,œ oe,Œ Oe,ø o,Ø O,ł l,Ł L,đ d,Đ D,ð d,Ð D,ı i,þ th,Þ Th", ','))
    replace_all(plain, pair.substr(0, 2), pair.substr(3));
  return plain;
}

}  // namespace sgfkit::text
