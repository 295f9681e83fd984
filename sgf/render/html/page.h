// The parts that every HTML page is made of. Functions that take text escape it; those that take `html` do
// not.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/render/table.h"

namespace sgfkit::sgf::html {

/// A whole page that loads nothing from anywhere.
std::string page(std::string_view title, std::string_view body_html);

/// Nothing if the body is empty.
std::string section(std::string_view heading, std::string_view body_html);

std::string paragraph(std::string_view text);
std::string list(const std::vector<std::string>& items);

/// Folded away until its summary is clicked.
std::string details(std::string_view summary, std::string_view body_html);

/// Side by side where there is room.
std::string columns(const std::vector<std::string>& parts_html);

/// Uses the columns that have a heading. Nothing without rows.
std::string table(std::vector<Row> rows);
std::string table_of_html(std::span<const Row> rows_html);

/// Up to five columns, each of whose headings sorts the rows, without a script. `name` is unique on the page.
std::string sortable_table(std::string_view name, const std::vector<Row>& rows);

/// The files beside this header, which the build embeds.
std::span<const unsigned char> style_sheet();
std::span<const unsigned char> opening_script();

inline std::string text_of(std::span<const unsigned char> file) { return {file.begin(), file.end()}; }

}  // namespace sgfkit::sgf::html
