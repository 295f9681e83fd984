#pragma once

#include <optional>
#include <string_view>

#include "sgfkit/sgf/info.h"

namespace sgfkit::sgf {

/// The first and last day of play.
struct Days {
  Date first;
  Date last;
  bool is_cut_short = false;  ///< The text names a month or a day that the calendar lacks, which is left out.
};

/// Reads SGF's list of dates, with its short forms: "1998-11-29,30,12-01".
std::optional<Days> parse_date_list(std::string_view text);

/// Finds a date in other forms: "2009/1/25", "2015年7月4日", "4 July 2015", "1998-11-29..12-01", "ca. 1700".
/// Where day and month could be either way round, it gives the year alone.
std::optional<Days> read_date_phrase(std::string_view text);

}  // namespace sgfkit::sgf
