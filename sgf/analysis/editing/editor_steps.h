// The parts of an edit that have files of their own.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "libgo/symmetry.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// What a user has changed or taken out.
struct RemovedValues {
  bool all = false;
  std::set<std::string> names{};  ///< Of the properties.

  /// What they said. It may also stand in a piece of the source that was kept without a property's name.
  std::vector<std::string> texts{};

  /// The players' old names, which other headers may have quoted.
  std::vector<std::string> players{};

  /// A property's name with a text that is to go from it, even if only its history has that.
  std::vector<std::pair<std::string, std::string>> parts{};
};

/// The edits that take out of XO, in every node, what it has kept of those.
std::vector<Edit> forget(const Record& record, const RemovedValues& removed);

/// Replaces a part of a value's text. `raw` and the result stand between brackets, with their escapes. The
/// two texts have none, and `old_text` is not empty. A value that `is_composed` has two parts around a colon,
/// as a label does.
std::string substitute(std::string_view raw, std::string_view old_text, std::string_view new_text,
                       bool is_composed);

/// As books print games: it puts the first move into the top right corner, nearer the right side, and the
/// first one that then has a choice towards the top. Handicap stones stay where they are. The record must be
/// playable.
go::Symmetry standard_orientation(const Record& record);

/// For every point of every known property, in all variations.
std::vector<Edit> turn_points(const Record& record, go::Symmetry symmetry);

}  // namespace sgfkit::sgf
