#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The same in all eight orientations: a move's distances from the edges, and from the move before.
std::uint64_t move_token(go::Move move, go::Point previous, go::Size size);

/// As a conversion between encodings leaves them.
bool has_lost_characters(std::string_view value);

/// What tells copies apart beyond their moves and the headers that they may disagree on.
struct CopyDetails {
  CopyDetails() = default;
  explicit CopyDetails(const Record& record);

  /// In a form that indexes store, and back. Throws DamageError.
  std::string pack() const;
  static CopyDetails unpack(std::string_view bytes);

  std::size_t text_size = 0;
  std::vector<std::uint64_t>
      study;            ///< A hash for each node of a variation, each mark, and each comment on a move.
  std::string headers;  ///< The name of each property of the game information that has a value, and a space.
  bool has_errors = false;
  bool is_garbled = false;    ///< Its text has broken characters, or its encoding is in doubt.
  bool white_starts = false;  ///< Of a record without moves.
};

}  // namespace sgfkit::sgf
