// How confident a count must be to be called sure. They are chosen on validation games; see docs/scoring.md.
#pragma once

namespace sgfkit::go {

inline constexpr double kSureAfterPasses = 0.93;
inline constexpr double kSureAfterFinishing = 0.89;
inline constexpr double kSureOfWinner = 0.97;

}  // namespace sgfkit::go
