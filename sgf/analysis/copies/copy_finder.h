// Groups the copies among any number of games, without comparing all pairs.
#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <memory>
#include <numeric>

#include "sgf/analysis/common/spool.h"
#include "sgf/analysis/copies/fingerprint.h"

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

/// What makes one record better than another, the weightiest first.
enum class KeepReason : std::uint8_t {
  Master,
  Whole,  ///< It is not cut short by more than a few moves.
  Legal,
  Readable,
  Event,
  Headers,
  Moves,
  Text,
  None,  ///< It only came first.
};

/// The best record comes first.
struct CopyGroup {
  std::vector<std::size_t> numbers;  ///< In the order in which the games were added, from 0.
  std::vector<Fingerprint> games;
  std::vector<Relation> relations;  ///< To the first.
  std::vector<bool> adds_study;     ///< Whether a copy has variations or comments that those before it lack.
  std::vector<bool> may_be_other;   ///< Whether by its headers it is another game than all that are kept.
  std::vector<std::size_t> conflicts;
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
  std::array<std::size_t, static_cast<std::size_t>(Relation::Longer) + 1> relations{};
  std::array<std::size_t, kComparedFields> conflicts{};  ///< Groups, by field.

  void add(const CopyGroup& group);
  std::size_t copies() const {
    return std::accumulate(relations.begin() + 1, relations.end(), std::size_t{0});
  }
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

  /// Once, after the last add(). The groups come in the order of their earliest games.
  void for_each_group(const std::function<void(const CopyGroup&)>& take);

  /// The same, but only says for each game whether it is a copy that is not to be kept.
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
  CopyGroup describe(std::vector<std::size_t> numbers) const;

  std::unique_ptr<Spool> spool_;
  std::deque<Entry> entries_;
  std::size_t masters_ = 0;
};

}  // namespace sgfkit::sgf
