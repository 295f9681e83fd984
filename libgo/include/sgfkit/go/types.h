// The small value types that everything else is made of.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sgfkit::go {

enum class Color : std::uint8_t { None, Black, White };

inline constexpr std::array<Color, 2> kPlayers{Color::Black, Color::White};

constexpr bool is_player(Color color) { return color == Color::Black || color == Color::White; }

/// The other player; None for None.
constexpr Color opponent(Color color) {
  const auto bits = static_cast<unsigned>(color);
  return static_cast<Color>((bits << 1U | bits >> 1U) & 3U);
}

/// +1 for Black, -1 for White, 0 for neither: margins are Black's lead.
constexpr int sign(Color color) { return color == Color::Black ? 1 : color == Color::White ? -1 : 0; }

/// "Black", "White" or "nobody".
std::string_view name(Color color);

/// One value for each player.
template <typename T>
struct PerColor {
  T black{};
  T white{};

  constexpr T& operator[](Color color) { return color == Color::Black ? black : white; }
  constexpr const T& operator[](Color color) const { return color == Color::Black ? black : white; }
  bool operator==(const PerColor&) const = default;
};

/// A crossing of two lines, counted from 0 at the top left.
struct alignas(2) Point {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  constexpr Point() = default;
  /// A number that no byte holds gives a point that is on no board, and is no pass.
  constexpr Point(int column, int row) : x(narrow(column)), y(narrow(row)) {}

  auto operator<=>(const Point&) const = default;

 private:
  static constexpr std::uint8_t narrow(int line) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(line) > 255 ? 254 : line);
  }
};

/// Where a player who passes "plays". It lies on no board.
inline constexpr Point kPass{255, 255};

/// The most lines that a board has in either direction.
inline constexpr int kMaxLines = 52;

struct Size {
  int width = 19;
  int height = 19;

  constexpr bool valid() const {
    return width >= 1 && height >= 1 && width <= kMaxLines && height <= kMaxLines;
  }
  constexpr bool contains(Point point) const { return point.x < width && point.y < height; }
  constexpr int area() const { return width * height; }
  bool operator==(const Size&) const = default;
};

/// Aligned so that it travels in one register.
struct alignas(4) Move {
  Color color = Color::None;
  Point point = kPass;

  constexpr bool is_pass() const { return point == kPass; }
  bool operator==(const Move&) const = default;
};

/// A stone put on the board outside play, or taken off it where `color` is None.
struct Placement {
  Point point;
  Color color = Color::None;
};

/// What became of one point.
struct alignas(4) Change {
  Point point;
  Color before = Color::None;
  Color after = Color::None;
};

/// A column as printed beside a board: A to Z without I, then AA, AB and so on. Throws std::invalid_argument
/// for a column that no board has.
std::string column_name(int x);

/// "Q16", or "pass". Throws std::invalid_argument for a point off the board.
std::string name(Point point, Size size);

/// Reads "Q16" in either letter case. Empty if that is no point of the board.
std::optional<Point> parse_point(std::string_view text, Size size);

}  // namespace sgfkit::go
