#include "sgf/analysis/statistics/pools.h"

#include <algorithm>
#include <numeric>

namespace sgfkit::sgf {

Pools::Pools(std::size_t players) : earlier_(players) { std::iota(earlier_.begin(), earlier_.end(), 0U); }

std::uint32_t Pools::first_of(std::uint32_t player) {
  while (earlier_[player] != player) player = earlier_[player] = earlier_[earlier_[player]];
  return player;
}

void Pools::link(std::uint32_t one, std::uint32_t other) {
  one = first_of(one);
  other = first_of(other);
  earlier_[std::max(one, other)] = std::min(one, other);
}

std::vector<int> Pools::numbers() {
  std::vector<int> sizes(earlier_.size());
  std::vector<std::uint32_t> firsts;
  for (std::uint32_t player = 0; player < earlier_.size(); ++player) {
    if (sizes[first_of(player)]++ == 0) firsts.push_back(player);
  }
  std::ranges::stable_sort(firsts, std::greater(), [&](std::uint32_t first) { return sizes[first]; });
  std::vector<int> pools(earlier_.size());
  for (int number = 0; const std::uint32_t first : firsts) pools[first] = ++number;
  for (std::uint32_t player = 0; player < earlier_.size(); ++player) pools[player] = pools[first_of(player)];
  return pools;
}

}  // namespace sgfkit::sgf
