// Players' names, and their other spellings.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace sgfkit::tools {

/// A text for comparing: without letter case, full-width forms or the difference between composed and
/// decomposed.
std::string fold(std::string_view utf8);

class Aliases {
 public:
  /// Each row of the CSV file holds a name, then its other spellings. Throws InputError.
  void load(const std::string& path);

  /// Returns false if the spelling stands for someone else already.
  bool add(std::string_view spelling, const std::string& name);

  /// The name that a spelling stands for, in any letter case; otherwise the spelling itself.
  std::string_view resolve(std::string_view spelling) const;

 private:
  std::unordered_map<std::string, std::string> names_;
};

}  // namespace sgfkit::tools
