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
  return static_cast<std::size_t>(std::ranges::count_if(games, &EventGame::needs_human));
}

std::optional<go::Amount> even_komi(const Event& event) {
  if (event.facts.komi) return event.facts.komi;
  const auto commonest_from = [&](go::Amount least) {
    return go::Amount::parse(commonest(event, [&](const EventGame& game) {
      return game.handicap == 0 && game.info.komi >= least ? game.info.komi->to_string() : "";
    }));
  };
  const std::optional<go::Amount> full = commonest_from(go::Amount(1));
  return full ? full : commonest_from(go::Amount());
}

}  // namespace sgfkit::sgf
