#include "tests/support/diagrams.h"

#include <ostream>

#include "sgf/document/coordinates.h"
#include "sgf/text/strings.h"

namespace sgfkit::testing {

Picture::Picture(std::string_view text) {
  for (const std::string_view line : text::split(text::trim(text), '\n')) {
    std::erase(rows_.emplace_back(line), ' ');
  }
}

go::Size Picture::size() const {
  return {static_cast<int>(rows_.front().size()), static_cast<int>(rows_.size())};
}

go::Game Picture::game(std::string_view rules) const {
  std::vector<go::Placement> stones;
  for (const go::Point point : points("Xx")) stones.push_back({point, go::Color::Black});
  for (const go::Point point : points("Oo")) stones.push_back({point, go::Color::White});
  go::Game game(size(), go::parse_rules(rules).value().rules);
  game.setup(stones);
  return game;
}

std::vector<go::Point> Picture::points(std::string_view signs) const {
  std::vector<go::Point> found;
  for (int x = 0; x < size().width; ++x) {
    for (int y = 0; y < size().height; ++y) {
      const char sign = rows_.at(static_cast<std::size_t>(y)).at(static_cast<std::size_t>(x));
      if (signs.find(sign) != text::kNowhere) found.emplace_back(x, y);
    }
  }
  return found;
}

std::string Picture::sgf() const {
  return "SZ[" + std::to_string(size().width) + ':' + std::to_string(size().height) + ']' +
         sgf::point_list("AB", points("Xx")) + sgf::point_list("AW", points("Oo"));
}

std::vector<go::Point> sorted(std::vector<go::Point> points) {
  std::ranges::sort(points);
  return points;
}

}  // namespace sgfkit::testing

namespace sgfkit::go {

void PrintTo(Point point, std::ostream* out) { *out << sgf::to_sgf(point); }
void PrintTo(Amount amount, std::ostream* out) { *out << amount.to_string(); }

}  // namespace sgfkit::go
