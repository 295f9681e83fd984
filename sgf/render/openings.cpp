#include "sgf/render/openings.h"

#include <fmt/core.h>
#include <limits>

#include "sgf/document/coordinates.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "sgfkit/sgf/document.h"

namespace sgfkit::sgf {
namespace {

std::string years(const OpeningUse& use) {
  if (use.first_year == 0) return "";
  return use.first_year == use.last_year ? std::to_string(use.first_year)
                                         : fmt::format("{}–{}", use.first_year, use.last_year);
}

Row opening_row(const OpeningNode& node, go::Size size, const std::string& sequence, std::size_t depth) {
  const Outcomes& black = node.use.black;
  const auto year = [](int number) { return number == 0 ? Datum() : Datum(number); };
  Row row{{{"sequence"}, sequence},
          {{"depth"}, depth},
          {{"color"}, to_sgf(node.move.color)},
          {{"point"}, to_sgf(node.move.point)},
          {{"games"}, black.games},
          {{"black_wins"}, black.wins},
          {{"white_wins"}, black.losses},
          {{"draws"}, black.draws},
          {{"black_win_rate"}, {black.rate().value, 4}},
          {{"first_year"}, year(node.use.first_year)},
          {{"last_year"}, year(node.use.last_year)},
          {{"transposes"}, node.transposes},
          {{"", "Move", Align::Left, std::numeric_limits<std::size_t>::max()},
           fmt::format("{:{}}{} {}{}", "", 2 * depth - 2, to_sgf(node.move.color),
                       go::name(node.move.point, size), node.transposes ? " (transposes)" : "")},
          {{"", "Games", Align::Right}, with_commas(black.games)},
          {{"", "Black wins", Align::Right}, percent(black.rate())},
          {{"", "Years"}, years(node.use)}};
  if (const Outcomes& own = node.use.own; own.games > 0)
    row.insert(row.end() - 1, {{{"wins", "Won", Align::Right}, own.wins},
                               {{"losses", "Lost", Align::Right}, own.losses},
                               {{"win_rate"}, {own.rate().value, 4}},
                               {{"", "Win rate", Align::Right}, percent(own.rate())}});
  return row;
}

void add_rows(const OpeningNode& parent, go::Size size, const std::string& before, std::size_t depth,
              std::vector<Row>& rows) {
  for (const OpeningNode& node : parent.children) {
    const std::string sequence = before + to_sgf(node.move);
    rows.push_back(opening_row(node, size, sequence, depth));
    add_rows(node, size, sequence, depth + 1, rows);
  }
}

void add_nodes(const OpeningNode& opening, Node& node) {
  node.set("C", describe(opening));
  node.end_line();
  for (const OpeningNode& next : opening.children) {
    Node& child = node.add_child();
    child.set_move(next.move);
    add_nodes(next, child);
  }
}

}  // namespace

std::string describe(const OpeningNode& node) {
  std::string text = counted(node.use.black.games, "game");
  if (const std::string rate = percent(node.use.black.rate()); !rate.empty()) text += ", Black wins " + rate;
  if (node.use.own.games > 0)
    text += fmt::format(", won {} and lost {}", node.use.own.wins, node.use.own.losses);
  if (node.use.first_year != 0) text += ", " + years(node.use);
  return node.transposes ? text + "; transposes to a line that is played more" : text;
}

void append_openings(const OpeningNode& root, go::Size size, Sink& out) {
  std::vector<Row> rows;
  add_rows(root, size, "", 1, rows);
  out.add_table(opening_row(root, size, "", 1), std::move(rows));
}

std::string openings_sgf(const OpeningNode& root, go::Size size) {
  Document document;
  document.root().set("GM", "1");
  document.root().set("FF", "4");
  document.root().set("CA", "UTF-8");
  document.root().set(
      "SZ", std::to_string(size.width) + (size.width == size.height ? "" : fmt::format(":{}", size.height)));
  add_nodes(root, document.root());
  return document.to_string();
}

}  // namespace sgfkit::sgf
