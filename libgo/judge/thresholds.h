// How confident a count must be to be called sure. They are chosen on validation games; see docs/scoring.md.
#pragma once

namespace sgfkit::go {

inline constexpr double kSureAfterPasses = 0.93;
inline constexpr double kSureAfterFinishing = 0.88;
inline constexpr double kSureOfWinner = 0.98;

}  // namespace sgfkit::go
