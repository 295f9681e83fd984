// A set of points of a board of up to 19 by 19, in one register of AVX-512.
#pragma once

#include <immintrin.h>

#include <array>
#include <cstdint>

#include "libgo/rows.h"

/// For functions that may run only once the processor is known to have these instructions.
#define SGFKIT_AVX512 gnu::target("avx512f,bmi,bmi2")

namespace sgfkit::go {

/// The rows go round the eight lanes, and each round takes the next 21 bits of a lane: a bit for each column,
/// between two that stay clear.
class VectorPoints {
 public:
  static constexpr int kMostLines = 19;

  using Words = std::array<std::uint64_t, 8>;

  static constexpr void add_row(Words& words, std::size_t y, std::uint64_t points) {
    words[y % 8] |= points << first_bit_of(y);
  }
  static constexpr std::uint64_t row(const Words& words, std::size_t y) {
    return words[y % 8] >> first_bit_of(y) & ((1U << kMostLines) - 1);
  }

  [[SGFKIT_AVX512]] VectorPoints() : lanes_() {}
  [[SGFKIT_AVX512]] explicit VectorPoints(const Words& words)
      : lanes_(reinterpret_cast<Lanes>(_mm512_loadu_si512(words.data()))) {}

  [[SGFKIT_AVX512]] static VectorPoints at(Point point);

  /// It may hold points off the board.
  [[SGFKIT_AVX512]] static VectorPoints around(Point point);

  /// The neighbours of its points, as far as they are among `others`.
  [[SGFKIT_AVX512]] VectorPoints beside(const VectorPoints& others) const {
    const Lanes above = __builtin_shufflevector(lanes_, lanes_, 7, 0, 1, 2, 3, 4, 5, 6) << Lanes{kRowBits};
    const Lanes below = __builtin_shufflevector(lanes_, lanes_, 1, 2, 3, 4, 5, 6, 7, 0) >>
                        Lanes{0, 0, 0, 0, 0, 0, 0, kRowBits};
    return combine<(kA | kB) & kC>(combine<kA | kB | kC>(lanes_ + lanes_, lanes_ >> 1, above), below,
                                   others.lanes_);
  }

  [[SGFKIT_AVX512]] VectorPoints operator|(const VectorPoints& other) const { return lanes_ | other.lanes_; }
  [[SGFKIT_AVX512]] VectorPoints operator&(const VectorPoints& other) const { return lanes_ & other.lanes_; }
  [[SGFKIT_AVX512]] VectorPoints operator-(const VectorPoints& other) const { return lanes_ & ~other.lanes_; }

  [[SGFKIT_AVX512]] bool empty() const { return used_lanes() == 0; }

  [[SGFKIT_AVX512]] Words words() const {
    Words words;
    _mm512_storeu_si512(words.data(), reinterpret_cast<__m512i>(lanes_));
    return words;
  }

  /// Writes a change for each point, and returns the end of them.
  [[SGFKIT_AVX512]] Change* list(Color before, Change* changes) const {
    const Words all = words();
    for (unsigned used = used_lanes(); used != 0; used &= used - 1) {
      const auto lane = static_cast<unsigned>(std::countr_zero(used));
      std::uint64_t bits = all[lane];
      do {
        const auto place = static_cast<unsigned>(std::countr_zero(bits));
        const Point point(static_cast<std::uint8_t>(place % kRowBits - 1),
                          static_cast<std::uint8_t>(place / kRowBits * 8 + lane));
        *changes++ = {point, before, Color::None};
        bits &= bits - 1;
      } while (bits != 0);
    }
    return changes;
  }

 private:
  using Lanes [[gnu::vector_size(64)]] = std::uint64_t;

  static constexpr unsigned kRowBits = kMostLines + 2;

  static constexpr std::size_t first_bit_of(std::size_t y) { return y / 8 * kRowBits + 1; }

  // NOLINTNEXTLINE(google-explicit-constructor)
  [[SGFKIT_AVX512]] VectorPoints(const Lanes& lanes) : lanes_(lanes) {}

  // One instruction works out any formula of three sets, which is written with these in their place.
  static constexpr unsigned kA = 0xF0;
  static constexpr unsigned kB = 0xCC;
  static constexpr unsigned kC = 0xAA;

  template <unsigned kFormula>
  [[SGFKIT_AVX512]] static Lanes combine(const Lanes& a, const Lanes& b, const Lanes& c) {
    return reinterpret_cast<Lanes>(_mm512_ternarylogic_epi64(
        reinterpret_cast<__m512i>(a), reinterpret_cast<__m512i>(b), reinterpret_cast<__m512i>(c), kFormula));
  }

  [[SGFKIT_AVX512]] unsigned used_lanes() const {
    return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(lanes_), reinterpret_cast<__m512i>(lanes_));
  }

  Lanes lanes_;

  struct FirstColumn;
};

/// For each row, its first point and the neighbours of that.
struct VectorPoints::FirstColumn {
  alignas(64) static constexpr auto kRows = [] {
    std::array<std::array<Words, 2>, kMostLines> rows{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
      auto& [point, neighbours] = rows[y];
      add_row(point, y, 1);
      neighbours[y % 8] = go::beside(point[y % 8]);
      if (y > 0) add_row(neighbours, y - 1, 1);
      add_row(neighbours, y + 1, 1);
    }
    return rows;
  }();
};

[[SGFKIT_AVX512]] inline VectorPoints VectorPoints::at(Point point) {
  return VectorPoints(FirstColumn::kRows[point.y][0]).lanes_ << point.x;
}

[[SGFKIT_AVX512]] inline VectorPoints VectorPoints::around(Point point) {
  return VectorPoints(FirstColumn::kRows[point.y][1]).lanes_ << point.x;
}

}  // namespace sgfkit::go
