#include "tools/web/desk/views.h"

#include <fmt/format.h>

#include "sgf/text/display.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/names.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/reports/status.h"

namespace sgfkit::web {
namespace {

Json or_null(const std::optional<std::size_t>& number) { return number ? Json(*number) : Json(); }

Json start_table(std::string_view title, std::string_view who) {
  return {{"title", title}, {"who", who}, {"headings", Json::array()}, {"lines", Json::array()}};
}

void add_line(Json line, const Row& figures, Json& table) {
  table["headings"] = line["figures"] = Json::array();
  for (const Cell& cell : figures) {
    table["headings"].push_back(cell.column.heading);
    line["figures"].push_back(cell.value.text);
  }
  table["lines"].push_back(std::move(line));
}

Json players_json(const Tournament& tournament, std::span<Standing* const> lines) {
  const Event& event = tournament.event;
  const StandingsOptions& options = tournament.standings.options();
  Json table = start_table(lines.empty() ? "" : group_title(tournament, *lines.front()), "Name");
  for (const Standing* line : lines) {
    Json rounds = Json::array();
    for (int round = 1; round <= rounds_shown(event); ++round) {
      Json& cells = rounds.emplace_back(Json::array());
      for (const Standing::Entry& entry : games_in(*line, round))
        cells.push_back({{"text", game_cell(entry, options)}, {"game", entry.game - event.games.data()}});
      if (cells.empty()) cells.push_back({{"text", missed_cell(*line, round, options)}});
    }
    Row figures = criteria_cells(tournament, *line);
    if (rounds.empty()) figures.push_back({{"", "Games"}, line->wins + line->draws + line->losses});
    const Player& player = line->player;
    add_line({{"place", line->place},
              {"number", line->number},
              {"name", line->name},
              {"about", fmt::format("{} {} {}", Datum(player.rank).text, player.club, player.country)},
              {"rounds", rounds}},
             figures, table);
  }
  return table;
}

Json teams_json(const Tournament& tournament) {
  Json table = start_table("Teams", "Team");
  for (const TeamStanding* team : tournament.teams.value().lines()) {
    Json rounds = Json::array();
    for (int round = 1; round <= rounds_shown(tournament.event); ++round) {
      Json& cells = rounds.emplace_back(Json::array());
      for (const TeamStanding::TeamMatch& match : team->matches) {
        if (match.round == round) cells.push_back({{"text", match_cell(match)}});
      }
    }
    add_line({{"place", team->place},
              {"number", team->number},
              {"name", team->name},
              {"about", ""},
              {"rounds", rounds}},
             criteria_cells(*tournament.teams, *team), table);
  }
  return table;
}

// What the ruling "complete" says.
std::string_view answer_to(const Gap& gap) {
  if (gap.kind == Gap::Kind::UnpairedRounds) return "It ended here";
  if (gap.kind == Gap::Kind::UnknownRanking) return "Keep that order";
  return gap.kind == Gap::Kind::PairingFile ? "Take it as shown" : "Nothing is missing";
}

Json event_game_json(const DeskTournament& desk, const EventGame& game) {
  Json reviews = Json::array();
  Json unknown_names = Json::array();
  std::string ground = game.is_settled() ? "" : describe_ruling(game);
  for (const Review& review : game.reviews) {
    if (review.is_about_name())
      unknown_names.push_back({{"name", review.subject}, {"player", review.player}});
    if (review.is_repeat) ground = describe_review(review, game);
    if (!review.is_repeat) reviews.push_back(printable(describe_review(review, game)));
  }
  return {{"record", or_null(desk.record_of(game))},
          {"ruling", game.is_settled() && !game.ruling.ground.empty()
                         ? Json(desk.rulings().place_of(game.ruling.ground))
                         : Json()},
          {"date", Datum(game.info.date).text},
          {"handicap", game.handicap},
          {"isPlayed", game.is_played()},
          {"halfPoints", game.is_decided()
                             ? Json{game.half_points(go::Color::Black), game.half_points(go::Color::White)}
                             : Json()},
          {"unknownNames", unknown_names},
          {"round", game.round},
          {"table", game.pairing ? game.pairing->table : 0},
          {"black", game.players.black},
          {"white", game.players.white},
          {"isBye", game.is_bye()},
          {"counts", game.counts()},
          {"result", describe_result(game)},
          {"ground", printable(ground)},
          {"reviews", reviews}};
}

}  // namespace

Json event_json(const DeskTournament& desk) {
  const Tournament& tournament = desk.tournament();
  const Event& event = tournament.event;
  Json view{{"title", title_of(event)},         {"system", name_in(kSystemNames, event.system)},
            {"tables", Json::array()},          {"ties", Json::array()},
            {"games", Json::array()},           {"remarks", summarise_event(tournament)},
            {"setAside", Json::array()},        {"questions", Json::array()},
            {"open", count_open_matters(event)}};
  if (tournament.teams) view["tables"].push_back(teams_json(tournament));
  for (const std::span<Standing* const> group : tournament.standings.groups())
    view["tables"].push_back(players_json(tournament, group));
  for (const Tie& tie : tournament.ties)
    view["ties"].push_back({{"round", round_title(tournament.ties, tie.round)},
                            {"players", tie.players},
                            {"score", describe_score(event, tie)},
                            {"isDecided", tie.is_decided()},
                            {"game", tie.games.back()}});
  for (const EventGame& game : event.games) view["games"].push_back(event_game_json(desk, game));
  for (const std::string& remark : desk.remarks()) view["remarks"].push_back(printable(remark));
  for (const Remark& remark : event.remarks) {
    if (remark.origin.empty()) view["remarks"].push_back(describe_remark(remark));
  }
  for (const Gap& gap : event.gaps) {
    if (gap.kind != Gap::Kind::IdleRuling)
      view["questions"].push_back(
          {{"text", describe_gap(gap)}, {"round", gap.round}, {"answer", answer_to(gap)}});
  }
  for (const auto& [place, cause] : desk.rulings().causes())
    view["setAside"].push_back({{"ruling", place}, {"cause", printable(cause)}});
  return view;
}

}  // namespace sgfkit::web
