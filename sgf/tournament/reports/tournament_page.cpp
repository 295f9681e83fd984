#include "sgf/tournament/reports/tournament_page.h"

#include <fmt/core.h>
#include <algorithm>

#include "sgf/render/html/page.h"
#include "sgf/render/svg.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/reports/status.h"

namespace sgfkit::sgf {
namespace {

/// A table whose names and figures always stay in view: the rounds come last, and wrap.
class RankingTable {
 public:
  /// `shows_numbers` is for a table whose places are not its lines.
  RankingTable(int rounds, bool shows_numbers)
      : rounds_(rounds), shows_numbers_(shows_numbers && rounds > 0) {}

  template <typename RoundCell>
  void add(int place, int number, std::string_view name_html, const Row& figures, RoundCell cell_html) {
    if (rows_.empty()) figures_ = figures;
    rows_ +=
        fmt::format(R"(<tr><td class="n">{}</td>{}<td class="name">{}</td>)", place,
                    shows_numbers_ ? fmt::format(R"(<td class="n line">{}</td>)", number) : "", name_html);
    for (const Cell& cell : figures) rows_ += R"(<td class="n">)" + escape_markup(cell.value.text) + "</td>";
    rows_ += rounds_cell("td", cell_html) + "</tr>\n";
  }

  std::string html(std::string_view who, std::string_view css_class) const {
    std::string head = fmt::format(R"(<tr><th class="n">Pl.</th>{}<th>{}</th>)",
                                   shows_numbers_ ? R"(<th class="n line">No.</th>)" : "", who);
    for (const Cell& cell : figures_)
      head += R"(<th class="n">)" + escape_markup(cell.column.heading) + "</th>";
    head += rounds_cell("th", [](int round) { return std::to_string(round); });
    return fmt::format(
        R"(<table class="ranking {}" style="--lead:{};--figures:{}"><thead>{}</tr></thead><tbody>{}</tbody></table>)",
        css_class, shows_numbers_ ? 2 : 1, std::max<std::size_t>(figures_.size(), 1), head, rows_);
  }

 private:
  template <typename RoundCell>
  std::string rounds_cell(std::string_view tag, RoundCell cell_html) const {
    std::string cells;
    for (int round = 1; round <= rounds_; ++round)
      cells += fmt::format(R"(<span data-round="{}">{}</span>)", round, cell_html(round));
    return rounds_ == 0 ? "" : fmt::format(R"(<{0} class="rounds">{1}</{0}>)", tag, cells);
  }

  int rounds_;
  bool shows_numbers_;
  Row figures_;
  std::string rows_;
};

std::string group_html(const Tournament& tournament, std::span<Standing* const> lines) {
  const StandingsOptions& options = tournament.standings.options();
  RankingTable table(rounds_shown(tournament.event), std::ranges::any_of(lines, [](const Standing* line) {
                       return line->place != line->number;
                     }));
  for (const Standing* line : lines) {
    Row figures = criteria_cells(tournament, *line);
    if (rounds_shown(tournament.event) == 0)
      figures.push_back({{"", "Games"}, line->wins + line->draws + line->losses});
    const std::string about =
        fmt::format("{} {} {}", Datum(line->player.rank).text, line->player.club, line->player.country);
    table.add(line->place, line->number,
              fmt::format("{} <small>{}</small>", link_to(*line), escape_markup(about)), figures,
              [&](int round) {
                std::string links;
                for (const Standing::Entry& entry : games_in(*line, round))
                  links += link_to(tournament.event, *entry.game,
                                   game_cell(entry, options) + (entry.game->reviews.empty() ? "" : "!")) +
                           ' ';
                return links.empty() ? missed_cell(*line, round, options) : links;
              });
  }
  const std::string title = lines.empty() ? "" : group_title(tournament, *lines.front());
  const std::string html = table.html("Name", tournament.ties.empty() ? "players" : "knockout");
  return title.empty() ? html : html::section(title, html);
}

std::string teams_html(const Tournament& tournament) {
  const std::vector<TeamStanding*>& lines = tournament.teams.value().lines();
  RankingTable table(rounds_shown(tournament.event), std::ranges::any_of(lines, [](const TeamStanding* team) {
                       return team->place != team->number;
                     }));
  for (const TeamStanding* team : lines) {
    table.add(team->place, team->number, escape_markup(team->name), criteria_cells(*tournament.teams, *team),
              [&](int round) {
                std::string cells;
                for (const TeamStanding::TeamMatch& match : team->matches)
                  cells += match.round == round ? match_cell(match) + ' ' : "";
                return cells;
              });
  }
  return table.html("Team", "teams");
}

std::string bracket_html(const Tournament& tournament) {
  std::map<int, std::string> rounds;
  for (const Tie& tie : tournament.ties) {
    const Standings& standings = tournament.standings;
    rounds[tie.round] +=
        fmt::format(R"(<p class="tie{}"><span>{}</span><span>{}</span><small>{}{}</small></p>)",
                    tie.is_decided() ? " decided" : "", link_to(*standings.find(tie.players[0])),
                    link_to(*standings.find(tie.players[1])), tie.is_playoff ? "Playoff: " : "",
                    link_to(tournament.event, tournament.event.games[tie.games.back()],
                            describe_score(tournament.event, tie)));
  }
  std::string columns;
  for (const auto& [round, ties] : rounds)
    columns += fmt::format("<div><h3>{}</h3><div>{}</div></div>", round_title(tournament.ties, round), ties);
  return columns.empty() ? "" : R"(<div class="bracket">)" + columns + "</div>";
}

std::string tables_html(const Tournament& tournament) {
  std::string players;
  for (const std::span<Standing* const> group : tournament.standings.groups())
    players += group_html(tournament, group);
  const std::string_view cells = rounds_shown(tournament.event) == 0
                                     ? ""
                                     : "3+/b is a win with Black against line 3, 3-/w2 a loss with White "
                                       "giving two stones, and 0+ a bye. Each result opens its score sheet. ";
  players += fmt::format(R"(<p class="key">{}Each name opens that player's games.</p>)", cells);
  return bracket_html(tournament) +
         (tournament.teams ? teams_html(tournament) + html::section("Players", players) : players);
}

}  // namespace

std::string tournament_page(const Tournament& tournament) {
  const Event& event = tournament.event;
  std::string reviews;
  std::string rulings;
  std::string excluded;
  std::string games;
  std::string sheets;
  for (const EventGame& game : event.games) {
    const auto item = [&](std::string_view text) {
      return fmt::format("<p>{}: {}</p>\n", link_to(event, game, title_of(game)), escape_markup(text));
    };
    for (const Review& review : game.reviews)
      reviews += review.is_repeat ? "" : item(describe_review(review, game));
    if (const std::string ruling = describe_ruling(game);
        !ruling.empty() && game.ruling.kind != Ruling::Kind::Copy)
      (game.ruling.kind == Ruling::Kind::Excluded ? excluded : rulings) += item(ruling);
    games += item(game.is_bye() ? "no opponent" : game.result ? describe_result(game) : "no result");
    sheets += game_sheet(tournament, game);
  }
  for (const Standing* line : tournament.standings.lines()) sheets += player_sheet(tournament, *line);
  std::vector<std::string> remarks(event.remarks.size());
  std::ranges::transform(event.remarks, remarks.begin(), describe_remark);
  const std::string status = describe_status(event);
  return html::page(title_of(event), R"(<main id="standings">)" +
                                         (status.empty() ? "" : R"(<p class="alert">)" + status + "</p>") +
                                         tables_html(tournament) + html::list(summarise_event(tournament)) +
                                         html::section("To review", reviews) +
                                         html::section("Open questions", html::list(describe_gaps(event))) +
                                         html::section("Rulings", rulings) +
                                         html::section("Games that do not count", excluded) +
                                         html::section("Remarks", html::list(remarks)) +
                                         html::details("All games", games) + "</main>" + sheets);
}

}  // namespace sgfkit::sgf
