#include "sgf/analysis/tournament/event.h"

#include <algorithm>

namespace sgfkit::sgf {

std::size_t Event::open_reviews() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(games, [](const EventGame& game) { return !game.reviews.empty(); }));
}

}  // namespace sgfkit::sgf
