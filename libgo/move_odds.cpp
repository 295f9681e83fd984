#include "libgo/move_odds.h"

#include <algorithm>
#include <cmath>

#include "libgo/random.h"
#include "libgo/symmetry.h"
#include "libgo/weights.h"

namespace sgfkit::go {
namespace {

struct Offset {
  int across;
  int down;
};

// The four neighbours, the four diagonals, and the four jumps.
constexpr auto kOffsets = std::to_array<Offset>(
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, -2}, {2, 0}, {0, 2}, {-2, 0}});

constexpr Offset turn_offset(Offset step, Symmetry symmetry) {
  const Offset flipped{symmetry.flips_x ? -step.across : step.across,
                       symmetry.flips_y ? -step.down : step.down};
  return symmetry.transposes ? Offset{flipped.down, flipped.across} : flipped;
}

// For each symmetry, where each step goes.
constexpr auto kTurnedOffsets = [] {
  std::array<std::array<std::size_t, kOffsets.size()>, kSymmetries.size()> all{};
  for (std::size_t symmetry = 0; symmetry < all.size(); ++symmetry) {
    for (std::size_t from = 0; from < kOffsets.size(); ++from) {
      const Offset turned = turn_offset(kOffsets[from], kSymmetries[symmetry]);
      std::size_t& to = all[symmetry][from];
      while (kOffsets[to].across != turned.across || kOffsets[to].down != turned.down) ++to;
    }
  }
  return all;
}();

// The lesser and the greater way to a point, each up to 7.
std::uint64_t distance_code(Point from, Point to) {
  if (to == kPass) return 64;
  const int across = std::min(std::abs(from.x - to.x), 7);
  const int down = std::min(std::abs(from.y - to.y), 7);
  return 8 * static_cast<std::uint64_t>(std::min(across, down)) +
         static_cast<std::uint64_t>(std::max(across, down));
}

float log_odds_of(const MoveDescriber& describer, Move move) {
  const std::span<const unsigned char> weights = move_weights();
  int sum = 0;
  for (const std::uint32_t feature : describer.describe(move))
    sum += static_cast<std::int8_t>(weights[feature]);
  return static_cast<float>(sum) * kMoveWeightStep;
}

// Among all that can be played. 0 for one that cannot.
double log_probability(const MoveDescriber& describer, Move move, Size size) {
  if (!describer.can_play(move)) return 0;
  double all = 0;
  for (int index = 0; index < size.area(); ++index) {
    const Move rival{move.color, {index % size.width, index / size.width}};
    if (describer.can_play(rival)) all += std::exp(log_odds_of(describer, rival));
  }
  return log_odds_of(describer, move) - std::log(all);
}

}  // namespace

MoveDescriber::MoveDescriber(const Board& start) : grid_(start.size()), board_(grid_, grid_.stones(start)) {}

bool MoveDescriber::can_play(Move move) const {
  return grid_.size().contains(move.point) && board_.can_play(grid_.cell(move.point), move.color);
}

bool MoveDescriber::is_like(const MoveDescriber& other) const {
  const auto is_same = [&](Cell cell) { return board_.at(cell) == other.board_.at(cell); };
  return recent_ == other.recent_ && std::ranges::all_of(grid_.cells(), is_same);
}

void MoveDescriber::play(Move move) {
  const bool is_played = can_play(move);
  if (is_played) board_.play(grid_.cell(move.point), move.color);
  recent_ = {is_played ? move.point : kPass, recent_[0]};
  ++moves_;
}

// Two bits for what is there, and two for a stone's liberties.
unsigned MoveDescriber::look(Point point, int across, int down, Color mover, bool counts_liberties) const {
  const int x = point.x + across;
  const int y = point.y + down;
  if (x < 0 || y < 0 || x >= grid_.size().width || y >= grid_.size().height) return 3;
  const Cell cell = grid_.cell({x, y});
  if (board_.is_empty(cell)) return 0;
  return (board_.at(cell) == mover ? 1U : 2U) +
         (counts_liberties ? 4 * static_cast<unsigned>(std::min(board_.liberties(cell), 3)) : 0);
}

MoveFeatures MoveDescriber::describe(Move move) const {
  const Point point = move.point;
  std::array<unsigned, kOffsets.size()> seen{};
  std::array<unsigned, kOffsets.size()> age{};
  for (std::size_t index = 0; index < kOffsets.size(); ++index) {
    const auto [across, down] = kOffsets[index];
    seen[index] = look(point, across, down, move.color, index < 4);
    const auto is_at = [&, x = point.x + across, y = point.y + down](Point other) {
      return other.x == x && other.y == y;
    };
    age[index] = is_at(recent_[0]) ? 1 : is_at(recent_[1]) ? 2 : 0;
  }
  // The square with its liberties, the diamond, and the square with the recent moves: each at its least.
  std::array<std::uint64_t, 3> least{~0ULL, ~0ULL, ~0ULL};
  for (const auto& order : kTurnedOffsets) {
    std::array<std::uint64_t, 3> codes{};
    for (std::size_t index = 0; index < order.size(); ++index) {
      const unsigned there = seen[order[index]];
      if (index < 8) codes[0] = 16 * codes[0] + there;
      codes[1] = 4 * codes[1] + there % 4;
      codes[2] = 16 * codes[2] + (index < 8 ? there % 4 : 0) + std::uint64_t{4} * age[order[index]];
    }
    std::ranges::transform(least, codes, least.begin(),
                           [](std::uint64_t one, std::uint64_t other) { return std::min(one, other); });
  }
  const int x = std::min({int{point.x}, grid_.size().width - 1 - point.x, 6});
  const int y = std::min({int{point.y}, grid_.size().height - 1 - point.y, 6});
  const auto lines =
      static_cast<std::uint64_t>(8 * (8 * std::min(x, y) + std::max(x, y)) + std::min(moves_ / 30, 7));
  const std::uint64_t last = distance_code(point, recent_[0]);
  const std::uint64_t danger =
      (board_.is_self_atari(grid_.cell(point), move.color) ? 1U : 0U) + 2 * std::min<std::uint64_t>(last, 18);
  const std::array<std::uint64_t, 7> codes{least[0],
                                           least[1],
                                           least[2],
                                           lines,
                                           65 * last + distance_code(point, recent_[1]),
                                           danger,
                                           64 * last + lines / 64 * 8 + lines % 8};
  MoveFeatures features{};
  for (std::size_t index = 0; index < codes.size(); ++index)
    features[index] = static_cast<std::uint32_t>(Random(8 * codes[index] + index).next() % kMoveWeights);
  return features;
}

double log_odds(const Board& start, std::span<const Move> moves) {
  MoveDescriber describer(start);
  double sum = 0;
  for (const Move move : moves) {
    if (describer.can_play(move)) sum += log_odds_of(describer, move);
    describer.play(move);
  }
  return sum;
}

double compare_lines(const Board& start, std::span<const Move> one, std::span<const Move> other) {
  MoveDescriber first(start);
  MoveDescriber second(start);
  double sum = 0;
  for (std::size_t index = 0; index < one.size(); ++index) {
    if (one[index] != other[index] || !first.is_like(second))
      sum += log_probability(first, one[index], start.size()) -
             log_probability(second, other[index], start.size());
    first.play(one[index]);
    second.play(other[index]);
  }
  return sum;
}

}  // namespace sgfkit::go
