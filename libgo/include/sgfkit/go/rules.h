// Rule sets, as named choices along independent axes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sgfkit::go {

/// Which returns to an earlier position are forbidden. Retaking a ko at once always is.
enum class Repetition : std::uint8_t { SimpleKo, Positional, Situational };

enum class Counting : std::uint8_t { Territory, Area };

/// The points that White gets for N handicap stones under area counting.
enum class Compensation : std::uint8_t { None, N, NMinusOne };

struct Rules {
  Repetition repetition = Repetition::SimpleKo;
  Counting counting = Counting::Territory;
  Compensation compensation = Compensation::None;
  bool suicide = false;      ///< A chain may fill its own last liberty; a lone stone only under Situational.
  bool seki_points = false;  ///< Points surrounded by a group in seki count.
  bool false_eye_points = false;  ///< False eyes that would have to be filled count as territory.
  bool pass_stones = false;       ///< Under territory counting a pass costs a stone, and White passes last.
  bool group_tax = false;         ///< Each living group pays two points.
  bool button = false;            ///< The first player to pass gains half a point.
  bool all_alive = false;         ///< Every stone on the board lives.
  bool black_wins_ties = false;
  /// The game is played out as KataGo does it: only stones in pass-alive territory are dead, and under
  /// territory counting two more phases follow the first passes, in the last of which moves cost nothing.
  bool cleanup = false;

  bool operator==(const Rules&) const = default;
};

/// Rules and what to call them.
struct RuleSet {
  std::string_view name;  ///< The preset that they start from. The text lives as long as the program.
  Rules rules;
};

/// japanese (the default), korean, chinese, aga, nz, ing, tromp-taylor.
std::span<const RuleSet> presets();

/// Reads a preset's name and any changes to its axes: "aga", "japanese,seki-points=yes,ko=positional".
std::optional<RuleSet> parse_rules(std::string_view text);

/// The text that parse_rules() reads back as `set`, if that has the name of a preset.
std::string to_string(const RuleSet& set);

}  // namespace sgfkit::go
