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

  /// The one player whose name is a typo away, or has all the words of this one in full or cut short, or the
  /// other way round. Otherwise null.
  const std::string* find_similar(const std::string& name) const;

 private:
  const Roster& roster_;
  mutable std::unordered_map<std::size_t, std::vector<const std::string*>>
      by_key_;  // made when it is first needed
  std::unordered_map<std::string, const std::string*> names_;
};

/// 3 if two names differ only by letter case, punctuation, the order of their words, or a typo. 2 if one has
/// all the words of the other, 1 if they have some word or beginning in common, and otherwise 0.
int likeness(std::string_view one, std::string_view other);

/// Remarks on names that nearly match and never play in the same round.
void remark_on_names(Event& event);

}  // namespace sgfkit::sgf
