// What a node's values mean on the board.
#pragma once

#include <vector>

#include "sgf/document/coordinates.h"
#include "sgf/record/findings.h"

namespace sgfkit::sgf {

/// The player of a B or W property; None for any other.
constexpr go::Color mover(syntax::Key key) {
  if (key > syntax::key("Z")) return go::Color::None;
  return static_cast<go::Color>(static_cast<int>(key == syntax::key("B")) +
                                2 * static_cast<int>(key == syntax::key("W")));
}

constexpr bool is_setup(syntax::Key key) {
  return key == syntax::key("AB") || key == syntax::key("AW") || key == syntax::key("AE");
}

/// The net effect of a node's AB, AW and AE. Points that are unreadable or off the board are left out, and
/// reported with `severity`.
std::vector<go::Placement> read_setup(const syntax::Tree& tree, std::size_t node, go::Size size,
                                      Severity severity, Findings& findings);

}  // namespace sgfkit::sgf
