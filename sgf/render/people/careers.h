// Ratings through time, as tables and as a plot.
#pragma once

#include <span>

#include "sgf/analysis/players/careers.h"
#include "sgf/render/table.h"

namespace sgfkit::sgf {

/// With the player's last rating.
Row career_row(const Career& career, std::size_t place);

/// `year` is one of Career::years().
Row year_row(const Career& career, const RatedMonth& year, std::size_t place);

/// Whole lines: which games were rated, and what was fitted beside the ratings.
std::string describe(const Careers& careers);

inline constexpr std::size_t kMostPlottedCareers = 8;

/// SVG with a line for each, in a band that is its interval.
std::string plot_careers(std::span<const Career* const> careers);

}  // namespace sgfkit::sgf
