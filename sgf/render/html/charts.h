#pragma once

#include "sgf/render/statistics.h"

namespace sgfkit::sgf::html {

/// A table of counts with bars.
std::string bar_table(std::string_view heading, const std::vector<Bar>& bars);

/// Black's win rate in each group, with its interval drawn against 50%.
std::string rate_table(std::string_view heading, const std::vector<const TallyGroup*>& groups);

/// A column for each year.
std::string year_chart(const std::map<int, std::int64_t>& games);

/// A board whose points are darker where `counts`, row by row, are higher.
std::string heat_map(go::Size size, std::span<const std::int64_t> counts);

}  // namespace sgfkit::sgf::html
