// A board with marks, and how it looks in a terminal.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "sgf/render/style.h"
#include "sgfkit/go/board.h"

namespace sgfkit::sgf {

enum class Mark : std::uint8_t { Dead, BlackPoint, WhitePoint, Unsettled };

struct Diagram {
  go::Board board;
  std::optional<go::Point> focus{};  ///< The last move, or the fault.
  std::map<go::Point, Mark> marks{};
  std::map<go::Point, std::string> labels{};  ///< A terminal shows the first character.
  std::map<go::Point, double> heat{};         ///< From 0 to 1. Only SVG shows it.
};

/// X and O are stones, x and o dead ones, b and w territory, ? unsettled points, # and @ unsettled stones.
/// The focus is in parentheses.
std::string draw_text(const Diagram& diagram, const Style& style);

}  // namespace sgfkit::sgf
