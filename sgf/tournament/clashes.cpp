#include "sgf/tournament/event_checks.h"

#include <algorithm>
#include <unordered_map>

#include "sgf/tournament/rounds.h"

namespace sgfkit::sgf {

void find_duplicates(CopyFinder& copies, Event& event) {
  const bool is_match = event.roster.size() == 2;
  copies.for_each_group([&](const CopyGroup& group) {
    const EventGame& original = event.games[group.numbers.front()];
    for (std::size_t index = 1; index < group.numbers.size(); ++index) {
      EventGame& copy = event.games[group.numbers[index]];
      if (copy.is_dropped || original.is_dropped) continue;
      const bool other_occasion =
          copy.round_text != original.round_text || copy.info.date != original.info.date;
      if (is_match && (copy.round_text.empty() || other_occasion)) {
        event.repeated_games += group.relations[index] == Relation::Near ? 0U : 1U;
        continue;
      }
      copy.round = round_number(copy.round_text);
      copy.is_dropped = copy.players == original.players && !other_occasion;
      copy.reviews.push_back(
          {.kind = copy.is_dropped ? Review::Kind::CountedOnce : Review::Kind::CountedTwice,
           .original = original.record,
           .relation = group.relations[index]});
    }
  });
}

void drop_copies(CopyFinder& copies, Event& event) {
  copies.for_each_group([&](const CopyGroup& group) {
    // One player's copy may lack the comments, and with them the tag.
    const auto counting =
        std::ranges::find_if(group.numbers, [&](std::size_t number) { return event.games[number].counts(); });
    const EventGame& original =
        event.games[counting != group.numbers.end() ? *counting : group.numbers.front()];
    for (std::size_t index = 0; index < group.numbers.size(); ++index) {
      EventGame& copy = event.games[group.numbers[index]];
      if (&copy == &original) continue;
      const bool agrees =
          !copy.info.result || (original.result && original.result->winner == copy.info.result->winner);
      const bool same_players = copy.players == original.players;
      if (same_players && agrees) {
        copy.exclude({.kind = Ruling::Kind::Copy, .original = original.record});
      } else if (copy.counts()) {
        copy.is_dropped = same_players;
        copy.reviews.push_back({.kind = same_players ? Review::Kind::CountedOnce : Review::Kind::CountedTwice,
                                .original = original.record,
                                .relation = std::max(group.relations[index], Relation::Identical)});
      }
    }
  });
}

void find_short_copies(Event& event) {
  constexpr int kMovesThatTell = 60;
  std::map<std::tuple<std::string, std::string, std::optional<Date>, std::string>, const EventGame*> seen;
  for (EventGame& game : event.games) {
    if (!game.counts() || !game.result) continue;
    const auto [first, is_new] = seen.try_emplace(
        {game.players.black, game.players.white, game.info.date, game.result->to_string()}, &game);
    if (!is_new &&
        std::min(game.moves, first->second->moves) < std::min(kMovesThatTell, game.info.size.area() / 3))
      game.reviews.push_back({.kind = Review::Kind::MaybeCopy, .original = first->second->record});
  }
}

void find_double_bookings(Event& event) {
  std::unordered_map<std::string_view, std::map<int, std::vector<EventGame*>>> seats;
  for (EventGame& game : event.games) {
    if (!game.counts()) continue;
    event.rounds = std::max(event.rounds, game.round);
    if (event.has_series()) continue;
    seats[game.players.black][game.round].push_back(&game);
    if (!game.is_bye()) seats[game.players.white][game.round].push_back(&game);
  }
  for (const auto& [name, player] : event.roster) {
    for (const auto& [round, games] : seats[name]) {
      if (games.size() < 2 || std::ranges::all_of(games, [](const EventGame* game) {
            return game->is_settled() && game->has_record();
          }))
        continue;
      for (EventGame* game : games)
        game->reviews.push_back(
            {.kind = Review::Kind::DoubleBooking, .subject = name, .games = games.size()});
    }
  }
}

}  // namespace sgfkit::sgf
