// What the explorer shows about players.
#pragma once

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/analysis/players/careers.h"
#include "tools/web/explorer/board_search.h"

namespace sgfkit::web {

/// Finds the copies and rates all players as `sgfkit ratings` does, a block at a time.
class RatingWork {
 public:
  /// Returns the share that is done.
  double work(GameBase& base);

  /// For each of the base's games. None is one until all is done.
  bool is_copy(std::size_t game) const { return game < is_copy_.size() && is_copy_[game]; }

  /// The page's RatingHistory, once all is done. Null for a player without a rated game.
  Json history_of(const std::string& name) const;

 private:
  std::unique_ptr<CopyFinder> copies_ = std::make_unique<CopyFinder>();
  std::vector<bool> is_copy_;
  CareerGames games_;
  std::size_t blocks_done_ = 0;
  std::optional<Careers> careers_;
};

/// The page's PlayerRows whose names hold some text, those with most games first.
Json players_json(const GameBase& base, const RatingWork& ratings, const std::string& part,
                  std::size_t count);

/// The page's PlayerView; null if nobody has that name.
Json player_json(GameBase& base, const RatingWork& ratings, const std::string& name);

}  // namespace sgfkit::web
