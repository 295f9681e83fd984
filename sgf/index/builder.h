// Makes an index from a run over its sources, and takes what is unchanged from an earlier one.
#pragma once

#include <deque>
#include <mutex>

#include "sgf/index/sources.h"

namespace sgfkit::sgf {

class IndexBuilder {
 public:
  /// `contents` says what is being read, and how. `earlier` may be null, and is used only if it was read in
  /// the same way.
  IndexBuilder(std::function<void(std::string_view bytes)> write, IndexContents contents,
               const IndexFile* earlier);

  /// For PipelineOptions::should_visit. It may run beside add().
  bool visit(const std::string& path);

  /// In the order of the input. Both throw ReadError if the earlier index is damaged.
  void add(IndexEntry entry);
  const IndexContents& finish();

  /// From the earlier index.
  std::uint64_t kept_games() const { return kept_games_; }

 private:
  /// Games of the earlier index, numbered with 1,024 to a block.
  struct Range {
    std::uint64_t origin = 0;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
  };
  struct Visit {
    std::size_t number = 0;
    std::uint64_t origin = 0;
    std::optional<Range> kept{};
  };

  void list_earlier();
  std::uint64_t after(std::uint64_t game) const;
  void watch(const std::string& path, const Stamp& stamp);
  std::uint64_t catch_up(std::size_t visit);
  void copy(const Range& range);

  IndexWriter writer_;
  const IndexFile* earlier_;
  std::deque<Range> ranges_;  // sorted by origin
  std::optional<IndexBlock> open_block_;
  std::size_t open_number_ = 0;
  std::uint64_t kept_games_ = 0;

  // Only visit() touches these.
  std::vector<IndexContents::SourceStamp> watched_;
  std::vector<std::pair<std::size_t, FileIdentity>> open_folders_;  // in watched_
  std::size_t visits_ = 0;
  std::uint64_t files_ = 0;
  std::uint64_t first_inode_ = 0;
  std::uint64_t last_change_ = 0;
  std::uint64_t last_known_change_ = 0;  // by the earlier index

  std::mutex mutex_;
  std::deque<Visit> pending_;
};

}  // namespace sgfkit::sgf
