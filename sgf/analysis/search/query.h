// A pattern to look for, and where it lies on a board for showing.
#pragma once

#include <map>
#include <mutex>

#include "libgo/block_search.h"
#include "libgo/pattern.h"
#include "sgf/analysis/filter/filter.h"
#include "sgf/document/coordinates.h"
#include "sgf/text/text_file.h"

namespace sgfkit::sgf {

struct Query {
  go::Pattern pattern;
  go::Board board;     ///< The pattern's stones on a whole board.
  go::Point origin;    ///< Where the pattern's top left point lies on that.
  Range<int> moves{};  ///< After which the pattern may first stand.

  /// A part of a position. If it `slides`, it is tied only to the edges that it touches.
  static Query of_region(const go::Board& position, Rectangle region, bool slides);

  /// Shows the pattern on a board of this size, or a larger one if it needs that.
  static Query of_pattern(go::Pattern pattern, go::Size size);

  /// Asks for a move on the board, after those added before. Does nothing if it lies outside the pattern.
  void add_to_order(go::Move move);

  /// Without a stone, it would match every game.
  bool has_stone() const;
};

class Searcher {
 public:
  Searcher(Query query, bool swaps_colors) : query_(std::move(query)), swaps_colors_(swaps_colors) {}

  /// The first match, with its next move on the query's board. Several threads may ask at once.
  std::optional<go::PatternMatch> find(const go::Game& game);

  /// The same for the games of one size in a block of an index. See go::BlockSearch.
  void search(go::Size size, std::string_view games_by_point, const go::GameSet& games,
              const go::GameLoader& load, std::span<std::optional<go::PatternMatch>> matches);

  /// Moves the next move of a match from search() to the query's board, and drops a match outside its moves.
  std::optional<go::PatternMatch> on_board(std::optional<go::PatternMatch> match) const;

  const Query& query() const { return query_; }

 private:
  Query query_;
  bool swaps_colors_;
  std::mutex mutex_;
  std::map<std::pair<int, int>, go::Matcher> matchers_;  // by board size, each made when it is first needed
  std::map<std::pair<int, int>, go::BlockSearch> block_searches_;
};

/// Reads a pattern drawn with X O x o . * and, for edges, | - +. Throws InputError.
go::Pattern read_diagram(const TextFile& file);

}  // namespace sgfkit::sgf
