// Positions written as in a Go book.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sgfkit/go/amount.h"
#include "sgfkit/go/game.h"

namespace sgfkit::testing {

/// Rows of X and O for stones and . for empty points. x and o are stones too, and any other sign is an empty
/// point; points() finds them by their sign.
class Picture {
 public:
  explicit Picture(std::string_view text);

  go::Size size() const;
  go::Game game(std::string_view rules = "japanese") const;

  /// The points that show one of some signs, sorted.
  std::vector<go::Point> points(std::string_view signs) const;
  go::Point point(char sign) const { return points({&sign, 1}).at(0); }

  /// As setup properties of a record, with SZ.
  std::string sgf() const;

 private:
  std::vector<std::string> rows_;
};

std::vector<go::Point> sorted(std::vector<go::Point> points);

}  // namespace sgfkit::testing

namespace sgfkit::go {

void PrintTo(Point point, std::ostream* out);    // NOLINT(readability-identifier-naming): GoogleTest's name
void PrintTo(Amount amount, std::ostream* out);  // NOLINT(readability-identifier-naming)

}  // namespace sgfkit::go
