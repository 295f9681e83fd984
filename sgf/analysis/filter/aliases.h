// Players' names, and their other spellings.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sgf/record/record.h"
#include "sgf/text/text_file.h"

namespace sgfkit::sgf {

class Aliases {
 public:
  /// Returns false if the spelling stands for someone else already.
  bool add(std::string_view spelling, const std::string& name);

  /// The name that a spelling stands for, in any letter case; otherwise the spelling itself.
  std::string_view resolve(std::string_view spelling) const;

  std::string_view player(const Record& record, go::Color color) const {
    return resolve(record.player(color));
  }

  /// The same, except that two names which differ only in their broken characters differ here too.
  std::string person(const Record& record, go::Color color) const;

  /// Each spelling as it was added, with its name.
  const std::vector<std::pair<std::string, std::string>>& entries() const { return entries_; }

 private:
  std::vector<std::pair<std::string, std::string>> entries_;
  std::unordered_map<std::string, std::string> names_;
};

/// Each row holds a name, then its other spellings. Throws InputError.
Aliases read_aliases(const TextFile& file);

}  // namespace sgfkit::sgf
