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

/// The headers on which copies may disagree.
enum ComparedField : std::uint8_t {
  kBlack,
  kWhite,
  kDate,
  kKomi,
  kHandicap,
  kResult,
  kWinner,
  kComparedFields
};

struct Fingerprint : CopyDetails {
  Fingerprint() = default;
  Fingerprint(const Record& record, const Aliases& aliases);

  /// A compact form for this run alone, and its inverse.
  std::string pack() const;
  static Fingerprint unpack(std::string_view bytes);

  GameName name;
  go::Size size;
  std::vector<go::Move> setup;
  std::vector<go::Move> moves;                      ///< Without passes.
  std::array<std::string, kComparedFields> fields;  ///< In SGF's forms; empty where unknown.
  std::string rules;                                ///< Empty unless they are stated.
};

/// Hashes of which copies nearly always share one, however they are turned. The first stands for the whole
/// game; each other for a stretch of it, and is 0 if the game is too short.
using SearchKeys = std::array<std::uint64_t, 5>;
SearchKeys search_keys(const Fingerprint& game);

/// Longer is for a copy of which the record that is kept is the beginning.
enum class Relation : std::uint8_t { Keep, Identical, Turned, Cut, Near, Unrelated, Longer };

/// Whether the headers of two records with the same moves say that they are two games. The shorter they are,
/// the less that takes; other players and another result always do.
bool may_be_other_games(const Fingerprint& one, const Fingerprint& other);

/// What `copy` is to `original`, which must have at least as many moves.
Relation relate(const Fingerprint& copy, const Fingerprint& original);

/// Two of the games that differ on a field, the earlier first. A value that a game lacks, or gives less
/// exactly, is no conflict.
std::optional<std::pair<std::size_t, std::size_t>> find_disagreement(const std::vector<Fingerprint>& games,
                                                                     std::size_t field);

/// The fields on which some of the games disagree.
std::vector<std::size_t> find_conflicts(const std::vector<Fingerprint>& games);

}  // namespace sgfkit::sgf
