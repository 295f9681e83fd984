// Takes out of XO what it has kept of a property that a user has changed.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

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

/// The edits that drop those entries, in every node.
std::vector<Edit> forget(const Record& record, const RemovedValues& removed);

}  // namespace sgfkit::sgf
