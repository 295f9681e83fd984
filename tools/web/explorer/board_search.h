// One search of the explorer, made a few blocks at a time. The page's type Search has its fields.
#pragma once

#include "sgf/analysis/search/continuations.h"
#include "sgf/analysis/search/query.h"
#include "tools/web/desk/edited_game.h"
#include "tools/web/explorer/game_base.h"

namespace sgfkit::web {

/// The stones of a search, after their captures. Throws UsageError for a board that cannot be.
go::Game play_stones(const Json& search);

/// Looks for the pattern of a search. It does not apply the filters.
Searcher searcher_of(const Json& search);

/// Which games pass the filters. That outlasts a search, since most clicks change only the stones.
class Selection {
 public:
  /// Throws Refusal for a filter that makes no sense.
  void choose(const Json& filters, const GameBase& base);

  bool passes(GameBase& base, std::size_t game);

 private:
  Json filters_;
  std::optional<Filter> filter_;
  std::vector<std::vector<bool>> passes_;  // by block and row; empty until the block is asked about
};

class BoardSearch {
 public:
  BoardSearch(const Json& search, GameBase& base, Selection& selection);

  /// Returns the share of the games that is done.
  double work();

  /// The page's Found, once all is done.
  Json summary() const;

  /// The first MatchRows by date.
  Json list(std::size_t count, bool oldest_first);

 private:
  struct Hit {
    std::size_t game;
    go::PatternMatch match;
  };
  struct Year {
    int games = 0;
    int found = 0;
  };

  const Query& query() const { return searcher_.query(); }
  void search_block(GameBase::Block& block);
  go::PatternMatch match_at_start(const GameBase::Game& game);

  GameBase& base_;
  Selection& selection_;
  Searcher searcher_;
  bool has_stone_;
  std::map<std::pair<go::Point, go::Color>, go::PatternMatch> first_moves_;  // for a pattern without a stone
  std::size_t blocks_done_ = 0;
  std::size_t searched_ = 0;
  std::vector<Hit> hits_;
  Continuations continuations_;
  std::map<int, Year> years_;
};

/// The page's Outcomes.
Json outcomes_json(const Outcomes& outcomes);

/// The page's GameFacts.
Json game_json(GameBase& base, std::size_t number);

}  // namespace sgfkit::web
