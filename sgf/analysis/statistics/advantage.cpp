#include "sgf/analysis/statistics/advantage.h"

#include <algorithm>

namespace sgfkit::sgf {

Advantage::Advantage(go::Size size, int handicap, std::optional<go::Amount> points)
    : board(size.area() >= 16 * 16   ? 0
            : size.area() >= 11 * 11 ? 1
                                     : 2),
      extra_stones(static_cast<std::uint8_t>(std::clamp(handicap - 1, 0, 255))),
      komi(handicap > 0 ? 1 : kUnknownKomi) {
  if (points && std::abs(points->hundredths()) <= 5000)
    komi = static_cast<std::int16_t>(points->hundredths() / 50);
}

std::optional<go::Amount> Advantage::komi_points() const {
  return komi == kUnknownKomi ? std::nullopt
                              : std::optional(go::Amount::from_hundredths(std::int64_t{komi} * 50));
}

}  // namespace sgfkit::sgf
