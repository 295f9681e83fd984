#include "tools/search/opening_output.h"

#include <fmt/core.h>
#include <limits>

#include "sgf/record/coordinates.h"
#include "tools/output/text.h"

namespace sgfkit::tools {
namespace {

std::string years(const OpeningUse& use) {
  if (use.first_year == 0) return "";
  return use.first_year == use.last_year ? std::to_string(use.first_year)
                                         : fmt::format("{}–{}", use.first_year, use.last_year);
}

void add_rows(const OpeningNode& parent, go::Size size, const std::string& before, std::size_t depth,
              std::vector<Row>& rows) {
  for (const OpeningNode& node : parent.children) {
    const Outcomes& black = node.use.black;
    const std::string sequence = before + sgf::to_sgf(node.move);
    const auto year = [](int number) { return number == 0 ? Datum() : Datum(number); };
    rows.push_back({sequence, depth, sgf::to_sgf(node.move.color), sgf::to_sgf(node.move.point), black.games,
                    black.wins, black.losses, black.draws, Datum(black.rate().value, 4),
                    year(node.use.first_year), year(node.use.last_year), node.transposes,
                    fmt::format("{:{}}{} {}{}", "", 2 * depth - 2, sgf::to_sgf(node.move.color),
                                go::name(node.move.point, size), node.transposes ? " (transposes)" : ""),
                    with_commas(black.games), black.rate().percent(), years(node.use)});
    add_rows(node, size, sequence, depth + 1, rows);
  }
}

void add_nodes(const OpeningNode& node, std::string& out) {
  out += syntax::property("C", describe(node)) + '\n';
  for (const OpeningNode& child : node.children) {
    if (node.children.size() > 1) out += '(';
    out += sgf::to_sgf(child.move);
    add_nodes(child, out);
    if (node.children.size() > 1) out += ')';
  }
}

}  // namespace

std::string describe(const OpeningNode& node) {
  std::string text = counted(node.use.black.games, "game");
  if (const std::string rate = node.use.black.rate().percent(); !rate.empty()) text += ", Black wins " + rate;
  if (node.use.first_year != 0) text += ", " + years(node.use);
  return node.transposes ? text + "; transposes to a line that is played more" : text;
}

std::string openings_table(const OpeningNode& root, go::Size size, Format format) {
  std::vector<Row> rows;
  add_rows(root, size, "", 1, rows);
  return Table({{"sequence"},
                {"depth"},
                {"color"},
                {"point"},
                {"games"},
                {"black_wins"},
                {"white_wins"},
                {"draws"},
                {"black_win_rate"},
                {"first_year"},
                {"last_year"},
                {"transposes"},
                {"", "Move", Align::Left, std::numeric_limits<std::size_t>::max()},
                {"", "Games", Align::Right},
                {"", "Black wins", Align::Right},
                {"", "Years"}},
               format)
      .render(rows);
}

std::string openings_sgf(const OpeningNode& root, go::Size size) {
  std::string out = fmt::format("(;GM[1]FF[4]CA[UTF-8]SZ[{}{}]", size.width,
                                size.width == size.height ? "" : fmt::format(":{}", size.height));
  add_nodes(root, out);
  return out + ")\n";
}

}  // namespace sgfkit::tools
