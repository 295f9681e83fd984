// Positions that a playable record passes through.
#pragma once

#include <optional>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The main line after a number of moves, with any setup that comes before the next.
go::Game game_after(const Record& record, int moves);

/// The board just before the move at an offset of a playable record's text, in whichever variation.
go::Board board_before(const Record& record, std::size_t offset);

/// The last node that has some property, among those that show the last position. An empty TB or TW is none.
std::optional<std::size_t> last_node_with(const Record& record, bool (*is_wanted)(syntax::Key));

/// The points of the board in a node's TB and TW.
go::PerColor<std::vector<go::Point>> territory_marks(const Record& record, std::size_t node);

/// The stones that lie in the other player's territory, sorted.
std::vector<go::Point> stones_under(const go::PerColor<std::vector<go::Point>>& marks,
                                    const go::Board& board);

/// Whether TB and TW mark no stone and under half of the territory that then is left, and so are nobody's
/// count.
bool has_stray_marks(const Record& record);

/// The dead stones that TB and TW mark after the last move. Empty if there are no such marks.
std::optional<std::vector<go::Point>> marked_dead(const Record& record);

/// Whether a diagnostic is an illegal move of the main line.
bool is_illegal_move(const Record& record, const Diagnostic& diagnostic);

}  // namespace sgfkit::sgf
