// The column of info --csv by which edit tells a changed cell from a changed record.
#pragma once

#include <array>

#include "sgf/render/games.h"

namespace sgfkit::sgf {

inline constexpr std::string_view kChecksumColumn = "checksum";

/// The columns of info that can be edited, each with its property.
inline constexpr auto kEditedColumns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"black", "PB"},
    {"black_rank", "BR"},
    {"white", "PW"},
    {"white_rank", "WR"},
    {"event", "EV"},
    {"round", "RO"},
    {"time", "TM"},
    {"komi", "KM"},
    {"handicap", "HA"},
    {"rules", "RU"},
    {"result", "RE"},
    {"date", "DT"},
    {"last_date", "DT"},
});

/// A value as it reads when it has been through a file of CSV.
std::string cell_text(std::string_view value);

/// Of the cells of those columns in their order, and the number of moves. It is letters, which no spreadsheet
/// takes for a number.
std::string checksum_of_cells(std::span<const std::string> cells, int moves);

/// Of one further column: "PC" and six letters.
std::string checksum_of_property(std::string_view name, std::string_view cell);

/// The texts of a row of info, for checksum_of_cells().
std::vector<std::string> edited_cells(const Row& row);

/// The row of info with its checksum, which has a part after a dot for each property. That is of the record's
/// own names, so a sheet with aliases has changes from the start.
Row sheet_row(const Record& record, const Aliases& aliases, std::span<const std::string> properties = {});

/// The value in a column, which the row must have.
const std::string& value_in(const Row& row, std::string_view column);

}  // namespace sgfkit::sgf
