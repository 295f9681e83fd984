// What of a record may go on a website.
#pragma once

#include <map>
#include <string>

#include "sgf/analysis/filter/aliases.h"

namespace sgfkit::sgf {

/// What the explorer takes, from a drop or from `publish`.
inline constexpr std::size_t kMostExploredGames = 200'000;
inline constexpr std::size_t kMostExploredBytes = std::size_t{256} << 20U;

/// What has been left out of some records.
struct Withheld {
  void merge(const Withheld& other);

  std::size_t comments = 0;  ///< Also the names of games and nodes, labels, and the annotator.
  std::map<std::string, std::size_t> properties{};  ///< All others, with the number of records that had each.
};

/// The repaired record with only those properties that are known to be about the game. It is empty if the
/// repairs fail. The record must be playable, and have been read with its repairs.
std::string public_record(const Record& record, const ReadOptions& reading, const Aliases& aliases,
                          bool keeps_comments, Withheld& withheld);

}  // namespace sgfkit::sgf
