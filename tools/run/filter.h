// Which games a command is to look at.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sgf/record/record.h"
#include "tools/cli/command.h"
#include "tools/run/names.h"

namespace sgfkit::tools {

/// The kinds of result, in the order of Result::Kind, then "unknown".
const std::vector<std::string>& ending_names();
std::size_t ending_index(const sgf::Info& info);

class Filter {
 public:
  OptionGroup options();

  /// Turns the options into tests. Throws UsageError or InputError.
  void prepare();

  /// After prepare(): whether any filter or alias is given.
  bool is_set() const { return !tests_.empty() || !verdicts_.empty() || !aliases_file_.empty(); }

  /// The same for the same options.
  std::string describe();

  /// A game that does not say what a filter asks about does not pass it.
  bool passes(const sgf::Record& record) const;

  /// With aliases joined.
  std::string_view player(const sgf::Record& record, go::Color color) const {
    return aliases_.resolve(record.player(color));
  }
  const std::string& aliases_file() const { return aliases_file_; }
  Aliases& aliases() { return aliases_; }

  /// The board of --size, if it was given.
  std::optional<go::Size> size() const;

 private:
  void test_players();
  void test_ranges();
  void test_choices();

  std::string player_, versus_, black_, white_, event_, date_, rank_, size_, komi_, handicap_, length_,
      aliases_file_;
  std::vector<std::string> rules_, winners_, endings_, verdicts_;
  Aliases aliases_;
  std::vector<std::function<bool(const sgf::Record&)>> tests_;
};

}  // namespace sgfkit::tools
