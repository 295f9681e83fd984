#include "sgf/analysis/statistics/ratings.h"

#include <algorithm>
#include <unordered_map>

#include "sgf/analysis/statistics/pools.h"
#include "sgf/analysis/statistics/posterior.h"

namespace sgfkit::sgf {
namespace {

constexpr Prior kWeakPrior{.spread = 4};  // about 700 Elo

HeadToHead::Encounter seen_by_opponent(const std::string& player, const HeadToHead::Encounter& encounter) {
  return {player, go::is_player(encounter.color) ? opponent(encounter.color) : encounter.color,
          encounter.advantage};
}

// The players are numbered in the order of their names.
std::vector<Meeting> meetings_of(const HeadToHead& head_to_head) {
  std::unordered_map<std::string_view, int> numbers;
  for (const auto& [player, scores] : head_to_head.all())
    numbers.emplace(player, static_cast<int>(numbers.size()));
  std::vector<Meeting> meetings;
  for (const auto& [player, scores] : head_to_head.all()) {
    for (const auto& [encounter, half_points] : scores) {
      if (encounter.color == go::Color::White ||
          (encounter.color == go::Color::None && encounter.opponent <= player))
        continue;
      const std::int64_t total =
          half_points + head_to_head.scores_of(encounter.opponent).at(seen_by_opponent(player, encounter));
      meetings.push_back({numbers.at(player), numbers.at(encounter.opponent), static_cast<float>(total) / 2,
                          static_cast<float>(half_points) / 2, encounter.advantage});
    }
  }
  return meetings;
}

/// Its meetings number its players from 0.
struct RatedPool {
  std::vector<const std::string*> names;
  std::vector<double> values;
  std::vector<Meeting> meetings;
};

void rate_pool(RatedPool& pool, int number, const Posterior::Vector& worths,
               const std::optional<Anchor>& anchor, Ratings& ratings) {
  const Eigen::Index players = std::ssize(pool.names);
  const std::vector<float> gaps(pool.names.size());
  pool.values.insert(pool.values.end(), worths.begin(), worths.end());
  Posterior posterior(gaps, pool.meetings, kWeakPrior);
  posterior.set_mode(Eigen::Map<Posterior::Vector>(pool.values.data(), std::ssize(pool.values)));

  const auto is_anchor = [&](const std::string* name) { return anchor && *name == anchor->name; };
  const Eigen::Index anchored = std::ranges::find_if(pool.names, is_anchor) - pool.names.begin();
  Posterior::Vector reference = Posterior::Vector::Zero(posterior.values().size());
  if (anchored < players) {
    reference[anchored] = 1;
  } else {
    reference.head(players).fill(1 / static_cast<double>(players));
  }
  const Posterior::Vector variances = posterior.variances_against(reference);
  const double shift =
      (anchor && anchored < players ? anchor->rating : 0) - kEloPerUnit * posterior.values().dot(reference);
  for (Eigen::Index player = 0; const std::string* name : pool.names) {
    ratings[*name] = {kEloPerUnit * posterior.values()[player] + shift,
                      player == anchored ? 0 : kDeviationsIn95 * kEloPerUnit * std::sqrt(variances[player]),
                      number};
    ++player;
  }
}

}  // namespace

void HeadToHead::add_game(const std::string& black, const std::string& white, go::Color winner,
                          Advantage advantage) {
  if (black.empty() || white.empty() || black == white) return;
  const Encounter encounter{white, advantage == Advantage() ? go::Color::None : go::Color::Black, advantage};
  scores_[black][encounter] += 1 + sign(winner);
  scores_[white][seen_by_opponent(black, encounter)] += 1 - sign(winner);
}

void HeadToHead::add(const std::string& player, const Encounter& encounter, std::int64_t half_points) {
  scores_[player][encounter] += half_points;
  scores_[encounter.opponent].try_emplace(seen_by_opponent(player, encounter));
}

void HeadToHead::merge(const HeadToHead& other) {
  for (const auto& [player, scores] : other.scores_) {
    Scores& own = scores_[player];
    for (const auto& [encounter, half_points] : scores) own[encounter] += half_points;
  }
}

const HeadToHead::Scores& HeadToHead::scores_of(const std::string& player) const {
  static const Scores kNone;
  const auto found = scores_.find(player);
  return found == scores_.end() ? kNone : found->second;
}

Ratings fit_ratings(const HeadToHead& head_to_head, const std::optional<Anchor>& anchor) {
  const std::size_t players = head_to_head.all().size();
  const std::vector<Meeting> meetings = meetings_of(head_to_head);
  const std::vector<float> gaps(players);
  Posterior all(gaps, meetings, kWeakPrior);
  all.find_mode(1e-6);

  // All pools tell what a stone is worth. The intervals come from each pool alone.
  Pools links(players);
  const auto at = [](int player) { return static_cast<std::uint32_t>(player); };
  for (const Meeting& meeting : meetings) links.link(at(meeting.black), at(meeting.white));
  const std::vector<int> numbers = links.numbers();
  std::map<int, RatedPool> pools;
  std::vector<int> places;
  for (const auto& [name, scores] : head_to_head.all()) {
    RatedPool& pool = pools[numbers[places.size()]];
    pool.values.push_back(all.values()[std::ssize(places)]);
    places.push_back(static_cast<int>(pool.names.size()));
    pool.names.push_back(&name);
  }
  for (const Meeting& each : meetings)
    pools[numbers[at(each.black)]].meetings.push_back(
        {places[at(each.black)], places[at(each.white)], each.games, each.wins, each.advantage});
  const Posterior::Vector worths = all.values().tail(all.values().size() - std::ssize(gaps));
  Ratings ratings;
  for (auto& [number, pool] : pools) rate_pool(pool, number, worths, anchor, ratings);
  return ratings;
}

}  // namespace sgfkit::sgf
