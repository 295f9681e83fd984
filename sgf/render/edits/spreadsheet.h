// What spreadsheets do to cells that nobody has touched.
#pragma once

#include <cstdint>
#include <string_view>

namespace sgfkit::sgf {

enum class CellType : std::uint8_t { Text, Number, Date, Rank };

enum class CellChange : std::uint8_t {
  None,     ///< It says the same, or something that nobody would type there.
  Unclear,  ///< A spreadsheet makes this of the old text, and a person could have meant it.
  Garbled,  ///< It is changed, and has lost characters.
  Changed,
};

/// What has become of a cell that was written as `old`.
CellChange compare_cell(std::string_view cell, std::string_view old, CellType type);

}  // namespace sgfkit::sgf
