#pragma once

#include <string>
#include <string_view>

namespace sgfkit::sgf {

/// Colours text for a terminal, or leaves it alone.
struct Style {
  enum class Ink : unsigned char { Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

  bool has_color = false;

  std::string paint(Ink ink, std::string_view text) const {
    if (!has_color) return std::string(text);
    return "\x1B[" + std::to_string(static_cast<int>(ink)) + 'm' + std::string(text) + "\x1B[0m";
  }
};

}  // namespace sgfkit::sgf
