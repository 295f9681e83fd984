#include "sgf/analysis/players/careers.h"

#include <algorithm>
#include <numeric>

#include "sgf/analysis/players/spelling.h"
#include "sgf/analysis/statistics/pools.h"
#include "sgf/analysis/statistics/posterior.h"

namespace sgfkit::sgf {
namespace {

// In Elo. The fit starts from these, and stays near them where the games are few.
constexpr double kUsualSpread = 250;
constexpr double kUsualDrift = 40;

// Adds to `variances` what the doubt about that worth adds.
Careers::Estimate estimate_worth(const Posterior& posterior, Eigen::Index place,
                                 Posterior::Vector& variances) {
  const Posterior::Vector covariances =
      posterior.solve(Posterior::Vector::Unit(variances.size(), place), 0.01);
  variances += covariances.cwiseAbs2() / covariances[place];
  return {kEloPerUnit * posterior.values()[place],
          kDeviationsIn95 * kEloPerUnit * std::sqrt(covariances[place])};
}

std::vector<Careers::BoardWorths> estimate_worths(const Posterior& posterior,
                                                  const std::vector<Meeting>& meetings,
                                                  Posterior::Vector& variances) {
  std::vector<Careers::BoardWorths> all;
  for (std::size_t board = 0; board < Advantage::kBoards.size(); ++board) {
    bool has_stones = false;
    bool has_komi = false;
    for (const Meeting& meeting : meetings) {
      const Advantage advantage = meeting.advantage;
      has_stones |= advantage.board == board && advantage.extra_stones > 0;
      has_komi |= advantage.board == board && advantage.komi != Advantage::kUnknownKomi &&
                  advantage.komi != Advantage::kEvenKomi;
    }
    if (!has_stones && !has_komi) continue;
    all.push_back({Advantage::kBoards.at(board)});
    if (has_stones)
      all.back().stone = estimate_worth(posterior, posterior.place_of(board, kStone), variances);
    if (has_komi) all.back().point = estimate_worth(posterior, posterior.place_of(board, kPoint), variances);
  }
  return all;
}

}  // namespace

/// Gives each player a strength for each month with a game.
class CareerGames::Fit {
 public:
  Fit(const std::vector<const Game*>& games, std::size_t players, bool follows_time)
      : follows_time_(follows_time), firsts_(players + 1) {
    std::vector<std::uint64_t> keys;
    keys.reserve(2 * games.size());
    for (const Game* game : games) {
      for (const go::Color color : go::kPlayers)
        keys.push_back(std::uint64_t{game->players[color]} << 32U |
                       static_cast<std::uint32_t>(month_of(*game)));
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    months_.reserve(keys.size());
    gaps.reserve(keys.size());
    for (const std::uint64_t key : keys) {
      const auto month = static_cast<int>(key & 0xFFFFFFFFU);
      const bool is_first = firsts_[static_cast<std::size_t>(key >> 32U) + 1]++ == 0;
      gaps.push_back(is_first ? 0 : static_cast<float>(month - months_.back()) / 12);
      months_.push_back(month);
    }
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    meetings.reserve(games.size());
    for (const Game* game : games) {
      meetings.push_back({place_of(*game, go::Color::Black), place_of(*game, go::Color::White), 1,
                          static_cast<float>(1 + sign(game->winner)) / 2, game->advantage});
    }
    // Half of the strengths are then read in their order in memory.
    std::ranges::stable_sort(meetings, {}, [](const Meeting& meeting) { return meeting.black; });
  }

  std::vector<RatedMonth> months_of(std::size_t player, const Posterior::Vector& values,
                                    const Posterior::Vector& variances) const {
    std::vector<RatedMonth> months;
    months.reserve(static_cast<std::size_t>(firsts_[player + 1] - firsts_[player]));
    for (int place = firsts_[player]; place < firsts_[player + 1]; ++place) {
      months.push_back({months_.begin()[place], 0, static_cast<float>(kEloPerUnit * values[place]),
                        static_cast<float>(kDeviationsIn95 * kEloPerUnit * std::sqrt(variances[place]))});
    }
    return months;
  }

  void count(const Game& game, go::Color color, Career& career) const {
    ++career.games;
    ++career.months.begin()[place_of(game, color) - firsts_[game.players[color]]].games;
    career.wins += game.winner == color ? 1 : 0;
    career.losses += game.winner == opponent(color) ? 1 : 0;
    if (game.month == 0) return;
    career.first_year = std::min(career.first_year.value_or(game.month / 12), game.month / 12);
    career.last_year = std::max(career.last_year.value_or(0), game.month / 12);
  }

  std::vector<float> gaps;
  std::vector<Meeting> meetings;

 private:
  int month_of(const Game& game) const { return follows_time_ ? game.month : 0; }

  int place_of(const Game& game, go::Color color) const {
    const std::uint32_t player = game.players[color];
    return static_cast<int>(std::lower_bound(months_.begin() + firsts_[player],
                                             months_.begin() + firsts_[player + 1], month_of(game)) -
                            months_.begin());
  }

  bool follows_time_;
  std::vector<int> firsts_;  // where each player's strengths begin
  std::vector<int> months_;
};

PlayedGame::PlayedGame(const Record& record, const Aliases& aliases)
    : players{aliases.person(record, go::Color::Black), aliases.person(record, go::Color::White)},
      date(record.info.date),
      result(record.info.result),
      advantage(record) {}

std::vector<RatedMonth> Career::years() const {
  std::vector<RatedMonth> all;
  for (RatedMonth month : months) {
    if (!all.empty() && all.back().year() == month.year()) {
      month.games += all.back().games;
      all.pop_back();
    }
    all.push_back(month);
  }
  return all;
}

void Careers::shift_to(const Career& anchor, double rating) {
  const float shift = static_cast<float>(rating) - anchor.months.back().rating;
  for (Career& career : players) {
    for (RatedMonth& month : career.months) month.rating += career.pool == anchor.pool ? shift : 0;
  }
}

void CareerGames::add(const PlayedGame& game) {
  Game& added = games_.emplace_back(
      Game{{names_.add(game.players.black), names_.add(game.players.white)}, game.advantage});
  while (is_nobody_.size() < names_.size()) is_nobody_.push_back(is_placeholder(names_[is_nobody_.size()]));
  // A date without a month is taken for the middle of its year.
  if (game.date) added.month = game.date->year * 12 + (game.date->month > 0 ? game.date->month - 1 : 6);
  const Result result = game.result.value_or(Result());
  added.winner = result.winner;
  added.state = is_nobody_[added.players.black] || is_nobody_[added.players.white] ||
                        added.players.black == added.players.white
                    ? Unrated::NoPlayers
                : result.kind == Result::Kind::Void    ? Unrated::NoResult
                : result.kind == Result::Kind::Forfeit ? Unrated::Forfeit
                                                       : Unrated::Rated;
}

Careers CareerGames::rate(const std::vector<bool>& is_copy, std::optional<double> drift) const {
  Careers careers;
  std::vector<const Game*> rated;
  for (std::size_t number = 0; const Game& game : games_) {
    const Unrated state = !is_copy.empty() && is_copy[number++] ? Unrated::Copy : game.state;
    state == Unrated::Rated ? rated.push_back(&game)
                            : void(++careers.games.at(static_cast<std::size_t>(state)));
  }
  const auto is_undated = [](const Game* game) { return game->month == 0; };
  const bool follows_time =
      drift ? *drift > 0 : 2 * std::ranges::count_if(rated, is_undated) <= std::ssize(rated);
  if (follows_time)
    careers.games[static_cast<std::size_t>(Unrated::NoDate)] = std::erase_if(rated, is_undated);
  careers.games.back() = rated.size();

  const Fit fit(rated, names_.size(), follows_time);
  Posterior posterior(
      fit.gaps, fit.meetings,
      {kUsualSpread / kEloPerUnit, drift.value_or(kUsualDrift) / kEloPerUnit, true, !drift && follows_time});
  posterior.find_mode(1e-3);
  careers.drift = follows_time ? posterior.prior().drift * kEloPerUnit : 0;
  Posterior::Vector variances = posterior.own_variances();
  careers.worths = estimate_worths(posterior, fit.meetings, variances);

  Pools links(names_.size());
  for (const Game* game : rated) links.link(game->players.black, game->players.white);
  const std::vector<int> pools = links.numbers();
  for (std::size_t player = 0; player < names_.size(); ++player)
    careers.players.push_back({.name = names_[player],
                               .pool = pools[player],
                               .months = fit.months_of(player, posterior.values(), variances)});
  for (const Game* game : rated) {
    for (const go::Color color : go::kPlayers) fit.count(*game, color, careers.players[game->players[color]]);
  }
  std::erase_if(careers.players, [](const Career& career) { return career.games == 0; });
  std::ranges::stable_sort(careers.players, {}, [](const Career& career) {
    return std::pair(career.pool, -career.months.back().rating);
  });
  return careers;
}

}  // namespace sgfkit::sgf
