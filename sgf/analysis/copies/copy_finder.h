// Groups the copies among any number of games, without comparing all pairs.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "sgf/analysis/common/spool.h"
#include "sgf/analysis/copies/copy_group.h"

namespace sgfkit::sgf {

/// A game on its way from a worker to the finder.
struct PackedFingerprint {
  PackedFingerprint(const Record& record, const Aliases& aliases)
      : PackedFingerprint(Fingerprint(record, aliases)) {}
  explicit PackedFingerprint(const Fingerprint& game)
      : keys(search_keys(game)), moves(game.moves.size()), packed(game.pack()) {}

  SearchKeys keys;
  std::size_t moves;
  std::string packed;
};

/// The finder itself holds a few hashes of each game. The rest lies in its spool, and is read for likely
/// pairs only.
class CopyFinder {
 public:
  explicit CopyFinder(std::unique_ptr<Spool> spool = std::make_unique<MemorySpool>())
      : spool_(std::move(spool)) {}

  void add(const PackedFingerprint& game);
  /// The games so far are a master collection: one of them is kept before any other, and groups of them alone
  /// are not reported.
  void end_master() { masters_ = size(); }

  std::size_t size() const { return entries_.size(); }

  /// After the last add(), as are the next two. The groups come in the order of their earliest games. For
  /// `is_thorough`, see compare_moves().
  void for_each_group(const std::function<void(const CopyGroup&)>& take, bool is_thorough = false);

  /// For each game, whether it is in a group.
  std::vector<bool> find_members();

  /// For each game, whether it is a copy that is not to be kept.
  std::vector<bool> find_surplus();

 private:
  struct Entry {
    SearchKeys keys;
    std::uint64_t end = 0;  // of its fingerprint in the spool
    std::uint32_t moves = 0;
    std::uint32_t parent = 0;  // towards the longest game of its group
  };

  Fingerprint load(std::size_t number) const;
  std::uint32_t root(std::uint32_t number);
  void link_by_key(std::size_t key);
  void link_bucket(std::span<const std::uint32_t> bucket);
  void for_each_list(const std::function<void(std::vector<std::size_t>)>& take);

  std::unique_ptr<Spool> spool_;
  std::deque<Entry> entries_;
  std::size_t masters_ = 0;
  bool is_linked_ = false;
};

}  // namespace sgfkit::sgf
