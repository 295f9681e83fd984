// The lines of an EGF table, as people publish them.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// One player's side of a round: "12+/w3".
struct HalfGame {
  std::size_t opponent = 0;
  char sign = '-';
  bool by_default = false;
  go::Color color = go::Color::None;
  int handicap = 0;
  std::string_view field{};     ///< From the sign on.
  bool has_other_mark = false;  ///< Such as *, whose meaning the format does not give.
};

/// Its views are of the table's text.
struct EgfLine {
  std::string_view text{};
  Player player{};
  std::vector<std::optional<go::Amount>> figures{};

  /// One for each round of the table, and empty where it is not understood. `opponent` is a line, from 1.
  std::vector<std::optional<HalfGame>> rounds{};
  std::string fault{};  ///< What is not understood.
};

struct EgfLines {
  std::vector<EgfLine> players;
  std::vector<std::string_view> others;  ///< Such as a title.
};

/// Takes the lines without their comments. The results are the columns in which players name each other, and
/// figures may stand before and after them.
EgfLines read_egf_lines(std::span<const std::string_view> lines);

}  // namespace sgfkit::sgf
