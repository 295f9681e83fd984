// Pseudo-random numbers that are the same with every compiler and standard library.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sgfkit::go {

/// The SplitMix64 generator.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// A number from 0 to `count` - 1.
  constexpr std::size_t below(std::size_t count) { return ((next() >> 32) * count) >> 32; }

 private:
  std::uint64_t state_;
};

}  // namespace sgfkit::go
