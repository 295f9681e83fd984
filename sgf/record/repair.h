// From a record as it was found to clean SGF.
#pragma once

#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct RepairOptions {
  bool main_line = false;
  bool strip_comments = false;
};

struct Repaired {
  std::string text;  ///< UTF-8 FF[4]. Empty if the frame holds no game.
  std::vector<std::string>
      changes;  ///< For people, one for each edit, as "RE[Jigo] becomes RE[0] [dialect]".
};

/// Makes the repairs that the record's diagnostics name, and writes in any rules and komi of `reading`. Every
/// other byte stays, and so does every move. The record must have been read with its repairs.
Repaired repair_record(const Record& record, const ReadOptions& reading, const RepairOptions& options);

}  // namespace sgfkit::sgf
