#pragma once

#include "tests/support/diagrams.h"

namespace sgfkit::testing {

/// A finished game in which Black leads by 9 on the board, however it is counted.
inline std::string nine_point_lead(const std::string& header, const std::string& more_passes = "") {
  const Picture picture(R"(. . . . X O . . .
                           . X . . X O . O .
                           . . . . X O . . .
                           . o . . X O . . .
                           X X X X X O O O O
                           . . . . X O . . .
                           . X . . X O . O .
                           . . . . X O . . .
                           . . . . X O . . .)");
  return "(;" + picture.sgf() + header + "\n;B[];W[]" + more_passes + ")\n";
}

}  // namespace sgfkit::testing
