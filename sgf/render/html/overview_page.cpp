#include "sgf/render/html/overview_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "sgf/document/coordinates.h"
#include "sgf/render/audit.h"
#include "sgf/render/copies.h"
#include "sgf/render/faults.h"
#include "sgf/render/html/charts.h"
#include "sgf/render/html/page.h"
#include "sgf/render/json.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/openings.h"
#include "sgf/render/svg.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostRows = 12;
constexpr std::size_t kMostChoices = 10;
constexpr std::size_t kMostDisputes = 500;
constexpr std::int64_t kOpeningShare = 400;  // a move is shown if one game in this many has it

std::string examples_html(const std::vector<FaultExample>& examples) {
  std::string all;
  for (const auto& [game, first, findings, board] : examples) {
    const std::string summary =
        fmt::format("{}:{}:{}: {}", label(game), first.line, first.column, first.message);
    if (board) {
      all += html::details(summary, draw_svg({*board, first.point}, "The position before the move"));
    } else if (first.severity != Severity::Error) {
      all += html::paragraph(summary);
    }
  }
  return all;
}

// "25 of 283 games", and how to get the others.
std::string shown_html(std::size_t shown, std::size_t all, std::string_view things,
                       const std::string& command) {
  return fmt::format("<p>{} {} {}. <code>{}</code> {}.</p>\n",
                     shown < all ? "Here are " + with_commas(shown) + " of" : "Here are all",
                     with_commas(all), things, escape_markup(command),
                     shown < all ? "lists the rest" : "says more");
}

std::string copies_html(const Overview& overview, const OverviewHeading& heading) {
  std::vector<Row> rows;
  rows.reserve(overview.conflicts.size());
  for (const Conflict& each : overview.conflicts) {
    const auto [kept, other] = each.field == kMainLine ? describe_moves(each.moves, each.size)
                                                       : std::pair(each.kept_value, each.other_value);
    rows.push_back({{{"", "Differ on"}, kComparedFieldNames[each.field]},
                    {{"", "Better record"}, label(each.kept)},
                    {{"", "Says"}, kept},
                    {{"", "Copy"}, label(each.other)},
                    {{"", "Says"}, other}});
  }
  const std::string found = html::paragraph("Found: " + describe_copies(overview.copy_counts) + '.');
  return rows.empty()
             ? found
             : found +
                   shown_html(
                       rows.size(), overview.conflict_count,
                       "conflicts on the winner, the moves, the result, komi, the handicap or the date",
                       "sgfkit dedupe " + heading.arguments) +
                   html::sortable_table("conflicts", rows);
}

std::string results_html(const Overview& overview, const OverviewHeading& heading) {
  const std::string command = "sgfkit score --disputed " + heading.arguments;
  if (!overview.audit)
    return fmt::format("<p>The results were not checked. <code>{}</code> checks them.</p>\n",
                       escape_markup(command));
  std::vector<Row> outcomes;
  for (const auto& [games, outcome] : count_outcomes(*overview.audit))
    outcomes.push_back({{{"", "Games", Align::Right}, with_commas(games)}, {{"", "Outcome"}, outcome}});
  std::string body = html::list(describe_shared_causes(*overview.audit)) + html::table(outcomes);
  const std::vector<Dispute> disputes = overview.audit->disputes();
  const std::span shown = std::span(disputes).first(std::min(disputes.size(), kMostDisputes));
  if (!shown.empty())
    body += shown_html(shown.size(), disputes.size(),
                       "disputed results, those on the winner and the likeliest faults first", command);
  for (const Dispute& each : shown) {
    const ScoreVerdict& verdict = *each.verdict;
    const std::string mend = mending_command(each);
    body += html::details(fmt::format("{}: {}", label(verdict.game), describe_dispute(each)),
                          html::paragraph(describe_occasion(verdict)) +
                              (mend.empty() ? "" : "<p><code>" + escape_markup(mend) + "</code></p>\n") +
                              draw_svg(disputed_board(verdict), "The last position"));
  }
  return body;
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

std::string faults_html(const Overview& overview, const OverviewHeading& heading) {
  const FaultCounts& counts = overview.fault_counts;
  const std::string command = "sgfkit check " + heading.arguments;
  std::string body = html::paragraph(describe_verdicts(counts) + '.') + html::table(fault_rows(counts));
  std::vector<Row> rows;
  rows.reserve(overview.errors.size());
  for (const auto& [game, first, findings, board] : overview.errors)
    rows.push_back({{{"", "Game"}, label(game)},
                    {{"", "Errors", Align::Right}, findings},
                    {{"", "Code"}, name(first.code)},
                    {{"", "Line", Align::Right}, first.line},
                    {{"", "First error"}, first.message}});
  if (!rows.empty())
    body +=
        shown_html(rows.size(), counts.games(Severity::Error), "games with errors", command + " --suggest") +
        html::sortable_table("errors", rows);
  if (const std::string boards = examples_html(overview.errors); !boards.empty())
    body += html::details("The positions of the first errors", boards);
  if (!overview.warnings.empty())
    body += html::details("Games with warnings",
                          shown_html(overview.warnings.size(), counts.games(Severity::Warning),
                                     "games with warnings", command) +
                              examples_html(overview.warnings));
  return body;
}

std::string charts_html(const Overview& overview) {
  std::vector<const TallyGroup*> komis;
  for (const TallyGroup& group : overview.by_komi) komis.push_back(&group);
  std::ranges::stable_sort(komis, std::greater(),
                           [](const TallyGroup* group) { return group->second[Tally::kGames]; });
  komis.resize(std::min(komis.size(), kMostRows * 2 / 3));

  std::ranges::sort(komis, [](const TallyGroup* one, const TallyGroup* other) {
    return precedes(one->first, other->first);
  });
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

std::string overview_page(const Overview& overview, const OverviewHeading& heading) {
  std::string totals = html::paragraph(fmt::format(
      "{}, {}, {}.", counted(overview.total[Tally::kGames], "game"),
      counted(overview.players.size(), "player"), counted(overview.total[Tally::kMoves], "move")));
  if (!heading.selection.empty())
    totals += fmt::format("<p>Only games that pass <code>{}</code></p>\n", escape_markup(heading.selection));
  if (const std::size_t copies = overview.copy_counts.copies(); copies > 0)
    totals += fmt::format(
        "<p>Every figure counts each record, {} among them. <code>sgfkit dedupe {} --out unique/</code> "
        "writes each game once.</p>\n",
        copies == 1 ? "1 copy" : with_commas(copies) + " copies", escape_markup(heading.arguments));
  return html::page(heading.title,
                    totals + charts_html(overview) + boards_html(overview) +
                        html::section("Faults", faults_html(overview, heading)) +
                        html::section("Results that seem wrong", results_html(overview, heading)) +
                        html::section("Duplicates", copies_html(overview, heading)));
}

}  // namespace sgfkit::sgf
