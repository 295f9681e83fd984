// What the spelling of a name tells about its player.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::sgf {

/// "Black", "?", "unknown" and the like, which stand for nobody.
bool is_placeholder(std::string_view name);

/// "Ada & Bo".
bool is_team(std::string_view name);

/// One bit, for the script that the name is in. A name with Chinese characters and Latin letters is Chinese.
std::uint8_t script_of(std::string_view name);

/// The parts of a name in small letters, and Latin ones without accents. Spaces, hyphens and commas divide
/// them.
std::vector<std::string> parts_of(std::string_view name);

/// Whether about a third of their pairs of letters are the same, as in two ways to write one name.
bool are_alike(std::string_view one, std::string_view other);

/// Two names that share one of these are one name, spelt in two ways: "HAN Min-Seo" and "Minseo Han".
std::vector<std::string> spelling_keys(std::string_view name);

}  // namespace sgfkit::sgf
