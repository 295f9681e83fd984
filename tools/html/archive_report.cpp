#include "tools/html/archive_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "sgf/record/coordinates.h"
#include "sgf/record/position.h"
#include "tools/dedupe/listing.h"
#include "tools/html/charts.h"
#include "tools/html/page.h"
#include "tools/output/json.h"
#include "tools/output/svg.h"
#include "tools/output/text.h"
#include "tools/search/opening_output.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kMostFaults = 25;  // of each severity
constexpr std::size_t kMostGroups = 25;
constexpr std::size_t kMostRows = 12;
constexpr std::size_t kMostChoices = 10;
constexpr std::int64_t kOpeningShare = 400;  // a move is shown if one game in this many has it

std::string fault_html(const sgf::Record& record, sgf::Severity severity) {
  const std::vector<sgf::Diagnostic>& all = record.findings.diagnostics();
  const sgf::Diagnostic& first = *std::ranges::find(all, severity, &sgf::Diagnostic::severity);
  std::string body = html::paragraph(fmt::format("Line {}, column {}: {}", first.line, first.column,
                                                 counted(all.size(), "finding") + " in this game."));
  if (first.move > 0 && record.playable)
    body += draw_svg({sgf::board_before(record, first.offset), first.point}, "The position before the move");
  return html::details(fmt::format("{}: {}: {}", GameName(record).to_string(), name(severity), first.message),
                       body);
}

std::string copies_html(CopyFinder& copies) {
  CopyListing listing(Format::Json);
  std::array<std::vector<std::string>, 2> groups;  // those whose copies disagree come first
  copies.for_each_group([&](const CopyGroup& group) {
    listing.add(group);
    std::vector<std::string>& shown = groups[group.conflicts.empty() ? 1 : 0];
    if (shown.size() == kMostGroups) return;
    std::vector<std::string> items;
    for (std::size_t index = 0; index < std::min(group.games.size(), kMostRows); ++index) {
      items.push_back(
          fmt::format("{}: {}", name(group.relations[index]), group.games[index].name.to_string()));
    }
    const std::vector<std::string> conflicts = describe_conflicts(group);
    const std::string summary =
        fmt::format("{}, {}{}{}", group.games[0].name.to_string(), counted(group.games.size(), "record"),
                    conflicts.empty() ? "" : "; ", fmt::join(conflicts, "; "));
    shown.push_back(html::details(shorten(summary, 200), html::list(items)));
  });
  groups[0].insert(groups[0].end(), groups[1].begin(), groups[1].end());
  groups[0].resize(std::min(groups[0].size(), kMostGroups));
  const std::string list = html::details("The first groups; sgfkit dedupe lists them all",
                                         fmt::format("{}", fmt::join(groups[0], "")));
  return html::paragraph("Found: " + listing.summary() + '.') + (groups[0].empty() ? "" : list);
}

void add_opening_json(const OpeningNode& node, go::Size size, JsonLine& line) {
  line.field("text", describe(node)).list("children");
  for (const OpeningNode& child :
       std::span(node.children).first(std::min(node.children.size(), kMostChoices))) {
    const go::Point point = child.move.point;
    line.object()
        .object("move")
        .field("color", sgf::to_sgf(child.move.color))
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

void append_some(const std::vector<std::string>& more, std::vector<std::string>& kept) {
  kept.insert(kept.end(), more.begin(), more.end());
  kept.resize(std::min(kept.size(), kMostFaults));
}

}  // namespace

void ArchiveReport::add(const sgf::Record& record, const Filter& filter) {
  fault_counts_.add(record.findings.diagnostics());
  if (const sgf::Severity severity = worst(record.findings.diagnostics()); severity != sgf::Severity::Note) {
    std::vector<std::string>& shown = severity == sgf::Severity::Error ? errors_ : warnings_;
    if (shown.size() < kMostFaults) shown.push_back(fault_html(record, severity));
  }
  if (!record.playable) return;

  const GameFacts facts(record);
  total_.add(facts);
  by_komi_[{record.info.komi}].add(facts);
  if (record.info.date) ++years_[record.info.date->year];
  for (const go::Color side : go::kPlayers) {
    if (!filter.player(record, side).empty())
      players_[std::string(filter.player(record, side))].add(record.info.result, side);
  }
  const go::Size size = record.info.size;
  Board& board = boards_[{size.width, size.height}];
  ++board.games;
  board.openings.add(record, scope(size));
  board.moves.resize(static_cast<std::size_t>(size.area()));
  for (std::size_t step = 0; step < record.game.steps(); ++step) {
    const go::Point point = record.game.move(step).point;
    if (size.contains(point)) ++board.moves[point.y * static_cast<std::size_t>(size.width) + point.x];
  }
}

void ArchiveReport::merge(const ArchiveReport& other) {
  total_.merge(other.total_);
  for (const auto& [year, games] : other.years_) years_[year] += games;
  for (const auto& [komi, tally] : other.by_komi_) by_komi_[komi].merge(tally);
  for (const auto& [player, outcomes] : other.players_) players_[player].merge(outcomes);
  for (const auto& [size, theirs] : other.boards_) {
    Board& board = boards_[size];
    board.games += theirs.games;
    board.openings.merge(theirs.openings);
    board.moves.resize(theirs.moves.size());
    std::ranges::transform(board.moves, theirs.moves, board.moves.begin(), std::plus());
  }
  fault_counts_.merge(other.fault_counts_);
  append_some(other.errors_, errors_);
  append_some(other.warnings_, warnings_);
}

std::string ArchiveReport::faults_html() const {
  std::string body = html::paragraph(fault_counts_.verdicts() + '.') +
                     html::table(FaultCounts::columns(), fault_counts_.rows());
  if (!errors_.empty())
    body += html::paragraph("The first games with errors:") + fmt::format("{}", fmt::join(errors_, ""));
  if (!warnings_.empty())
    body += html::details("The first games with warnings; sgfkit check lists them all",
                          fmt::format("{}", fmt::join(warnings_, "")));
  return body;
}

std::string ArchiveReport::charts_html() const {
  std::vector<const Group*> komis;
  for (const Group& group : by_komi_) komis.push_back(&group);
  std::ranges::stable_sort(komis, std::greater(),
                           [](const Group* group) { return group->second[Tally::kGames]; });
  komis.resize(std::min(komis.size(), kMostRows * 2 / 3));
  const Grouping by_komi({"komi"});
  std::ranges::sort(komis, [&](const Group* one, const Group* other) {
    return by_komi.precedes(one->first, other->first);
  });
  return html::columns({html::section("Games by year", html::year_chart(years_)),
                        html::section("Black's win rate by komi", html::rate_table("Komi", komis)),
                        html::section("Results", html::bar_table("Ended by", ending_bars(total_))),
                        html::section("Margins", html::bar_table("Points", margin_bars(total_)))});
}

std::string ArchiveReport::players_html() const {
  std::vector<std::pair<std::string, Outcomes>> players(players_.begin(), players_.end());
  std::ranges::stable_sort(players, std::greater(), [](const auto& player) { return player.second.games; });
  std::vector<Row> rows;
  for (const auto& [player, outcomes] : std::span(players).first(std::min(players.size(), kMostRows + 3))) {
    rows.push_back({shorten(printable(player), 30), with_commas(outcomes.games), outcomes.rate().percent()});
  }
  return html::table({{"", "Player"}, {"", "Games", Align::Right}, {"", "Won", Align::Right}}, rows);
}

std::string ArchiveReport::boards_html() const {
  if (boards_.empty()) return "";
  const auto& [lines, board] =
      *std::ranges::max_element(boards_, {}, [](const auto& each) { return each.second.games; });
  const go::Size size{lines.first, lines.second};
  return html::columns({html::section("Top players", players_html()),
                        html::section("Where moves are played, " + size_name(size),
                                      html::heat_map(size, board.moves))}) +
         html::section(
             "Openings, " + size_name(size),
             openings_html(board.openings.unfold(scope(size), 1 + board.games / kOpeningShare), size));
}

std::string ArchiveReport::render(std::string_view title, CopyFinder& copies) const {
  const std::string overview =
      fmt::format("{}, {}, {}.", counted(total_[Tally::kGames], "game"), counted(players_.size(), "player"),
                  counted(total_[Tally::kMoves], "move"));
  return html::page(title, html::paragraph(overview) + charts_html() + boards_html() +
                               html::section("Faults", faults_html()) +
                               html::section("Duplicates", copies_html(copies)));
}

}  // namespace sgfkit::tools
