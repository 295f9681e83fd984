#include "libgo/life/reading_board.h"

#include <cassert>
#include <utility>

namespace sgfkit::go {
namespace {

constexpr int kFewLiberties = 5;

}  // namespace

ReadingBoard::ReadingBoard(const Grid& grid, const Plane<Color>& stones)
    : grid_(&grid),
      margin_(3 * grid.stride() + 8),
      colors_(grid.cell_count() + 2 * margin_, kEdge),
      cells_(grid.plane<Stone>()),
      chains_(grid.plane<Chain>()) {
  for (const Cell cell : grid.cells()) {
    cells_[cell].cell = chains_[cell].head = static_cast<std::int16_t>(cell);
    cells_[cell].color = colors_[cell + margin_] = Color::None;
  }
  for (const Cell cell : grid.cells()) {
    if (stones[cell] != Color::None) add_stone(cell, stones[cell]);
    old_cells_.clear();
    old_chains_.clear();
  }
  // On the way, the chains met many pieces of each enemy.
  for (const Cell cell : grid.cells()) {
    chains_[cell].enemies = {};
    chains_[cell].is_crowded = false;
  }
  for (const Cell cell : grid.cells()) {
    if (is_empty(cell)) continue;
    for (const Cell enemy : chains_around(cell, opponent(at(cell)))) chains_[chain(cell)].meet(enemy);
  }
}

Plane<Color> ReadingBoard::stones() const {
  Plane<Color> colors = grid_->plane(kEdge);
  for (const Cell cell : grid_->cells()) colors[cell] = at(cell);
  return colors;
}

Plane<Color> ReadingBoard::stones_without(const Plane<Flag>& dead) const {
  Plane<Color> living = stones();
  for (const Cell cell : grid_->cells()) living[cell] = dead[cell] ? Color::None : living[cell];
  return living;
}

std::uint64_t ReadingBoard::surroundings(Cell cell) const {
  const auto mix = [](std::uint64_t hash, std::uint64_t more) {
    return (std::rotl(hash, 23) ^ more) * 0x9e3779b97f4a7c15;
  };
  const int stride = grid_->stride();
  std::uint64_t hash = mix(0, static_cast<std::uint64_t>(cell));
  for (int down = -3; down <= 3; ++down) {
    const int across = 3 - std::abs(down);
    std::uint64_t row = 0;
    std::memcpy(&row, &colors_[cell + margin_ + down * stride - across], sizeof row);
    const int unused = 8 * (7 - 2 * across);
    hash = mix(hash, std::endian::native == std::endian::little ? row << unused : row >> unused);
  }
  std::uint64_t counts = 0;
  const auto add = [&](Cell near) {
    counts = 8 * counts + static_cast<std::uint64_t>(std::min(liberties(near), 5));
  };
  for (const Cell corner : grid_->diagonals(cell)) add(corner);
  for (const Cell next : grid_->around(cell)) {
    add(next);
    add(at(next) == kEdge ? next : 2 * next - cell);
  }
  hash = mix(hash, counts);
  return hash ^ hash >> 29U;
}

Liberties ReadingBoard::walk_to_liberties(Cell stone) const {
  Liberties found = chains_[chain(stone)].known;
  for (; !found.full() && found.size() < liberties(stone); stone = cells_[stone].next) {
    for (const Cell next : grid_->around(stone)) {
      if (is_empty(next)) found.add(next);
    }
  }
  return found;
}

void ReadingBoard::recall_liberties(Chain& chain) const {
  if (!chain.knows_liberties() && chain.liberties <= kFewLiberties)
    chain.known = walk_to_liberties(chain.head);
}

CellSet<16> ReadingBoard::weak_neighbours(Cell stone, int most) const {
  CellSet<16> heads;
  if (const Chain& found = chains_[chain(stone)]; !found.is_crowded) {
    for (const Cell enemy : found.enemies) {
      if (liberties(enemy) <= most) heads.add(chain(enemy));
    }
    return heads;
  }
  const Color enemy = opponent(at(stone));
  for_each_stone(stone, [&](Cell each) {
    for (const Cell next : grid_->around(each)) {
      if (at(next) == enemy && liberties(next) <= most) heads.add(chain(next));
    }
  });
  return heads;
}

bool ReadingBoard::can_play(Cell cell, Color color) const {
  if (!is_empty(cell)) return false;
  for (const Cell next : grid_->around(cell)) {
    if (is_empty(next) || (at(next) != kEdge && (at(next) == color) == (liberties(next) > 1))) return true;
  }
  return false;
}

bool ReadingBoard::is_self_atari(Cell cell, Color color) const {
  CellSet<3> breaths;
  breaths.add(cell);
  for (const Cell next : grid_->around(cell)) {
    if (is_empty(next)) {
      breaths.add(next);
    } else if (at(next) != kEdge && (at(next) == color ? liberties(next) > 2 : liberties(next) == 1)) {
      return false;
    }
  }
  for (const Cell next : grid_->around(cell)) {
    if (breaths.size() < 3 && at(next) == color && liberties(next) == 2)
      breaths.add_all(find_liberties(next));
  }
  return breaths.size() < 3;
}

int ReadingBoard::play(Cell cell, Color color) {
  assert(is_empty(cell) && is_player(color));
  const std::size_t before = captured_.size();
  add_stone(cell, color);
  for (const Cell next : grid_->around(cell)) {
    if (at(next) == opponent(color) && liberties(next) == 0) capture(chain(next));
  }
  const auto count = static_cast<int>(captured_.size() - before);
  ko_ = count == 1 && size(cell) == 1 && liberties(cell) == 1 ? captured_.back() : kNoCell;
  return count;
}

void ReadingBoard::undo(const Checkpoint& to) {
  for (; old_cells_.size() > to.cells; old_cells_.pop_back()) {
    const Stone old = old_cells_.back();
    cells_[old.cell] = old;
    colors_[old.cell + margin_] = old.color;
  }
  for (; old_chains_.size() > to.chains; old_chains_.pop_back())
    chains_[old_chains_.back().head] = old_chains_.back();
  captured_.resize(to.captured);
  ko_ = to.ko;
}

void ReadingBoard::add_stone(Cell cell, Color color) {
  const auto here = static_cast<std::int16_t>(cell);
  Chain lone{.known = {}, .enemies = {}, .head = here, .size = 1};
  CellSet<4> friends;
  Cell largest = kNoCell;
  for (const Cell next : grid_->around(cell)) {
    if (is_empty(next)) {
      lone.known.add(next);
    } else if (at(next) == color) {
      friends.add(chain(next));
      if (size(next) > size(largest)) largest = chain(next);
    } else if (at(next) != kEdge) {
      lone.enemies.add(chain(next));
    }
  }
  lone.liberties = static_cast<std::int16_t>(lone.known.size());
  set_stone({here, here, here, color});

  if (largest == kNoCell) {
    edit_chain(cell) = lone;
  } else {
    Chain& kept = edit_chain(largest);
    kept.known.remove(cell);
    --kept.liberties;
    absorb(kept, lone, cell);
    for (const Cell head : friends) {
      if (head != largest) absorb(kept, chains_[head], cell);
    }
    recall_liberties(kept);
  }
  for (const Cell head : lone.enemies) {
    Chain& enemy = edit_chain(head);
    enemy.known.remove(cell);
    --enemy.liberties;
    enemy.meet(chain(cell));
    recall_liberties(enemy);
  }
}

// Only the smaller chain is walked. Each of its liberties is new unless the larger chain has it.
void ReadingBoard::absorb(Chain& kept, const Chain& lost, Cell joint) {
  const auto gain = [&](Cell liberty) {
    kept.known.add(liberty);
    ++kept.liberties;
  };
  const bool knows_all = kept.knows_liberties() && lost.knows_liberties();
  if (knows_all) {
    for (const Cell liberty : lost.known) {
      if (liberty != joint && !kept.known.contains(liberty)) gain(liberty);
    }
  }
  const auto is_kept = [&](Cell cell) { return chain(cell) == kept.head; };
  for_each_stone(lost.head, [&](Cell stone) {
    if (!knows_all) {
      for (const Cell next : grid_->around(stone)) {
        if (is_empty(next) && grid_->count_around(next, is_kept) == 0) gain(next);
      }
    }
    edit_stone(stone).head = kept.head;
  });
  std::swap(edit_stone(kept.head).next, cells_[lost.head].next);
  kept.size = static_cast<std::int16_t>(kept.size + lost.size);
  for (const Cell enemy : lost.enemies) kept.meet(chain(enemy));
  kept.is_crowded |= lost.is_crowded;
}

void ReadingBoard::capture(Cell head) {
  const Color captor = opponent(at(head));
  for_each_stone(head, [&](Cell stone) {
    captured_.push_back(stone);
    set_stone({kNoCell, cells_[stone].next, cells_[stone].cell, Color::None});
  });
  CellSet<16> edited;
  for_each_stone(head, [&](Cell stone) {
    for (const Cell freed : chains_around(stone, captor)) {
      if (!edited.contains(freed)) {
        edited.add(freed);
        for (const Cell enemy : CellSet<16>(edit_chain(freed).enemies)) {
          if (is_empty(enemy)) chains_[freed].enemies.remove(enemy);
        }
      }
      chains_[freed].known.add(stone);
      ++chains_[freed].liberties;
    }
  });
}

}  // namespace sgfkit::go
