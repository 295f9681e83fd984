#include "sgf/render/html/page.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "sgf/analysis/common/signature.h"
#include "sgf/render/svg.h"

namespace sgfkit::sgf::html {

std::string page(std::string_view title, std::string_view body_html) {
  return fmt::format(R"({3}<title>{0}</title>
<style>{1}</style></head>
<body><h1>{0}</h1>
{2}</body></html>
)",
                     escape_markup(title), text_of(style_sheet()), body_html, kPageStart);
}

std::string section(std::string_view heading, std::string_view body_html) {
  return body_html.empty()
             ? ""
             : fmt::format("<section><h2>{}</h2>\n{}</section>\n", escape_markup(heading), body_html);
}

std::string paragraph(std::string_view text) { return "<p>" + escape_markup(text) + "</p>\n"; }

std::string list(const std::vector<std::string>& items) {
  std::string html;
  for (const std::string& item : items) html += "<li>" + escape_markup(item) + "</li>";
  return html.empty() ? "" : "<ul>" + html + "</ul>\n";
}

std::string details(std::string_view summary, std::string_view body_html) {
  return fmt::format("<details><summary>{}</summary>{}</details>\n", escape_markup(summary), body_html);
}

std::string columns(const std::vector<std::string>& parts_html) {
  std::string html;
  for (const std::string& part : parts_html) html += part.empty() ? "" : "<div>" + part + "</div>";
  return "<div class=\"columns\">" + html + "</div>\n";
}

std::string table(std::vector<Row> rows) {
  for (Row& row : rows) {
    for (Cell& cell : row) cell.value.text = escape_markup(cell.value.text);
  }
  return table_of_html(rows);
}

std::string table_of_html(std::span<const Row> rows_html) {
  if (rows_html.empty()) return "";
  const auto line = [](const Row& row, bool is_head) {
    std::string html = "<tr>";
    for (const auto& [column, value] : row) {
      if (column.heading.empty()) continue;
      html += fmt::format("<{0}{1}>{2}</{0}>", is_head ? "th" : "td",
                          column.align == Align::Right ? " class=\"n\"" : "",
                          is_head ? escape_markup(column.heading) : value.text);
    }
    return html + "</tr>\n";
  };
  std::string html = "<div class=\"scroll\"><table>" + line(rows_html.front(), true);
  for (const Row& row : rows_html) html += line(row, false);
  return html + "</table></div>\n";
}

// Each row has its place by each column, and the style sheet orders them by the heading that is chosen.
std::string sortable_table(std::string_view name, const std::vector<Row>& rows) {
  if (rows.empty()) return "";
  const auto alignment = [](const Column& column) {
    return column.align == Align::Right ? " class=\"n\"" : "";
  };
  std::string html = fmt::format(R"(<div class="scroll"><table class="sortable" style="--columns:{}"><tr>)",
                                 rows.front().size());
  std::vector<std::string> places(rows.size());
  std::vector<std::size_t> order(rows.size());
  for (std::size_t index = 0; const Cell& head : rows.front()) {
    html += fmt::format(R"(<th{}><label><input type="radio" name="{}">{}</label></th>)",
                        alignment(head.column), name, escape_markup(head.column.heading));
    std::iota(order.begin(), order.end(), 0);
    // Of numbers, the largest comes first.
    std::ranges::stable_sort(order, [&](std::size_t one, std::size_t other) {
      const std::string& a = rows[one][index].value.text;
      const std::string& b = rows[other][index].value.text;
      return head.column.align != Align::Right ? a < b : a.size() != b.size() ? a.size() > b.size() : a > b;
    });
    ++index;
    for (std::size_t place = 0; const std::size_t row : order)
      places[row] += fmt::format("--{}:{};", index, ++place);
  }
  for (std::size_t index = 0; const Row& row : rows) {
    html += fmt::format("</tr>\n<tr style=\"{}\">", places[index++]);
    for (const Cell& cell : row)
      html += fmt::format("<td{}>{}</td>", alignment(cell.column), escape_markup(cell.value.text));
  }
  return html + "</tr></table></div>\n";
}

}  // namespace sgfkit::sgf::html
