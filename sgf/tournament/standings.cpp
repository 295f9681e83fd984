#include "sgf/tournament/standings.h"

#include <algorithm>
#include <utility>

#include "sgf/tournament/scores.h"

namespace sgfkit::sgf {
namespace {

void rank_tied(std::span<Standing*> tied, std::span<const Criterion> criteria, int first_place) {
  if (criteria.empty() || tied.size() <= 1) {
    for (Standing* line : tied) line->place = first_place;
    return;
  }
  add_direct_comparison(tied, criteria);
  const auto value = [&](const Standing* line) { return line->value(criteria.front()); };
  std::ranges::stable_sort(tied, std::greater(), value);
  while (!tied.empty()) {
    const auto equal = static_cast<std::size_t>(
        std::ranges::upper_bound(tied, value(tied.front()), std::greater(), value) - tied.begin());
    rank_tied(tied.first(equal), criteria.subspan(1), first_place);
    tied = tied.subspan(equal);
    first_place += static_cast<int>(equal);
  }
}

// An event's usual komi makes an even game, so that a pairing file, which has no komi, gives the same
// ratings.
Advantage advantage_in(const EventGame& game) {
  const go::Amount komi = game.info.komi.value_or(go::Amount(7));
  const bool is_even = game.rated_handicap() == 0 && komi >= go::Amount(5) && komi <= go::Amount(8);
  return is_even ? Advantage() : Advantage(game.info.size, game.rated_handicap(), game.info.komi);
}

}  // namespace

std::vector<Criterion> StandingsOptions::criteria() const {
  using enum Criterion::Kind;
  if (!order.empty()) return order;
  if (system == TournamentSystem::RoundRobin) return {{Score}, {Direct}, {Sodos}};
  if (system == TournamentSystem::League) return {{Score}, {Wins}, {Direct}};
  if (system == TournamentSystem::Knockout) return {{Stage}};
  return {{Score}, {Sos}, {Sosos}};
}

Standings::Standings(const Event& event, const std::vector<Tie>& ties, StandingsOptions options)
    : options_(std::move(options)) {
  options_.order = options_.criteria();
  for (const auto& [name, player] : event.roster) {
    Standing& line = players_[name];
    line.name = name;
    line.player = player;
    lines_.push_back(&line);
  }
  add_games(event);
  add_scores(lines_, event.rounds, options_);
  for (const auto& [name, stage] : stages_reached(ties))
    players_.at(name).figures[Criterion::Kind::Stage] = stage;
  rank_groups();
  for (int number = 0; Standing * line : lines_) line->number = ++number;
}

const Standing* Standings::find(const std::string& name) const {
  const auto found = players_.find(name);
  return found == players_.end() ? nullptr : &found->second;
}

std::vector<std::span<Standing* const>> Standings::groups() const {
  std::vector<std::span<Standing* const>> all;
  for (auto first = lines_.begin(); first != lines_.end() || all.empty();) {
    const auto end = std::find_if(first, lines_.end(),
                                  [&](const Standing* line) { return line->group != (*first)->group; });
    all.emplace_back(std::exchange(first, end), end);
  }
  return all;
}

void Standings::add_games(const Event& event) {
  HeadToHead head_to_head;
  for (const EventGame& game : event.games) {
    if (!game.counts()) continue;
    if (game.is_rated() && options_.fits_ratings)
      head_to_head.add_game(game.players.black, game.players.white, game.result->winner, advantage_in(game));
    for (const go::Color color : std::span(go::kPlayers).first(game.is_bye() ? 1 : 2)) {
      Standing& line = players_.at(game.players[color]);
      const int halves = game.half_points(color);
      line.games.push_back({&game, color, find(game.players[opponent(color)]), game.round, halves,
                            -sign(color) * game.handicap});
      if (game.is_decided()) ++(halves == 2 ? line.wins : halves == 1 ? line.draws : line.losses);
    }
  }
  Ratings ratings = fit_ratings(head_to_head, options_.anchor);
  for (Standing* line : lines_) {
    line->rating = ratings[line->name];
    std::ranges::stable_sort(line->games, {}, &Standing::Entry::round);
  }
}

// Without a group in the roster, those who are linked by games form one.
void Standings::rank_groups() {
  const bool are_named =
      std::ranges::any_of(lines_, [](const Standing* line) { return !line->player.group.empty(); });
  for (Standing* line : lines_) {
    if (are_named && (options_.by_groups || options_.system == TournamentSystem::League)) {
      line->group = line->player.group;
    } else if (options_.by_groups && line->rating.pool > 0) {
      line->group = std::to_string(line->rating.pool);
    }
  }
  // "Division 10" comes after "Division 9", and those without a group come last.
  const auto group_of = [](const Standing* line) {
    const std::string_view group = line->group;
    return std::tuple(group.empty(), group.substr(0, group.find_first_of("0123456789")), group.size(), group);
  };
  std::ranges::stable_sort(lines_, {}, group_of);
  for (auto first = lines_.begin(); first != lines_.end();) {
    const auto end = std::ranges::upper_bound(first, lines_.end(), group_of(*first), {}, group_of);
    rank_tied({first, end}, options_.order, 1);
    first = end;
  }
}

}  // namespace sgfkit::sgf
