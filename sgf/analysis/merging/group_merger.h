// Merges the groups of a CopyFinder, with the records kept out of memory.
#pragma once

#include <unordered_map>

#include "sgf/analysis/common/spool.h"
#include "sgf/analysis/copies/copy_group.h"
#include "sgf/analysis/merging/merger.h"

namespace sgfkit::sgf {

/// For each record of a group. Empty for those that are not to be merged: the first, the master's, and other
/// games.
using Contributions = std::vector<std::optional<Contribution>>;

class GroupMerger {
 public:
  GroupMerger(std::unique_ptr<Spool> spool, const Limits& limits)
      : spool_(std::move(spool)), limits_(limits) {}

  /// For each game of each group, by its number in the finder, what text_to_merge() gives.
  void add(std::size_t number, std::string_view text);

  Contributions merge(const CopyGroup& group);

  /// Whether the game is kept, and has gained anything.
  bool has_changed(std::size_t number) const { return merged_.contains(number); }
  std::string merged_text(std::size_t number) const { return read(merged_.at(number)); }
  std::size_t changed() const { return merged_.size(); }

 private:
  struct Place {
    std::uint64_t offset = 0;
    std::size_t size = 0;
  };

  Place write(std::string_view text);
  std::string read(Place place) const { return spool_->read(place.offset, place.size); }

  std::unique_ptr<Spool> spool_;
  std::uint64_t written_ = 0;
  Limits limits_;
  std::unordered_map<std::size_t, Place> texts_;
  std::unordered_map<std::size_t, Place> merged_;
};

}  // namespace sgfkit::sgf
