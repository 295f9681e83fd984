// The course of a game in two bytes for each change of the board, so that it can be searched without being
// played.
#pragma once

#include <string>
#include <string_view>

#include "sgfkit/go/game.h"

namespace sgfkit::go {

/// Refers to bytes, which may be any. They are a part of the index's format.
class PackedGame {
 public:
  /// Those that have a colour come in pairs, Black's first. Up to Setup, they begin a step.
  enum Kind : std::uint8_t {
    kLastingMove = 0,  ///< Its stone stays to the end.
    kMove = 2,
    kStonelessMove = 4,  ///< A pass, or off the board.
    kSetup = 6,
    kLifted = 8,
    kAdded = 10,
  };

  /// Little-endian: six bits for x, six for y, and four for the kind.
  struct Word {
    unsigned bits;

    unsigned x() const { return bits & 63U; }
    unsigned y() const { return bits >> 6U & 63U; }
    unsigned kind_and_color() const { return bits >> 12U; }
    Kind kind() const { return static_cast<Kind>(kind_and_color() & ~1U); }
    Color color() const { return (kind_and_color() & 1U) == 0 ? Color::Black : Color::White; }
    Point point() const { return x() == 63 ? kPass : Point(static_cast<int>(x()), static_cast<int>(y())); }
    bool begins_step() const { return kind() <= kSetup; }
    bool is_move() const { return kind() < kSetup; }
    bool puts_stone() const { return kind() <= kMove || kind() == kAdded; }
  };

  static std::string encode(const Game& game);

  explicit PackedGame(std::string_view bytes = {}) : bytes_(bytes) {}

  std::size_t size() const { return bytes_.size() / 2; }
  Word operator[](std::size_t index) const {
    const auto* const word = reinterpret_cast<const unsigned char*>(bytes_.data()) + 2 * index;
    return {word[0] | unsigned{word[1]} << 8U};
  }

  /// Plays up to so many steps in a game that has none yet.
  void replay(std::size_t steps, Game& game) const;

 private:
  std::string_view bytes_;
};

}  // namespace sgfkit::go
