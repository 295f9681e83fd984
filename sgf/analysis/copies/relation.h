// Whether one record is a copy of another.
#pragma once

#include "sgf/analysis/copies/fingerprint.h"

namespace sgfkit::sgf {

/// Longer is for a copy of which the record that is kept is the beginning, and Swapped for one that has all
/// its moves in the other colours.
enum class Relation : std::uint8_t { Keep, Identical, Turned, Cut, Near, Unrelated, Longer, Swapped };

/// Whether the headers of two records with the same moves say that they are two games. The shorter they are,
/// the less that takes; other players and another result always do.
bool may_be_other_games(const Fingerprint& one, const Fingerprint& other);

/// Of a copy whose stones have the other colours: whether its headers have gone with them, so that its Black
/// is the original's White.
bool has_exchanged_players(const Fingerprint& copy, const Fingerprint& original);

/// Such a copy in the colours of its original, with the headers to match.
Fingerprint swap_colors(Fingerprint copy, const Fingerprint& original);

struct Match {
  Relation relation = Relation::Unrelated;
  bool swaps_colors = false;
};

/// What `copy` is to `original`, which must have at least as many moves.
Match relate(const Fingerprint& copy, const Fingerprint& original);

/// Two of the games that differ on a field, the earlier first. A value that a game lacks, or gives less
/// exactly, is no conflict.
std::optional<std::pair<std::size_t, std::size_t>> find_disagreement(const std::vector<Fingerprint>& games,
                                                                     std::size_t field);

}  // namespace sgfkit::sgf
