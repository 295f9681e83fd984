
#include <fmt/core.h>
#include <algorithm>

#include "sgf/render/names.h"
#include "sgf/tournament/reports/cross_table.h"

namespace sgfkit::sgf {
namespace {

Row team_row(const Tournament& tournament, const TeamStanding& team, bool shares_places) {
  using enum TeamCriterion::Kind;
  const TeamStandings& teams = tournament.teams.value();

  Row row{{{"place", "Place", Align::Right}, team.place},
          {{"number", shares_places ? "No." : "", Align::Right}, team.number},
          {{"team", "Team"}, team.name}};
  for (int round = 1; round <= rounds_shown(tournament.event); ++round) {
    std::string text;
    for (const TeamStanding::TeamMatch& match : team.matches)
      text += match.round == round ? (text.empty() ? "" : ", ") + match_cell(match) : "";
    row.push_back({{fmt::format("round_{}", round), std::to_string(round)}, text});
  }
  row.push_back({{"match_points"}, team.value({Matches})});
  row.push_back({{"board_points"}, team.value({Boards})});
  row.push_back({{"sos"}, team.value({Sos})});
  std::ranges::move(criteria_cells(teams, team), std::back_inserter(row));
  for (const TeamCriterion criterion : teams.criteria()) {
    if (criterion.top > 0 || criterion.kind == Rating)
      row.push_back({{criterion.top > 0 ? fmt::format("top_{}", criterion.top) : "entry_rating"},
                     team.value(criterion)});
  }
  return row;
}

}  // namespace

std::string match_cell(const TeamStanding::TeamMatch& match) {
  if (match.opponent == nullptr) return "0+";
  const auto points = [](int halves) {
    return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
  };
  return fmt::format("{}{} {}–{}{}", match.opponent->number, "-=+"[match.points], points(match.half_points),
                     points(match.opponents_half_points), match.is_open ? "!" : "");
}

Row criteria_cells(const TeamStandings& teams, const TeamStanding& team) {
  constexpr auto kHeadings = std::to_array<std::string_view>({"Match", "Boards", "SOS", "Entry"});
  Row cells;
  for (const TeamCriterion criterion : teams.criteria())
    cells.push_back({{"",
                      criterion.top > 0 ? fmt::format("Top {}", criterion.top)
                                        : std::string(name_in(kHeadings, criterion.kind)),
                      Align::Right},
                     team.value(criterion)});
  return cells;
}

void append_teams(const Tournament& tournament, Sink& out) {
  const bool is_provisional = tournament.event.is_provisional();
  const std::vector<TeamStanding*>& lines = tournament.teams.value().lines();
  const bool shares_places =
      std::ranges::any_of(lines, [](const TeamStanding* team) { return team->place != team->number; });
  std::vector<Row> rows;
  rows.reserve(lines.size());
  for (const TeamStanding* team : lines)
    rows.emplace_back(team_row(tournament, *team, shares_places))
        .push_back({{"provisional"}, is_provisional});
  const Row head = rows.front();
  out.add_table(head, std::move(rows));
}

}  // namespace sgfkit::sgf
