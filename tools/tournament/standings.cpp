#include "tools/tournament/standings.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "sgf/record/phrases.h"
#include "tools/cli/command.h"

namespace sgfkit::tools {
namespace {

using go::Amount;
using go::Color;

constexpr int kLevelOfThirtyKyu = -29;

/// 2 for a win, 1 for a draw.
int half_points(const Standing& line, const Bout& game) {
  return game.is_decided() ? 1 + sign(game.result->winner) * sign(line.color_in(game)) : 0;
}

Amount halves_of(Amount amount, int halves) {
  return Amount::from_hundredths(amount.hundredths() * halves / 2);
}

int level_option(std::string_view option, const std::string& text, int otherwise) {
  if (text.empty()) return otherwise;
  const std::optional<sgf::Rank> rank = sgf::read_rank_phrase(text);
  if (!rank) throw UsageError(fmt::format("{}: \"{}\" is not a rank such as 3d", option, text));
  return rank->level();
}

Amount starting_score(const std::string& name, const Player& player, const System& system) {
  if (system.name != "mcmahon") return {};
  if (player.start) return *player.start;
  if (!player.rank) throw InputError("McMahon needs a rank for " + name + "; give it in --players");
  const int level = std::min(player.rank->level(), level_option("--bar", system.bar, 9));
  return Amount(std::max(level, level_option("--floor", system.floor, kLevelOfThirtyKyu)) -
                kLevelOfThirtyKyu);
}

void add_direct_points(std::span<Standing> tied) {
  std::set<std::string> names;
  for (const Standing& line : tied) names.insert(line.name);
  bool all_met = true;
  for (Standing& line : tied) {
    std::set<std::string> met;
    for (const Bout* game : line.games) {
      const std::string& other = game->players[opponent(line.color_in(*game))];
      if (!game->is_decided() || !names.contains(other)) continue;
      met.insert(other);
      line.direct = line.direct + halves_of(Amount(1), half_points(line, *game));
    }
    all_met &= met.size() + 1 == tied.size();
  }
  for (Standing& line : tied) line.direct = all_met ? line.direct : Amount();
}

}  // namespace

std::vector<std::string> criterion_names() { return {"score", "wins", "sos", "sosos", "sodos", "direct"}; }

std::vector<std::string> System::criteria() const {
  if (!order.empty()) return order;
  if (name == "round-robin") return {"score", "direct", "sodos"};
  return {"score", "sos", "sosos"};
}

Amount Standing::value(std::string_view criterion) const {
  if (criterion == "score") return score;
  if (criterion == "wins") return score - start;
  if (criterion == "sos") return sos;
  if (criterion == "sosos") return sosos;
  return criterion == "sodos" ? sodos : direct;
}

Standings::Standings(const Event& event, const System& system) : criteria_(system.criteria()) {
  for (const auto& [name, player] : event.roster) {
    Standing& line = lines_.emplace_back();
    line.name = name;
    line.player = player;
    line.score = line.start = starting_score(name, player, system);
  }
  index();
  Encounters encounters;
  for (const Bout& game : event.bouts) {
    if (!game.counts()) continue;
    if (game.is_decided() && game.is_played())
      encounters.add_game(game.players.black, game.players.white, game.result->winner);
    for (const Color color : std::span(go::kPlayers).first(game.is_bye() ? 1 : 2)) {
      Standing& line = lines_[line_of_.at(game.players[color])];
      line.games.push_back(&game);
      const int halves = half_points(line, game);
      line.score = line.score + halves_of(Amount(1), halves);
      if (game.is_decided()) ++(halves == 2 ? line.wins : halves == 1 ? line.draws : line.losses);
    }
  }
  Ratings ratings = fit_ratings(encounters, system.anchor);
  for (Standing& line : lines_) {
    line.rating = ratings[line.name];
    std::ranges::stable_sort(line.games, {}, &Bout::round);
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

const Standing* Standings::opponent_of(const Standing& line, const Bout& game) const {
  return game.is_bye() ? nullptr : &lines_[line_of_.at(game.players[opponent(line.color_in(game))])];
}

// A round without an opponent counts as one against someone who stayed at the player's own starting score.
void Standings::add_tie_breaks(int rounds) {
  const auto sum = [&](const Standing& line, Amount Standing::*value, Amount alone) {
    Amount total;
    int met = 0;
    for (const Bout* game : line.games) {
      if (game->is_bye()) continue;
      total = total + opponent_of(line, *game)->*value;
      ++met;
    }
    return total + alone * std::max(rounds - met, 0);
  };
  for (Standing& line : lines_) line.sos = sum(line, &Standing::score, line.start);
  for (Standing& line : lines_) {
    line.sosos = sum(line, &Standing::sos, line.start * rounds);
    for (const Bout* game : line.games) {
      if (!game->is_bye())
        line.sodos = line.sodos + halves_of(opponent_of(line, *game)->score, half_points(line, *game));
    }
  }
}

void Standings::rank(std::span<Standing> tied, std::span<const std::string> criteria, int first_place) {
  if (criteria.empty() || tied.size() <= 1) {
    for (Standing& line : tied) line.place = first_place;
    return;
  }
  if (criteria.front() == "direct") add_direct_points(tied);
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

std::string Standings::cell(const Standing& line, const Bout& game) const {
  const char outcome = game.result ? "-=+"[half_points(line, game)] : '?';
  std::string text = fmt::format("{}{}", game.is_bye() ? 0 : opponent_of(line, game)->number, outcome);
  if (!game.is_played()) return text;
  text += line.color_in(game) == Color::Black ? "/b" : "/w";
  return game.info.handicap > 0 ? text + std::to_string(game.info.handicap) : text;
}

}  // namespace sgfkit::tools
