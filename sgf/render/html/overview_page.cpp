#include "sgf/render/html/overview_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "sgf/document/coordinates.h"
#include "sgf/render/copies.h"
#include "sgf/render/faults.h"
#include "sgf/render/html/charts.h"
#include "sgf/render/html/page.h"
#include "sgf/render/json.h"
#include "sgf/render/names.h"
#include "sgf/render/openings.h"
#include "sgf/render/svg.h"
#include "sgf/render/text.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostRows = 12;
constexpr std::size_t kMostChoices = 10;
constexpr std::int64_t kOpeningShare = 400;  // a move is shown if one game in this many has it

std::string examples_html(const std::vector<FaultExample>& examples) {
  std::string all;
  for (const auto& [game, first, findings, board] : examples) {
    std::string body = html::paragraph(fmt::format("Line {}, column {}: {} in this game.", first.line,
                                                   first.column, counted(findings, "finding")));
    if (board) body += draw_svg({*board, first.point}, "The position before the move");
    all += html::details(fmt::format("{}: {}: {}", label(game), name(first.severity), first.message), body);
  }
  return all;
}

std::string copies_html(const Overview& overview) {
  std::string groups;
  for (const CopyGroup& group : overview.copies) {
    std::vector<std::string> items;
    for (std::size_t index = 0; index < std::min(group.games.size(), kMostRows); ++index)
      items.push_back(fmt::format("{}: {}", name_in(kRelationNames, group.relations[index]),
                                  label(group.games[index].name)));
    const std::vector<std::string> conflicts = describe_conflicts(group);
    const std::string summary =
        fmt::format("{}, {}{}{}", label(group.games[0].name), counted(group.games.size(), "record"),
                    conflicts.empty() ? "" : "; ", fmt::join(conflicts, "; "));
    groups += html::details(shorten(summary, 200), html::list(items));
  }
  return html::paragraph("Found: " + describe_copies(overview.copy_counts) + '.') +
         (groups.empty() ? "" : html::details("The first groups; sgfkit dedupe lists them all", groups));
}

void add_opening_json(const OpeningNode& node, go::Size size, JsonLine& line) {
  line.field("text", describe(node)).list("children");
  for (const OpeningNode& child :
       std::span(node.children).first(std::min(node.children.size(), kMostChoices))) {
    const go::Point point = child.move.point;
    line.object()
        .object("move")
        .field("color", to_sgf(child.move.color))
        .field("name", go::name(point, size));
    line.field("x", point.x).field("y", point.y).close();
    add_opening_json(child, size, line);
    line.close();
  }
  line.close();
}

std::string openings_html(const OpeningNode& root, go::Size size) {
  if (root.children.empty()) return "";
  std::string data;
  JsonLine line(data);
  add_opening_json(root, size, line);
  line.finish();
  return html::columns({"<div id=\"opening-board\">" + draw_svg({go::Board(size)}, "Openings") + "</div>",
                        "<div id=\"opening-choices\"></div>"}) +
         R"(<script type="application/json" id="opening-data">)" + data + "</script><script>" +
         html::text_of(html::opening_script()) + "</script>\n";
}

std::string faults_html(const Overview& overview) {
  std::string body = html::paragraph(describe_verdicts(overview.fault_counts) + '.') +
                     html::table(fault_rows(overview.fault_counts));
  if (!overview.errors.empty())
    body += html::paragraph("The first games with errors:") + examples_html(overview.errors);
  if (!overview.warnings.empty())
    body += html::details("The first games with warnings; sgfkit check lists them all",
                          examples_html(overview.warnings));
  return body;
}

std::string charts_html(const Overview& overview) {
  std::vector<const Group*> komis;
  for (const Group& group : overview.by_komi) komis.push_back(&group);
  std::ranges::stable_sort(komis, std::greater(),
                           [](const Group* group) { return group->second[Tally::kGames]; });
  komis.resize(std::min(komis.size(), kMostRows * 2 / 3));

  std::ranges::sort(komis,
                    [](const Group* one, const Group* other) { return precedes(one->first, other->first); });
  return html::columns({html::section("Games by year", html::year_chart(overview.years)),
                        html::section("Black's win rate by komi", html::rate_table("Komi", komis)),
                        html::section("Results", html::bar_table("Ended by", ending_bars(overview.total))),
                        html::section("Margins", html::bar_table("Points", margin_bars(overview.total)))});
}

std::string players_html(const Overview& overview) {
  std::vector<std::pair<std::string, Outcomes>> players(overview.players.begin(), overview.players.end());
  std::ranges::stable_sort(players, std::greater(), [](const auto& player) { return player.second.games; });
  std::vector<Row> rows;
  for (const auto& [player, outcomes] : std::span(players).first(std::min(players.size(), kMostRows + 3))) {
    rows.push_back({{{"", "Player"}, shorten(printable(player), 30)},
                    {{"", "Games", Align::Right}, with_commas(outcomes.games)},
                    {{"", "Won", Align::Right}, percent(outcomes.rate())}});
  }
  return html::table(rows);
}

std::string boards_html(const Overview& overview) {
  if (overview.boards.empty()) return "";
  const auto& [lines, board] =
      *std::ranges::max_element(overview.boards, {}, [](const auto& each) { return each.second.games; });
  const go::Size size{lines.width, lines.height};
  return html::columns({html::section("Top players", players_html(overview)),
                        html::section("Where moves are played, " + size_name(size),
                                      html::heat_map(size, board.moves))}) +
         html::section(
             "Openings, " + size_name(size),
             openings_html(board.openings.unfold(Overview::scope(size), 1 + board.games / kOpeningShare),
                           size));
}

}  // namespace

std::string overview_page(const Overview& overview, std::string_view title) {
  const std::string totals =
      fmt::format("{}, {}, {}.", counted(overview.total[Tally::kGames], "game"),
                  counted(overview.players.size(), "player"), counted(overview.total[Tally::kMoves], "move"));
  return html::page(title, html::paragraph(totals) + charts_html(overview) + boards_html(overview) +
                               html::section("Faults", faults_html(overview)) +
                               html::section("Duplicates", copies_html(overview)));
}

}  // namespace sgfkit::sgf
