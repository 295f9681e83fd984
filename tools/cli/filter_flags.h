#pragma once

#include "sgf/analysis/filter/filter.h"
#include "tools/cli/command.h"

namespace sgfkit::cli {

class FilterFlags {
 public:
  OptionGroup options();

  /// Throws UsageError or InputError.
  Filter parse() const;

  /// The board of --size, if it was given. Throws UsageError.
  std::optional<go::Size> size() const;

  /// The filters as they were given; empty without any.
  std::string describe();

  const std::string& aliases_file() const { return aliases_file_; }

 private:
  std::string player_, versus_, black_, white_, event_, date_, rank_, size_, komi_, handicap_, length_,
      aliases_file_;
  std::vector<std::string> rules_, winners_, endings_, verdicts_;
};

}  // namespace sgfkit::cli
