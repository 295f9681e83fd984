// In CP932, GBK and Big5 a character can end in the byte of \ or ]. Most programs write such a character as
// it is. MultiGo and others escape that byte, as if it stood alone.
#pragma once

#include <string>
#include <string_view>

namespace sgfkit::syntax {

/// A game's bytes without those escapes. Empty if it has none, or if some such character shows that its
/// writer did not escape them.
std::string unescape_trail_bytes(std::string_view bytes, std::string_view encoding);

/// The inverse.
std::string escape_trail_bytes(std::string_view bytes, std::string_view encoding);

}  // namespace sgfkit::syntax
