#include "libgo/counting/groups.h"

#include <algorithm>

namespace sgfkit::go {
namespace {

using Cells = std::vector<Cell>;

bool has(const Cells& cells, Cell cell) { return std::ranges::find(cells, cell) != cells.end(); }

Cells without(Cells cells, Cell cell) {
  std::erase(cells, cell);
  return cells;
}

class EyeSpace {
 public:
  EyeSpace(const Survey& survey, std::span<const Cell> space, const Plane<Flag>& false_points)
      : survey_(survey),
        grid_(survey.grid),
        false_(false_points),
        attacker_(opponent(survey.claim[space.front()])),
        real_(grid_.plane<Flag>()) {
    for (const Cell cell : space) {
      if (!false_[cell]) points_.push_back(cell);
      real_[cell] = !false_[cell];
      throw_ins_ += false_[cell] && hostile(cell) ? 1 : 0;
    }
  }

  int eyes() const {
    if (is_roomy() || splits_with_one_stone() || splits_with_either_of_two() || captures_a_living_shape())
      return 2;
    const bool closes = count([&](Cell cell) { return moves_to_close(cell) <= 1; }) > 0;
    return closes || count([&](Cell cell) { return hostile(cell); }) >= 5 ? 1 : 0;
  }

 private:
  static constexpr int kNever = 100;

  bool empty(Cell cell) const { return survey_.stones[cell] == Color::None; }
  bool hostile(Cell cell) const { return survey_.stones[cell] == attacker_; }
  int degree(Cell cell) const {
    return grid_.count_around(cell, [&](Cell next) { return real_[next]; });
  }
  int throw_ins_beside(Cell cell) const {
    return grid_.count_around(cell, [&](Cell next) { return false_[next] && hostile(next); });
  }
  template <typename Test>
  int count(Test test) const {
    return static_cast<int>(std::ranges::count_if(points_, test));
  }

  // The stones that the defender needs around a point before it is a real eye.
  int moves_to_close(Cell cell) const {
    int moves = 0;
    for (const Cell next : grid_.around(cell)) {
      if (empty(next)) {
        moves += !real_[next] || throw_ins_beside(next) > 0 ? 1 : 0;
      } else if (hostile(next) && false_[next]) {
        moves += kNever;
      } else if (hostile(next) && real_[next]) {
        const int ways_out = grid_.count_around(next, [&](Cell far) { return false_[far] && empty(far); });
        moves += ways_out >= 2 || throw_ins_beside(next) > 0 ? kNever : ways_out;
      }
    }
    return moves;
  }

  // Whether the defender could put a stone here.
  bool playable(Cell cell) const {
    if (!empty(cell)) return false;
    return std::ranges::any_of(grid_.around(cell), [&](Cell next) {
      if (!hostile(next)) return survey_.stones[next] != kEdge;
      Plane<Flag> seen = grid_.plane<Flag>();
      const Cells reached = grid_.flood(
          next, seen, [&](Cell from, Cell to) { return hostile(from) && (hostile(to) || empty(to)); });
      return std::ranges::count_if(reached, [&](Cell each) { return empty(each); }) == 1;
    });
  }

  std::vector<Cells> pieces(const Cells& cells) const {
    Plane<Flag> inside = grid_.plane<Flag>();
    for (const Cell cell : cells) inside[cell] = true;
    return grid_.components([&](Cell cell) { return inside[cell]; });
  }

  // How many of the pieces have `wanted` points that take at most `moves` to close.
  int sound_pieces(const std::vector<Cells>& all, int moves, int wanted = 1) const {
    return static_cast<int>(std::ranges::count_if(all, [&](const Cells& piece) {
      return std::ranges::count_if(piece, [&](Cell cell) { return moves_to_close(cell) <= moves; }) >= wanted;
    }));
  }

  bool is_roomy() const {
    int room = 0;
    int open_middle = 0;
    for (const Cell cell : points_) {
      room += 1 - std::min(moves_to_close(cell), 2) - (hostile(cell) && degree(cell) >= 2 ? 1 : 0);
      open_middle += empty(cell) ? std::max(degree(cell) - 2, 0) : 0;
    }
    return room >= 6 || open_middle >= 6 || count([&](Cell cell) { return hostile(cell); }) >= 8;
  }

  bool splits_with_one_stone() const {
    return std::ranges::any_of(points_, [&](Cell cell) {
      const int also_closes = throw_ins_beside(cell) == 1 ? 1 : 0;
      return degree(cell) >= 2 && playable(cell) &&
             sound_pieces(pieces(without(points_, cell)), also_closes) >= 2;
    });
  }

  // Two vital points side by side, as in the rectangular six: the defender gets one of them.
  bool splits_with_either_of_two() const {
    const auto vital = [&](Cell cell) {
      return real_[cell] && degree(cell) >= 3 && moves_to_close(cell) <= 1;
    };
    for (const Cell first : points_) {
      const bool on_edge =
          grid_.count_around(first, [&](Cell next) { return survey_.stones[next] == kEdge; }) > 0;
      if (!vital(first) || on_edge || !playable(first)) continue;
      for (const Cell second : grid_.around(first)) {
        if (!vital(second)) continue;
        const int room = grid_.count_around(second, [&](Cell next) { return real_[next] && empty(next); });
        if (!empty(second) && room <= 1) continue;
        const std::vector<Cells> rest = pieces(without(without(points_, first), second));
        if (sound_pieces(rest, 0) >= 2 && sound_pieces(rest, 0, 2) >= (empty(second) ? 1 : 2)) return true;
      }
    }
    return false;
  }

  // A shape lives if it has two parts, or two vital points.
  bool is_living_shape(const Cells& shape) const {
    const std::size_t parts = pieces(shape).size();
    const auto vital_points = std::ranges::count_if(shape, [&](Cell cell) {
      return grid_.count_around(cell, [&](Cell next) { return has(shape, next); }) >= 3 ||
             pieces(without(shape, cell)).size() > parts;
    });
    const int spare = static_cast<int>(vital_points) + (shape.size() >= 7 ? 1 : 0);
    return static_cast<int>(parts) - throw_ins_ + spare / 2 >= 2;
  }

  // The dead stones, with all or all but one of the points that only they can fill, leave a living shape.
  bool captures_a_living_shape() const {
    if (count([&](Cell cell) { return hostile(cell); }) == 0) return false;
    Cells shape = points_;
    std::erase_if(shape, [&](Cell cell) { return playable(cell); });
    return is_living_shape(shape) && std::ranges::all_of(shape, [&](Cell cell) {
             return !empty(cell) || is_living_shape(without(shape, cell));
           });
  }

  const Survey& survey_;
  const Grid& grid_;
  const Plane<Flag>& false_;
  Color attacker_;
  Plane<Flag> real_;
  Cells points_;  // the real ones
  int throw_ins_ = 0;
};

}  // namespace

int count_eyes(const Survey& survey, std::span<const Cell> space, const Plane<Flag>& false_points) {
  return EyeSpace(survey, space, false_points).eyes();
}

}  // namespace sgfkit::go
