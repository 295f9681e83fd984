// Text for people.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sgfkit/go/types.h"

namespace sgfkit::tools {

/// Any bytes as valid UTF-8 that a terminal only shows: control characters, those that reorder text, and
/// invalid bytes become escapes such as \x1b.
std::string printable(std::string_view bytes);

/// The columns that printable text takes in a terminal.
std::size_t display_width(std::string_view text);

/// Printable text cut to a width, with … where something is left out.
std::string shorten(std::string_view text, std::size_t width);

/// "69,568".
std::string with_commas(std::uint64_t number);

/// "1 game", "69,568 games".
std::string counted(std::uint64_t number, std::string_view noun);

/// "19x19".
std::string size_name(go::Size size);

/// "Q16 D4".
std::string point_names(std::span<const go::Point> points, go::Size size);

}  // namespace sgfkit::tools
