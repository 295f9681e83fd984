// Plays a run of stones on a board that is held in vector registers.
#pragma once

#include <cstddef>
#include <span>

#include "sgfkit/go/game.h"

namespace sgfkit::go {

class Game::VectorRun {
 public:
  /// As play_stones(), but it also stops where a player moves twice, and plays nothing if the processor lacks
  /// AVX-512 or the board is larger than 19 by 19. The game must stay short enough for its positions to be
  /// scanned.
  static std::size_t play(Game& game, std::span<const Move> moves);

 private:
  class Player;
};

}  // namespace sgfkit::go
