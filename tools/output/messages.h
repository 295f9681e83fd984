// How games and diagnostics are named to people.
#pragma once

#include <string>

#include "sgf/record/record.h"
#include "tools/output/console.h"

namespace sgfkit::tools {

/// A game that can be named after its record is gone.
struct GameName {
  std::string file;
  std::size_t number = 0;
  bool has_siblings = false;

  GameName() = default;
  explicit GameName(const sgf::Record& record);

  /// "a.sgf", or "a.sgf#3" for a game of a collection. Printable.
  std::string to_string() const;
};

/// "file:line:column: error: message [code]", with a line break.
std::string format_diagnostic(std::string_view file, const sgf::Diagnostic& diagnostic, const Style& style);

/// "Ada (Black) against Tomas (White)". Printable.
std::string describe_players(const sgf::Record& record);

}  // namespace sgfkit::tools
