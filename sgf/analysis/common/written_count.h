// How a record holds a count: in TB, TW and XF, and the prisoners of a board that is set up in XP.
// docs/formats.md describes them.
#pragma once

#include <optional>
#include <string>

#include "libgo/referee/known_count.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct WrittenCount {
  go::KnownCount count;
  bool is_ruled = false;       ///< A person has vouched for it.
  bool is_unfinished = false;  ///< Of a ruled count: the game was not over, whatever the method.
  std::string unread{};        ///< An entry that is not understood. Then the rest is not to be used.
};

/// Empty unless there is an XF after the last move.
std::optional<WrittenCount> read_written_count(const Record& record);

/// The edits that put a count after the last move, in place of any marks. None if it stands there already.
std::vector<Edit> write_count(const Record& record, const go::Ending& ending, bool is_ruled);

/// The edits that move the marks after the last move into XO, with any XF.
std::vector<Edit> remove_count(const Record& record);

inline constexpr std::string_view kPrisonersName = "XP";
inline constexpr int kMostPrisoners = 9999;

/// "9,2" or "9:2": those taken by Black, then by White.
std::optional<go::PerColor<int>> parse_prisoners(std::string_view text);
std::string prisoners_text(go::PerColor<int> prisoners);

/// Without any brackets; empty if the record has none.
std::string_view written_prisoners(const Record& record);

/// "B:C3" or "w:pd".
std::optional<go::Move> parse_added_move(std::string_view text, go::Size size);
std::string added_move_text(go::Move move);

}  // namespace sgfkit::sgf
