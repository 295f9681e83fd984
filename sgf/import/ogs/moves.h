// The forms in which OGS writes moves and lists of points.
#pragma once

#include "sgf/import/ogs/fields.h"
#include "sgfkit/go/types.h"

namespace sgfkit::foreign::ogs {

struct Move {
  go::Point point = go::kPass;
  std::int64_t time = -1;             ///< In milliseconds; negative if it is unknown.
  std::optional<go::Color> edited{};  ///< The point was set to this, and nobody moved.
};

struct Moves {
  std::vector<Move> read;
  std::string unread{};  ///< The entry at which the reading stopped, if it did.
};

/// A list of [x, y, time, colour, more], a list of objects, or pairs of letters in one text.
Moves read_moves(const Value& moves);

}  // namespace sgfkit::foreign::ogs
