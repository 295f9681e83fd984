#pragma once

#include <unordered_map>

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// Adds those who played and are not listed, and takes missing ranks from the records.
void complete_roster(Event& event);

/// Finds a listed player by a name that differs only in letter case, accents, punctuation and the order of
/// its words.
class NameIndex {
 public:
  explicit NameIndex(const Roster& roster);

  /// Null unless it fits exactly one.
  const std::string* find(const std::string& name) const;

 private:
  const Roster& roster_;
  std::unordered_map<std::string, const std::string*> names_;
};

/// Whether two names differ only by letter case, punctuation, the order of their words, or a typo.
bool nearly_match(std::string_view one, std::string_view other);

/// Remarks on names that nearly match and never play in the same round.
void remark_on_names(Event& event);

}  // namespace sgfkit::sgf
