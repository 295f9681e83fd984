// Players who are linked by games. Only their ratings can be compared.
#pragma once

#include <cstdint>
#include <vector>

namespace sgfkit::sgf {

class Pools {
 public:
  explicit Pools(std::size_t players);

  void link(std::uint32_t one, std::uint32_t other);

  /// Each player's pool, from 1 for the largest. Of two as large, that with the first player comes first.
  std::vector<int> numbers();

 private:
  std::uint32_t first_of(std::uint32_t player);

  std::vector<std::uint32_t> earlier_;  // a player of the same pool, or for its first one the same
};

}  // namespace sgfkit::sgf
