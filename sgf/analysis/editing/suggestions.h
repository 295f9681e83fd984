// Which mistake of the recorder would explain the illegal moves of a game.
#pragma once

#include "sgf/analysis/editing/main_line.h"

namespace sgfkit::sgf {

struct Suggestion {
  enum class Kind : std::uint8_t {
    Neighbour,   ///< The move was on a point beside the recorded one.
    Transposed,  ///< Its two coordinates are swapped.
    Swapped,     ///< Two moves have each other's points.
    LeftOut,     ///< A pair of moves is missing. A pass stands for one whose point cannot be known.
    Copy,        ///< A sound copy has these moves.
    Twice,       ///< A move or a pair of moves is written down again.
    Elsewhere,   ///< The illegal move was on any other point.
  };

  Kind kind{};
  std::vector<MoveChange> changes{};
  double probability = 0;  ///< If one of the mistakes that were tried is the right one.
};

/// Whether the game was declared void on its last move, a forbidden one, so that the record is right.
bool ends_with_its_fault(const Record& record);

/// Takes out the illegal moves that only follow from the first: all if one mistake explains them, and else
/// those that come soon after each other.
std::vector<Diagnostic> take_consequences(const Record& record, std::vector<Diagnostic>& diagnostics);

/// The likeliest first, down to one chance in a thousand; none for a legal main line. `copies` are legal
/// records of the same game.
std::vector<Suggestion> suggest_corrections(const Record& record, std::span<const MainLine> copies = {});

}  // namespace sgfkit::sgf
