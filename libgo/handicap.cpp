#include <algorithm>

#include "sgfkit/go/board.h"

namespace sgfkit::go {

std::vector<Point> handicap_points(Size size, int stones) {
  const int shorter = std::min(size.width, size.height);
  const bool has_middle = size.width % 2 == 1 && size.height % 2 == 1 && shorter >= 9;
  if (!size.valid() || shorter < 7 || stones < 2 || stones > (has_middle ? 9 : 4)) return {};

  const int near = shorter >= 12 ? 3 : 2;
  const int right = size.width - 1 - near;
  const int bottom = size.height - 1 - near;
  const Point centre(size.width / 2, size.height / 2);
  std::vector<Point> points{{right, near},    {near, bottom},    {right, bottom},  {near, near},
                            {near, centre.y}, {right, centre.y}, {centre.x, near}, {centre.x, bottom}};
  points.resize(static_cast<std::size_t>(stones));
  if (stones >= 5 && stones % 2 == 1) points.back() = centre;
  return points;
}

std::vector<Point> star_points(Size size) {
  for (const int stones : {std::min(size.width, size.height) >= 15 ? 9 : 5, 4}) {
    std::vector<Point> points = handicap_points(size, stones);
    if (!points.empty()) return points;
  }
  return {};
}

}  // namespace sgfkit::go
