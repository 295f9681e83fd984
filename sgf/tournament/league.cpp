#include "sgf/tournament/event_checks.h"

#include <algorithm>

namespace sgfkit::sgf {

void exclude_outsiders(Event& event) {
  if (event.roster.empty()) return;

  for (EventGame& game : event.games) {
    if (!game.has_both_players()) continue;
    const auto black = event.roster.find(game.players.black);
    const auto white = event.roster.find(game.players.white);
    const bool are_listed = black != event.roster.end() && white != event.roster.end();
    if (are_listed && black->second.group == white->second.group) continue;
    std::vector<Condition> unmet = game.ruling.unmet;
    unmet.push_back(are_listed ? Condition::Group : Condition::Listed);
    game.exclude(
        {.kind = Ruling::Kind::Excluded,
         .ground = are_listed
                       ? ""
                       : game.players[black == event.roster.end() ? go::Color::Black : go::Color::White],
         .unmet = std::move(unmet)});
  }
}

void limit_rematches(Event& event, int most) {
  std::vector<EventGame*> games;
  for (EventGame& game : event.games) {
    if (game.counts() && !game.is_bye() && (game.is_decided() || !game.result)) games.push_back(&game);
  }
  std::ranges::stable_sort(
      games, {}, [](const EventGame* game) { return std::pair(!game->info.date, game->info.date); });
  std::map<std::pair<std::string, std::string>, std::vector<const EventGame*>> met;
  for (EventGame* game : games) {
    std::vector<const EventGame*>& kept = met[game->pair()];
    if (std::ssize(kept) < most || game->ruling.kind == Ruling::Kind::Settled) {
      kept.push_back(game);
    } else {
      game->exclude({.kind = Ruling::Kind::Excluded,
                     .ground = kept.back()->info.date == game->info.date ? kept.back()->record.file : "",
                     .unmet = {Condition::Rematches}});
    }
  }
}

}  // namespace sgfkit::sgf
