// The diagrams of Sensei's Library: lines that begin with $$.
#pragma once

#include <string>
#include <vector>

#include "sgfkit/go/board.h"

namespace sgfkit::foreign {

/// Points are on the whole board, where a part of one lies against the edges that it shows.
struct SenseiDiagram {
  struct Mark {
    std::string_view property;  ///< CR, SQ, TR, MA, or LB with a `letter`.
    go::Point point;
    char letter = 0;
  };

  std::string title;
  go::Size board;
  go::Point origin;  ///< The top left point of the part that is shown.
  go::Size shown{0, 0};
  bool has_left = false;
  bool has_right = false;
  bool has_top = false;
  bool has_bottom = false;

  std::vector<go::Placement> stones;
  std::vector<go::Move> moves;  ///< A number that is neither on the board nor in the title is a pass.
  int first_number = 1;
  std::vector<Mark> marks;
  std::vector<go::Point> open;  ///< Drawn as ? or *: anything may be there.

  std::size_t bad_line = 0;  ///< From 1, with `fault`; then the rest is not to be used.
  std::string fault;
  std::size_t next_diagram = 0;  ///< The line at which another begins, or 0.
};

bool looks_like_sensei(std::string_view text);

/// The first diagram of a UTF-8 text.
SenseiDiagram read_sensei(std::string_view text);

}  // namespace sgfkit::foreign
