#pragma once

#include <optional>
#include <string_view>

#include "sgfkit/sgf/info.h"

namespace sgfkit::sgf {

/// The first and last day of play.
struct Days {
  Date first;
  Date last;
};

/// Reads SGF's list of dates, with its short forms: "1998-11-29,30,12-01".
std::optional<Days> parse_date_list(std::string_view text);

}  // namespace sgfkit::sgf
