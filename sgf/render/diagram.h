// A board with marks, and how it looks in a terminal.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "sgf/render/style.h"
#include "sgfkit/go/board.h"

namespace sgfkit::sgf {

/// The point under a Dead stone is the captor's; that under a Prisoner does not count.
enum class Mark : std::uint8_t { Dead, Prisoner, BlackPoint, WhitePoint };

struct Diagram {
  go::Board board;
  std::optional<go::Point> focus{};  ///< The last move, or the fault.
  std::map<go::Point, Mark> marks{};
  std::map<go::Point, std::string> labels{};  ///< A terminal shows the first character.
  std::map<go::Point, double> heat{};         ///< From 0 to 1. Only SVG shows it.
  std::set<go::Point> unsettled{};
  std::map<go::Point, int> numbers{};  ///< On stones.
};

/// X and O are stones, x and o dead ones, b and w territory. What is unsettled is # and @ for living stones,
/// B and W for territory, and ? for other points. The focus is in parentheses. With numbers, each point takes
/// three columns.
std::string draw_text(const Diagram& diagram, const Style& style);

}  // namespace sgfkit::sgf
