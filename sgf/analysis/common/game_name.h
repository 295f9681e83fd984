#pragma once

#include <string>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// A game that can be named after its record is gone.
struct GameName {
  std::string file;
  std::size_t number = 0;
  bool has_siblings = false;

  GameName() = default;
  explicit GameName(const Record& record)
      : file(record.file()),
        number(record.frame.number),
        has_siblings(number > 1 || (number == 1 && !record.frame.is_last)) {}

  /// As a decisions file has it: "r2/a.sgf", or "all.sgf#3".
  std::string path() const { return has_siblings ? file + '#' + std::to_string(number) : file; }
};

}  // namespace sgfkit::sgf
