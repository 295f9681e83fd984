#include "sgf/tournament/scores.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace sgfkit::sgf {
namespace {

using go::Amount;
using Figure = Criterion::Kind;

constexpr int kLevelOfThirtyKyu = -29;
constexpr Amount kLargestCup{1'000'000'000'000};

Amount starting_score(const Standing& line, const StandingsOptions& options) {
  const Player& player = line.player;
  if (options.system == TournamentSystem::League) return {};
  if (player.start) return *player.start;
  const std::optional<int> level = player.level();
  if (!level && options.system == TournamentSystem::McMahon)
    throw TournamentError(TournamentError::Kind::MissingRank, "", line.name);
  if (!level) return {};
  return Amount(std::max(std::min(*level, options.bar.level()), options.floor.level()) - kLevelOfThirtyKyu +
                player.start_correction);
}

/// Works out one kind of score, and the tie-breaks that are made of it.
class Scorer {
 public:
  Scorer(const StandingsOptions& options, int rounds, bool of_points)
      : options_(options),
        rules_(of_points ? options.points : options.wins),
        rounds_(rounds),
        of_points_(of_points),
        figures_(of_points == options.has_points() ? &Standing::figures : &Standing::other_figures) {}

  void run(const std::vector<Standing*>& lines) {
    for (Standing* line : lines) add_own(*line);
    for (Standing* line : lines) add_opponents(*line);
    for (Standing* line : lines) add_sosos(*line);
  }

 private:
  struct Points {
    Amount played;    // against an opponent, also by default
    Amount unpaired;  // byes and missed rounds
    Amount at_board;  // with a half for every other round
  };

  static Amount total(std::span<const Amount> amounts) {
    return std::accumulate(amounts.begin(), amounts.end(), Amount());
  }

  Amount start(const Standing& line) const { return of_points_ ? line.start : Amount(); }
  Amount alone(const Standing& line) const { return start(line) + rules_.absent_opponent; }
  Amount rounded(Amount points) const {
    return options_.rounds_down ? Amount(points.hundredths() / 100) : points;
  }

  void add_game(const Standing::Entry& entry, Points& points) const {
    const EventGame& game = *entry.game;
    const Amount earned =
        game.is_decided() ? rules_.loss + halves_of(rules_.win - rules_.loss, entry.half_points) : Amount();
    if (game.is_bye()) {
      points.unpaired = points.unpaired + (game.ruling.kind == Ruling::Kind::Bye      ? rules_.bye
                                           : game.ruling.kind == Ruling::Kind::Absent ? rules_.missed
                                                                                      : earned);
    } else {
      points.played = points.played + earned;
    }
    points.at_board = points.at_board + (game.is_played() && game.result ? earned : halves_of(Amount(1), 1));
  }

  // All at once, since one who plays thousands makes as many rounds. Returns how many it took.
  int pass_idle_rounds(int rounds, Points& points, Figures& figures) const {
    if (rounds <= 0 || rules_.missed != Amount()) return 0;
    points.at_board = points.at_board + halves_of(Amount(1), 1) * rounds;
    figures[Figure::Cuss] = figures[Figure::Cuss] + figures[Figure::Score] * rounds;
    for (int round = 0;
         round < rounds && figures[Figure::Cup] > Amount() && figures[Figure::Cup] < kLargestCup; ++round)
      figures[Figure::Cup] = std::min(figures[Figure::Cup] * 2, kLargestCup);
    return rounds;
  }

  void add_own(Standing& line) {
    Figures& figures = line.*figures_;
    const Amount top(options_.bar.level() - kLevelOfThirtyKyu);
    Points points;
    Amount bonus;
    auto next = line.games.begin();
    // A league's games are in round 0.
    for (int round = 0; round <= rounds_; ++round) {
      const Amount before = points.played;
      if (round > 0 && (next == line.games.end() || next->round != round)) {
        if (is_excused(line.player, round)) points.unpaired = points.unpaired + rules_.missed;
        points.at_board = points.at_board + halves_of(Amount(1), 1);
      }
      for (; next != line.games.end() && next->round == round; ++next) add_game(*next, points);
      figures[Figure::Score] = start(line) + points.played + rounded(points.unpaired);
      if (round == 0) continue;
      figures[Figure::Cuss] = figures[Figure::Cuss] + figures[Figure::Score];
      figures[Figure::Cup] = std::min(figures[Figure::Cup] * 2 + points.played - before, kLargestCup);
      // Strasbourg's bonus is for reaching the semi-final, and the final, from above the bar.
      if (round >= rounds_ - 2 && round < rounds_ && figures[Figure::Score] == top + Amount(round))
        bonus = bonus + Amount(2);
      round += pass_idle_rounds(
          std::min(next == line.games.end() ? rounds_ : next->round, rounds_ - 2) - round - 1, points,
          figures);
    }
    figures[Figure::Cup] = figures[Figure::Cup] + rounded(points.unpaired);
    figures[Figure::Strasbourg] = figures[Figure::Score] + bonus;
    figures[Figure::PlayedScore] = start(line) + points.played;
    as_opponent_[&line] = options_.halves_unplayed ? start(line) + points.at_board : figures[Figure::Score];
  }

  // One amount for each opponent, and `otherwise` for each round without one, less the lowest few.
  template <typename Value>
  Amount sum_of_opponents(const Standing& line, Amount otherwise, Value value, int dropped = 0) const {
    std::vector<Amount> amounts;
    for (const Standing::Entry& entry : line.games) {
      if (entry.opponent != nullptr) amounts.push_back(value(entry));
    }
    const int idle = std::max(rounds_ - static_cast<int>(amounts.size()), 0);
    amounts.insert(amounts.end(), static_cast<std::size_t>(std::min(idle, dropped)), otherwise);
    if (dropped > 0) std::ranges::sort(amounts);
    return total(std::span(amounts).subspan(std::min(static_cast<std::size_t>(dropped), amounts.size()))) +
           otherwise * std::max(idle - dropped, 0);
  }

  void add_opponents(Standing& line) const {
    Figures& figures = line.*figures_;
    const auto stones = [&](const Standing::Entry& entry) {
      return Amount(rules_.counts_handicap && options_.system != TournamentSystem::League ? entry.stones_given
                                                                                          : 0);
    };
    const auto strength = [&](const Standing::Entry& entry) {
      return as_opponent_.at(entry.opponent) + stones(entry);
    };
    for (int dropped = 0; const Figure figure : {Figure::Sos, Figure::SosLess1, Figure::SosLess2})
      figures[figure] = sum_of_opponents(line, alone(line), strength, dropped++);
    figures[Figure::Sodos] = sum_of_opponents(line, {}, [&](const Standing::Entry& entry) {
      return halves_of(strength(entry), entry.half_points);
    });
    figures[Figure::StrasbourgSos] = sum_of_opponents(line, alone(line), [&](const Standing::Entry& entry) {
      return (entry.opponent->*figures_)[Figure::Strasbourg] + stones(entry);
    });
  }

  void add_sosos(Standing& line) const {
    const Amount idle = alone(line) * rounds_;
    const auto sos = [&](const Standing::Entry& entry) { return (entry.opponent->*figures_)[Figure::Sos]; };
    const auto byes = std::ranges::count_if(line.games, [&](const Standing::Entry& entry) {
      return !rules_.has_byes_in_sosos && entry.game->ruling.kind == Ruling::Kind::Bye;
    });
    (line.*figures_)[Figure::Sosos] = sum_of_opponents(line, idle, sos) - idle * static_cast<int>(byes);
  }

  const StandingsOptions& options_;
  const PointRules& rules_;
  int rounds_;
  bool of_points_;
  Figures Standing::*figures_;
  std::unordered_map<const Standing*, Amount> as_opponent_;
};

// An opponent's wins count once at the proper handicap, twice at one stone harder, and three times beyond.
void add_exploits(Standing& line) {
  for (const Standing::Entry& entry : line.games) {
    if (entry.opponent == nullptr) continue;
    const int proper = line.player.level().value_or(0) - entry.opponent->player.level().value_or(0);
    const Amount worth =
        entry.opponent->figures[Figure::Wins] * std::clamp(entry.stones_given - proper + 1, 0, 3);
    line.figures[Figure::ExploitsTried] = line.figures[Figure::ExploitsTried] + worth;
    if (entry.half_points == 2) line.figures[Figure::ExploitsWon] = line.figures[Figure::ExploitsWon] + worth;
  }
}

}  // namespace

void add_scores(const std::vector<Standing*>& lines, int rounds, const StandingsOptions& options) {
  int last_seed = 0;
  for (const Standing* line : lines) last_seed = std::max(last_seed, line->player.seed);
  if (last_seed == 0 && std::ranges::count(options.order, Figure::StartOrder, &Criterion::kind) > 0)
    throw TournamentError(TournamentError::Kind::NoStartingOrder);
  for (Standing* line : lines) line->start = starting_score(*line, options);
  Scorer(options, rounds, false).run(lines);
  if (options.has_points() || std::ranges::any_of(options.order, &Criterion::of_other_score))
    Scorer(options, rounds, true).run(lines);
  for (Standing* line : lines) {
    const int level = line->player.level().value_or(kLevelOfThirtyKyu);
    line->figures[Figure::Wins] = line->value({Figure::Score, options.has_points()});
    line->figures[Figure::Rating] = Amount(line->player.rating.value_or(0));
    line->figures[Figure::Rank] = Amount(level);
    line->figures[Figure::Published] = Amount(-line->player.published_place);
    line->figures[Figure::StartOrder] = Amount(-(line->player.seed > 0 ? line->player.seed : last_seed + 1));
    // The first category is the best, so it has the highest figure.
    line->figures[Figure::Category] =
        Amount(-1 - std::ranges::count_if(options.categories,
                                          [&](Rank weakest) { return level < weakest.level(); }));
  }
  for (Standing* line : lines) add_exploits(*line);
}

}  // namespace sgfkit::sgf
