// Groups the copies among any number of games, without comparing all pairs.
#pragma once

#include <cstdio>
#include <deque>
#include <functional>
#include <memory>

#include "tools/dedupe/fingerprint.h"

namespace sgfkit::tools {

/// A game on its way from a worker to the finder.
struct Submission {
  Submission(const sgf::Record& record, const Filter& filter) : Submission(Dossier(record, filter)) {}
  explicit Submission(const Dossier& game)
      : keys(search_keys(game)), moves(game.moves.size()), packed(game.pack()) {}

  SearchKeys keys;
  std::size_t moves;
  std::string packed;
};

/// The most complete game comes first: the most moves, then the most headers, then the longest text.
struct CopyGroup {
  std::vector<std::size_t> numbers;  ///< In the order in which the games were added, from 0.
  std::vector<Dossier> games;
  std::vector<Relation> relations;  ///< To the first.
  std::vector<bool> adds_study;     ///< Whether a copy has variations or comments that those before it lack.
  std::vector<std::size_t> conflicts;
};

/// Memory holds a few hashes of each game. The rest lies in a temporary file, and is read for likely pairs
/// only.
class CopyFinder {
 public:
  /// This and all else may throw WriteError.
  CopyFinder();

  void add(const Submission& game);
  std::size_t size() const { return entries_.size(); }

  /// Once, after the last add(). The groups come in the order of their earliest games.
  void for_each_group(const std::function<void(const CopyGroup&)>& take);

  /// The same, but only says for each game whether it is a copy that is not to be kept.
  std::vector<bool> find_surplus();

 private:
  struct Entry {
    SearchKeys keys;
    std::uint64_t end = 0;  // of its dossier in the file
    std::uint32_t moves = 0;
    std::uint32_t parent = 0;  // towards the longest game of its group
  };

  Dossier load(std::size_t number) const;
  std::uint32_t root(std::uint32_t number);
  void link_by_key(std::size_t key);
  void link_bucket(std::span<const std::uint32_t> bucket);
  CopyGroup describe(std::vector<std::size_t> numbers) const;

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::deque<Entry> entries_;
};

}  // namespace sgfkit::tools
