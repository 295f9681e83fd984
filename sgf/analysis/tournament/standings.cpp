#include "sgf/analysis/tournament/standings.h"

#include <algorithm>
#include <set>

namespace sgfkit::sgf {
namespace {

using go::Amount;
using go::Color;

constexpr int kLevelOfThirtyKyu = -29;

Amount halves_of(Amount amount, int halves) {
  return Amount::from_hundredths(amount.hundredths() * halves / 2);
}

Amount starting_score(const std::string& name, const Player& player, const StandingsOptions& options) {
  if (options.system != TournamentSystem::McMahon) return {};
  if (player.start) return *player.start;
  if (!player.rank) throw TournamentError(TournamentError::Kind::MissingRank, "", name);
  return Amount(std::max(std::min(player.rank->level(), options.bar.level()), options.floor.level()) -
                kLevelOfThirtyKyu);
}

void add_direct_points(std::span<Standing> tied) {
  std::set<std::string> names;
  for (const Standing& line : tied) names.insert(line.name);
  bool all_met = true;
  for (Standing& line : tied) {
    std::set<std::string> met;
    for (const EventGame* game : line.games) {
      const std::string& other = game->players[opponent(line.color_in(*game))];
      if (!game->is_decided() || !names.contains(other)) continue;
      met.insert(other);
      line.direct = line.direct + halves_of(Amount(1), line.half_points(*game));
    }
    all_met &= met.size() + 1 == tied.size();
  }
  for (Standing& line : tied) line.direct = all_met ? line.direct : Amount();
}

}  // namespace

std::vector<Criterion> StandingsOptions::criteria() const {
  if (!order.empty()) return order;
  if (system == TournamentSystem::RoundRobin) return {Criterion::Score, Criterion::Direct, Criterion::Sodos};
  return {Criterion::Score, Criterion::Sos, Criterion::Sosos};
}

Amount Standing::value(Criterion criterion) const {
  return std::array{score, score - start, sos, sosos, sodos, direct}[static_cast<std::size_t>(criterion)];
}

int Standing::half_points(const EventGame& game) const {
  return game.is_decided() ? 1 + sign(game.result->winner) * sign(color_in(game)) : 0;
}

Standings::Standings(const Event& event, const StandingsOptions& options) : criteria_(options.criteria()) {
  for (const auto& [name, player] : event.roster) {
    Standing& line = lines_.emplace_back();
    line.name = name;
    line.player = player;
    line.score = line.start = starting_score(name, player, options);
  }
  index();
  Encounters encounters;
  for (const EventGame& game : event.games) {
    if (!game.counts()) continue;
    if (game.is_decided() && game.is_played())
      encounters.add_game(game.players.black, game.players.white, game.result->winner);
    for (const Color color : std::span(go::kPlayers).first(game.is_bye() ? 1 : 2)) {
      Standing& line = lines_[line_of_.at(game.players[color])];
      line.games.push_back(&game);
      const int halves = line.half_points(game);
      line.score = line.score + halves_of(Amount(1), halves);
      if (game.is_decided()) ++(halves == 2 ? line.wins : halves == 1 ? line.draws : line.losses);
    }
  }
  Ratings ratings = fit_ratings(encounters, options.anchor);
  for (Standing& line : lines_) {
    line.rating = ratings[line.name];
    std::ranges::stable_sort(line.games, {}, &EventGame::round);
  }
  add_tie_breaks(event.rounds);
  rank(lines_, criteria_, 1);
  index();
}

void Standings::index() {
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    line_of_[lines_[index].name] = index;
    lines_[index].number = static_cast<int>(index) + 1;
  }
}

const Standing* Standings::opponent_of(const Standing& line, const EventGame& game) const {
  return game.is_bye() ? nullptr : &lines_[line_of_.at(game.players[opponent(line.color_in(game))])];
}

// A round without an opponent counts as one against someone who stayed at the player's own starting score.
void Standings::add_tie_breaks(int rounds) {
  const auto sum = [&](const Standing& line, Amount Standing::*value, Amount alone) {
    Amount total;
    int met = 0;
    for (const EventGame* game : line.games) {
      if (game->is_bye()) continue;
      total = total + opponent_of(line, *game)->*value;
      ++met;
    }
    return total + alone * std::max(rounds - met, 0);
  };
  for (Standing& line : lines_) line.sos = sum(line, &Standing::score, line.start);
  for (Standing& line : lines_) {
    line.sosos = sum(line, &Standing::sos, line.start * rounds);
    for (const EventGame* game : line.games) {
      if (!game->is_bye())
        line.sodos = line.sodos + halves_of(opponent_of(line, *game)->score, line.half_points(*game));
    }
  }
}

void Standings::rank(std::span<Standing> tied, std::span<const Criterion> criteria, int first_place) {
  if (criteria.empty() || tied.size() <= 1) {
    for (Standing& line : tied) line.place = first_place;
    return;
  }
  if (criteria.front() == Criterion::Direct) add_direct_points(tied);
  const auto value = [&](const Standing& line) { return line.value(criteria.front()); };
  std::ranges::stable_sort(tied, std::greater(), value);
  while (!tied.empty()) {
    const auto equal = static_cast<std::size_t>(
        std::ranges::upper_bound(tied, value(tied.front()), std::greater(), value) - tied.begin());
    rank(tied.first(equal), criteria.subspan(1), first_place);
    tied = tied.subspan(equal);
    first_place += static_cast<int>(equal);
  }
}

}  // namespace sgfkit::sgf
