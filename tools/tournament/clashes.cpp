#include "tools/tournament/clashes.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/output/text.h"
#include "tools/tournament/rounds.h"

namespace sgfkit::tools {

void find_duplicates(CopyFinder& copies, Event& event) {
  const bool is_match = event.roster.size() == 2;
  copies.for_each_group([&](const CopyGroup& group) {
    const Bout& original = event.bouts[group.numbers.front()];
    for (std::size_t index = 1; index < group.numbers.size(); ++index) {
      Bout& copy = event.bouts[group.numbers[index]];
      const bool other_occasion =
          copy.round_text != original.round_text || copy.info.date != original.info.date;
      if (is_match && (copy.round_text.empty() || other_occasion)) {
        event.repeated_games += group.relations[index] == Relation::Near ? 0U : 1U;
        continue;
      }
      copy.round = round_number(copy.round_text);
      copy.is_dropped = copy.players == original.players && !other_occasion;
      copy.reviews.push_back(
          fmt::format("a duplicate ({}) of {}; {}", name(group.relations[index]), original.record.to_string(),
                      copy.is_dropped ? "counted once" : "both count, since their headers differ"));
    }
  });
}

void find_double_bookings(Event& event) {
  std::map<std::pair<std::string, int>, std::vector<Bout*>> seats;
  for (Bout& bout : event.bouts) {
    if (!bout.counts()) continue;
    event.rounds = std::max(event.rounds, bout.round);
    seats[{bout.players.black, bout.round}].push_back(&bout);
    if (!bout.is_bye()) seats[{bout.players.white, bout.round}].push_back(&bout);
  }
  for (const auto& [seat, games] : seats) {
    if (games.size() < 2 ||
        std::ranges::all_of(games, [](const Bout* game) { return game->is_settled && game->is_played(); }))
      continue;
    for (Bout* game : games)
      game->reviews.push_back(
          fmt::format("{} has {} games in this round", printable(seat.first), games.size()));
  }
}

}  // namespace sgfkit::tools
