// What is kept of a game for finding its copies.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "sgf/analysis/common/game_name.h"
#include "sgf/analysis/copies/copy_details.h"
#include "sgf/analysis/filter/aliases.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// What copies may disagree on. All but the last are headers.
enum ComparedField : std::uint8_t {
  kBlack,
  kWhite,
  kDate,
  kKomi,
  kHandicap,
  kResult,
  kWinner,
  kMainLine,
  kComparedFields
};

inline constexpr std::array kGravestFirst{kWinner,   kMainLine, kResult, kKomi,
                                          kHandicap, kDate,     kBlack,  kWhite};

struct Fingerprint : CopyDetails {
  Fingerprint() = default;
  Fingerprint(const Record& record, const Aliases& aliases);

  /// A compact form for this run alone, and its inverse.
  std::string pack() const;
  static Fingerprint unpack(std::string_view bytes);

  /// Handicap stones alone, or a stone or two, are no position of their own.
  bool is_problem() const;

  GameName name;
  go::Size size;
  std::vector<go::Move> setup;
  std::vector<go::Move> moves;                ///< Without passes.
  std::array<std::string, kMainLine> fields;  ///< In SGF's forms; empty where unknown.
  std::string rules;                          ///< Empty unless they are stated.
};

/// A record with fewer moves may be no more than a shared opening.
std::size_t telling_length(go::Size size);

/// Hashes of which copies nearly always share one, however they are turned. The first stands for the whole
/// game; each other for a stretch of it in either colours, and is 0 if the game is too short.
using SearchKeys = std::array<std::uint64_t, 5>;
SearchKeys search_keys(const Fingerprint& game);

}  // namespace sgfkit::sgf
