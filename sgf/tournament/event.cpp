#include "sgf/tournament/event.h"

#include <algorithm>

namespace sgfkit::sgf {

int EventGame::half_points(go::Color color) const {
  if (!is_decided() || both == SharedResult::Lose) return 0;
  return both == SharedResult::Win ? 2 : 1 + sign(result->winner) * sign(color);
}

void EventGame::exclude(Ruling why) {
  is_dropped = true;
  ruling = std::move(why);
  reviews.clear();
}

std::size_t Event::open_reviews() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(games, [](const EventGame& game) { return !game.reviews.empty(); }));
}

}  // namespace sgfkit::sgf
