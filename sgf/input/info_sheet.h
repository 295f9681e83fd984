// The output of info --csv, after someone has edited it in a spreadsheet.
#pragma once

#include <atomic>

#include "sgf/analysis/editing/editor.h"
#include "sgf/input/csv.h"

namespace sgfkit::sgf {

class InfoSheet {
 public:
  /// Throws InputError.
  InfoSheet(const TextFile& file, Remarks& remarks);

  /// What a game's row says differently from its record. A cell that a spreadsheet has only reformatted is no
  /// change. Throws InputError for a cell that cannot be used. From any thread.
  std::vector<PropertyChange> changes_for(const Record& record) const;

  /// The place of each row for which no record has asked.
  std::vector<std::string> unused_rows() const;

 private:
  struct Entry {
    CsvRow row;
    mutable std::atomic<bool> is_used = false;
  };

  std::string name_;
  std::vector<std::string> columns_;
  std::vector<std::string> properties_;  // the columns that are named in capitals
  std::map<std::pair<std::string, std::size_t>, Entry> rows_;
};

}  // namespace sgfkit::sgf
