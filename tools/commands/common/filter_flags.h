#pragma once

#include "sgf/analysis/filter/filter.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

struct GivenOption {
  std::string_view name;
  std::string value;
};

class FilterFlags {
 public:
  OptionGroup options();

  /// For the commands that give win rates.
  Option side_option() {
    return {"--as", "NAME", "Take this player's games, and give the results from their side", &as_};
  }

  /// Throws UsageError or InputError.
  Filter parse() const;

  /// The board of --size, if it was given. Throws UsageError.
  std::optional<go::Size> size() const;

  /// With --aliases.
  std::vector<GivenOption> given();

  bool is_given() { return !given().empty(); }

  const std::string& aliases_file() const { return aliases_file_; }

 private:
  std::string as_, player_, versus_, black_, white_, event_, date_, rank_, size_, komi_, handicap_, length_,
      aliases_file_;
  std::vector<std::string> rules_, winners_, endings_, verdicts_, with_, without_;
};

}  // namespace sgfkit::tools
