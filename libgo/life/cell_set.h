// A short list of cells without repeats, on the stack.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "libgo/grid.h"

namespace sgfkit::go {

/// What does not fit is dropped. It cannot hold kNoCell, which fills the unused places, so that eight cells
/// at a time are compared without a branch.
template <std::size_t Capacity>
class CellSet {
 public:
  void add(Cell cell) {
    if (size_ == Capacity || contains(cell)) return;
    const std::size_t block = kBlocks == 1 ? 0 : size_ / kLanes;
    const Lanes place = Lanes{0, 1, 2, 3, 4, 5, 6, 7} == static_cast<std::int16_t>(size_ % kLanes);
    store(block, load(block) | (place & static_cast<std::int16_t>(cell)));
    ++size_;
  }
  template <typename Cells>
  void add_all(const Cells& cells) {
    for (const Cell cell : cells) add(cell);
  }

  /// The last cell takes its place.
  void remove(Cell cell) {
    if (!contains(cell)) return;
    const std::int16_t last = cells_[--size_];
    for (std::size_t block = 0; block < kBlocks; ++block) {
      const Lanes cells = load(block);
      const Lanes gap = cells == static_cast<std::int16_t>(cell);
      store(block, ((cells & ~gap) | (gap & last)) & (cells != last));
    }
  }

  bool contains(Cell cell) const {
    Lanes found{};
    for (std::size_t block = 0; block < kBlocks; ++block)
      found |= load(block) == static_cast<std::int16_t>(cell);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(found);
    return (halves[0] | halves[1]) != 0;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  Cell front() const { return cells_[0]; }
  const std::int16_t* begin() const { return cells_.data(); }
  const std::int16_t* end() const { return cells_.data() + size_; }

 private:
  using Lanes [[gnu::vector_size(16)]] = std::int16_t;
  static constexpr std::size_t kLanes = 8;
  static constexpr std::size_t kBlocks = (Capacity + kLanes - 1) / kLanes;

  Lanes load(std::size_t block) const {
    Lanes lanes;
    std::memcpy(&lanes, &cells_[block * kLanes], sizeof lanes);
    return lanes;
  }
  void store(std::size_t block, Lanes lanes) { std::memcpy(&cells_[block * kLanes], &lanes, sizeof lanes); }

  std::array<std::int16_t, kBlocks * kLanes> cells_{};
  std::uint16_t size_ = 0;
};

}  // namespace sgfkit::go
