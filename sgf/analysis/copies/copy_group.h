// The records of one game: which is the best, and where they disagree.
#pragma once

#include <numeric>

#include "sgf/analysis/copies/relation.h"
#include "sgf/analysis/copies/true_moves.h"

namespace sgfkit::sgf {

/// A game is compared with no more others than this, where many share an opening or differ in their moves.
inline constexpr std::size_t kMostRivals = 8;

/// What makes one record better than another, the weightiest first.
enum class KeepReason : std::uint8_t {
  Master,
  Whole,  ///< It is not cut short by more than a few moves.
  Legal,
  Colors,     ///< Black has the first move, or the handicap.
  TrueMoves,  ///< Its moves are the likelier. If only a little, that counts after the headers.
  Readable,
  Event,
  Headers,
  Moves,
  Text,
  None,  ///< It only came first.
};

/// The best record comes first.
struct CopyGroup {
  CopyGroup() = default;

  /// The numbers ascend, and those below `master_games` are the master's. For `is_thorough`, see
  /// compare_moves().
  CopyGroup(std::vector<std::size_t> members, std::vector<Fingerprint> fingerprints, std::size_t master_games,
            bool is_thorough);

  std::vector<std::size_t> numbers;  ///< In the order in which the games were added, from 0.
  std::vector<Fingerprint> games;    ///< In the colours of the first.
  std::vector<Relation> relations;   ///< To the first.
  std::vector<bool> swaps_colors;
  std::vector<MoveConflict> move_conflicts;  ///< With the first.
  std::vector<bool> adds_study;    ///< Whether a copy has variations or comments that those before it lack.
  std::vector<bool> may_be_other;  ///< Whether by its headers it is another game than all that are kept.
  std::vector<ComparedField> conflicts;       ///< The gravest first.
  KeepReason keep_reason = KeepReason::None;  ///< Of the first, over the next best.
  std::size_t masters = 0;                    ///< So many at the start are the master's.

  /// Whether a record need not be kept.
  bool is_surplus(std::size_t index) const {
    return index >= std::max<std::size_t>(masters, 1) && !may_be_other[index] &&
           (masters > 0 || !adds_study[index]);
  }

  /// The properties of the game information that a record has, and the first lacks.
  std::vector<std::string_view> extra_headers(std::size_t index) const;
};

/// How many copies there are, of which kinds.
struct CopyCounts {
  std::size_t groups = 0;
  std::array<std::size_t, static_cast<std::size_t>(Relation::Swapped) + 1> relations{};
  std::array<std::size_t, kComparedFields> conflicts{};  ///< Groups, by field.

  void add(const CopyGroup& group);
  std::size_t copies() const {
    return std::accumulate(relations.begin() + 1, relations.end(), std::size_t{0});
  }
};

}  // namespace sgfkit::sgf
