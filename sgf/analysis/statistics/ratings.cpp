#include "sgf/analysis/statistics/ratings.h"

#include <algorithm>
#include <unordered_map>

#include "sgf/analysis/statistics/bradley_terry.h"

namespace sgfkit::sgf {
namespace {

constexpr double kEloPerUnit = 173.71779276;  // 400 / ln 10
constexpr double kZ = 1.959964;

using Numbers = std::unordered_map<std::string_view, std::size_t>;

/// The players linked to one by games, numbered within their pool.
std::vector<std::string_view> gather_pool(const HeadToHead& head_to_head, std::string_view first,
                                          Numbers& numbers) {
  std::vector<std::string_view> pool{first};
  numbers[first] = 0;
  for (std::size_t next = 0; next < pool.size(); ++next) {
    for (const auto& [opponent, half_points] : head_to_head.scores_of(std::string(pool[next]))) {
      if (numbers.emplace(opponent, pool.size()).second) pool.emplace_back(opponent);
    }
  }
  return pool;
}

std::vector<Meeting> meetings_of(const HeadToHead& head_to_head, const std::vector<std::string_view>& pool,
                                 const Numbers& numbers) {
  std::vector<Meeting> meetings;
  for (std::size_t one = 0; one < pool.size(); ++one) {
    const std::string name(pool[one]);
    for (const auto& [opponent, half_points] : head_to_head.scores_of(name)) {
      if (numbers.at(opponent) < one) continue;
      const std::int64_t total = half_points + head_to_head.scores_of(opponent).at(name);
      meetings.push_back(
          {one, numbers.at(opponent), static_cast<double>(total) / 2, static_cast<double>(half_points) / 2});
    }
  }
  return meetings;
}

}  // namespace

void HeadToHead::add_game(const std::string& black, const std::string& white, go::Color winner) {
  if (black.empty() || white.empty() || black == white) return;
  scores_[black][white] += 1 + sign(winner);
  scores_[white][black] += 1 - sign(winner);
}

void HeadToHead::add(const std::string& player, const std::string& opponent, std::int64_t half_points) {
  scores_[player][opponent] += half_points;
  scores_[opponent].try_emplace(player);
}

void HeadToHead::merge(const HeadToHead& other) {
  for (const auto& [player, scores] : other.scores_) {
    Scores& own = scores_[player];
    for (const auto& [opponent, half_points] : scores) own[opponent] += half_points;
  }
}

const HeadToHead::Scores& HeadToHead::scores_of(const std::string& player) const {
  static const Scores kNone;
  const auto found = scores_.find(player);
  return found == scores_.end() ? kNone : found->second;
}

Ratings fit_ratings(const HeadToHead& head_to_head, const std::optional<Anchor>& anchor) {
  Numbers numbers;
  std::vector<std::vector<std::string_view>> pools;
  for (const auto& [player, scores] : head_to_head.all()) {
    if (!numbers.contains(player)) pools.push_back(gather_pool(head_to_head, player, numbers));
  }
  std::ranges::stable_sort(pools, std::greater(), &std::vector<std::string_view>::size);

  Ratings ratings;
  for (int number = 1; const std::vector<std::string_view>& pool : pools) {
    const bool anchored = anchor && std::ranges::count(pool, anchor->name) > 0;
    const std::vector<Strength> strengths =
        fit_strengths(pool.size(), meetings_of(head_to_head, pool, numbers),
                      anchored ? std::optional(numbers.at(anchor->name)) : std::nullopt);
    for (std::size_t player = 0; player < pool.size(); ++player) {
      ratings[std::string(pool[player])] = {
          kEloPerUnit * strengths[player].value + (anchored ? anchor->rating : 0),
          kZ * kEloPerUnit * strengths[player].error, number};
    }
    ++number;
  }
  return ratings;
}

}  // namespace sgfkit::sgf
