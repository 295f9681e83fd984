// The output of info --csv, after someone has edited it in a spreadsheet.
#pragma once

#include <atomic>

#include "sgf/analysis/editing/editor.h"
#include "sgf/text/csv.h"

namespace sgfkit::sgf {

/// Keeps the text, and reads a row when its game comes.
class InfoSheet {
 public:
  static constexpr std::size_t kLargest = std::size_t{1} << 30U;

  /// Throws InputError.
  InfoSheet(TextFile file, Remarks& remarks);
  InfoSheet(const InfoSheet&) = delete;
  InfoSheet& operator=(const InfoSheet&) = delete;

  /// What the user has changed in a game's row. A cell that a spreadsheet has only reformatted is no change;
  /// where that cannot be told, it gets a remark. Throws InputError for a row that cannot be used. From any
  /// thread.
  std::vector<PropertyChange> changes_for(const Record& record, Remarks& remarks) const;

  /// How many rows no record has asked for, and the place of the first.
  std::pair<std::size_t, std::string> unused_rows() const;

 private:
  struct Entry {
    std::uint64_t game = 0;  // a hash of its file and number
    std::string_view text;
    std::size_t line = 0;
  };

  void read_header(const CsvRow& header, Remarks& remarks);
  std::pair<std::string, std::size_t> game_in(const CsvRow& row) const;
  CsvRow read_row(const Entry& entry) const;

  TextFile file_;
  char delimiter_;
  std::vector<std::string> columns_;
  std::vector<std::string> properties_;  // the columns that are named in capitals
  std::vector<Entry> entries_;           // sorted by game
  mutable std::vector<std::atomic<bool>> is_used_;
};

}  // namespace sgfkit::sgf
