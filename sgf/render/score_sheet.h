// A count as a referee would write it down: the board after the added moves, and the sum that goes with it.
#pragma once

#include <string>
#include <vector>

#include "sgf/render/diagram.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::sgf {

struct SheetLine {
  std::string_view name;  ///< For JSON.
  std::string_view label;
  go::PerColor<go::Amount> points;
};

/// Every line, the total last. The captures include those of any added moves.
std::vector<SheetLine> sheet_lines(const go::Score& score);

class ScoreSheet {
 public:
  /// `last` is the game's last position. The ending must outlive the sheet.
  ScoreSheet(const go::Board& last, const go::Ending& ending);

  /// The lines that say something: the territory, the total, and those that are not zero.
  std::vector<SheetLine> lines() const;

  /// Those lines as a table.
  std::string text() const;

  /// The added moves are numbered stones, and the stones that they captured are gone.
  Diagram diagram() const;

  struct Note {
    std::string heading;
    std::string text;
  };

  /// What the diagram leaves to say: the added moves, and what the count hangs on.
  std::vector<Note> notes() const;

 private:
  std::string describe_added_moves() const;

  const go::Ending& ending_;
  go::Board board_;
  std::vector<std::vector<go::Point>> captured_;  // by each added move
};

/// "if Black need not defend at C3: B+0.5"
std::string describe_doubt(const go::Doubt& doubt, const go::Ending& ending, go::Size size);

/// "B+3.5", for another margin than the ending's own.
std::string describe_margin(go::Amount margin, const go::Ending& ending);

}  // namespace sgfkit::sgf
