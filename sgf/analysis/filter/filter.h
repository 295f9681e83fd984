// Which games to look at.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sgf/analysis/common/outcomes.h"
#include "sgf/analysis/filter/aliases.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Both ends belong to it. Without either it asks nothing, and otherwise it holds no unknown value.
template <typename T>
struct Range {
  std::optional<T> low{};
  std::optional<T> high{};

  bool is_open() const { return !low && !high; }
  bool holds(const std::optional<T>& value) const {
    return is_open() || (value && (!low || *low <= *value) && (!high || *value <= *high));
  }
};

/// A property that some node must have, or that none may.
struct PropertyTest {
  std::string name;
  std::string pattern{};  ///< Empty for any value that is not blank.
  bool is_wanted = true;
};

/// Whatever is left empty asks nothing. Names are compared in any letter case, and * stands for any text.
struct FilterOptions {
  std::string player{};  ///< With either colour.
  std::string versus{};  ///< That player's opponent.
  go::PerColor<std::string> players{};
  std::string event{};  ///< A part of its name.
  Range<Date> date{};   ///< Of the first day.
  Range<int> level{};   ///< Of both players, as Rank::level() gives it. The ends may come in either order.
  Range<go::Amount> komi{};
  Range<int> handicap{};
  Range<int> length{};
  std::optional<go::Size> size{};
  std::vector<std::string> presets{};  ///< Of rules.
  std::vector<go::Color> winners{};
  std::vector<GameEnd> ends{};
  std::vector<Severity> verdicts{};  ///< The gravest finding; Note stands for none too.
  std::vector<PropertyTest> properties{};
  bool takes_side = false;  ///< Results are wanted from the side of `player`.
};

/// The last day that a date such as 2004 or 2004-03 may mean, for comparing.
Date latest(Date date);

/// Empty for a text that is no rank.
std::optional<int> rank_level(std::string_view rank);

class Filter {
 public:
  explicit Filter(FilterOptions options = {}, Aliases aliases = {});

  /// A game that does not say what the filter asks about does not pass it.
  bool passes(const Record& record) const;

  /// Whether `player` has this colour, and `versus` the other.
  bool plays(const Record& record, go::Color side) const;

  /// The colour of the player whose side is taken, in a game that passes; None if nobody's is.
  go::Color side_in(const Record& record) const;

  const FilterOptions& options() const { return options_; }
  const Aliases& aliases() const { return aliases_; }

 private:
  bool is_named(const Record& record, go::Color color, const std::string& pattern) const;
  bool has_names(const Record& record) const;
  bool has_values(const Record& record) const;

  FilterOptions options_;
  Aliases aliases_;
  bool asks_about_game_;
};

}  // namespace sgfkit::sgf
