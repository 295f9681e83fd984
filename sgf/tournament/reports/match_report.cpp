#include "sgf/tournament/reports/match_report.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "sgf/tournament/reports/names.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostInAMatrix = 16;
constexpr std::size_t kMostFindingsOfAKind = 20;

std::string signed_elo(double elo) {
  return std::isnan(elo)   ? ""
         : std::isinf(elo) ? (elo > 0 ? "+∞" : "-∞")
                           : fmt::format("{:+}", std::lround(elo));
}

std::string tally(const Outcomes& outcomes) {
  return fmt::format("{}–{}–{}", outcomes.wins, outcomes.draws, outcomes.losses);
}

std::string describe_superiority(const Outcomes& outcomes) {
  const double odds = likelihood_of_superiority(outcomes);
  return std::isnan(odds) ? ""
         : odds > 0.999   ? ">99.9%"
         : odds < 0.001   ? "<0.1%"
                          : fmt::format("{:.1f}%", 100 * odds);
}

Row pair_row(const MatchPair& pair, const std::optional<SequentialTest>& test) {
  const Outcomes all = pair.all();
  const EloDifference elo(all);
  const auto tested = [&](std::string heading) { return test ? std::move(heading) : ""; };
  Row row{{{"first", "First"}, pair.first},
          {{"second", "Second"}, pair.second},
          {{"games", "Games", Align::Right}, all.games},
          {{"wins"}, all.wins},
          {{"draws"}, all.draws},
          {{"losses"}, all.losses},
          {{"undecided"}, all.games - all.wins - all.draws - all.losses},
          {{"", "W–D–L", Align::Right}, tally(all)},
          {{"", "As Black", Align::Right}, tally(pair.by_color.black)},
          {{"", "As White", Align::Right}, tally(pair.by_color.white)}};
  for (const auto& [name, outcomes] : {std::pair<std::string, Outcomes>{"as_black.", pair.by_color.black},
                                       {"as_white.", pair.by_color.white}})
    row.insert(row.end(), {{{name + "wins"}, outcomes.wins},
                           {{name + "draws"}, outcomes.draws},
                           {{name + "losses"}, outcomes.losses}});
  row.insert(
      row.end(),
      {{{"elo"}, {elo.value, 1}},
       {{"elo_low"}, {elo.low, 1}},
       {{"elo_high"}, {elo.high, 1}},
       {{"", "Elo", Align::Right}, signed_elo(elo.value)},
       {{"", "95% interval", Align::Right},
        std::isnan(elo.value) ? "" : signed_elo(elo.low) + " to " + signed_elo(elo.high)},
       {{"los"}, {likelihood_of_superiority(all), 4}},
       {{"", "LOS", Align::Right}, describe_superiority(all)},
       {{"llr", tested("LLR"), Align::Right}, test ? Datum(test->log_likelihood_ratio(all), 2) : Datum()},
       {{"sprt", tested("Test")}, test ? name_in(kTestVerdictNames, test->verdict(all)) : ""},
       {{"repeats", "Repeats", Align::Right}, pair.repeats},
       {{"contradicted"}, pair.contradicted}});
  return row;
}

std::string describe_pair(const MatchPair& pair, const std::optional<SequentialTest>& test) {
  const Outcomes all = pair.all();
  std::vector<Row> rows;
  for (const auto& [title, outcomes] :
       {std::pair{"With Black", pair.by_color.black}, {"With White", pair.by_color.white}, {"In all", all}})
    rows.push_back({{{"", " "}, title},
                    {{"", "Won", Align::Right}, outcomes.wins},
                    {{"", "Drawn", Align::Right}, outcomes.draws},
                    {{"", "Lost", Align::Right}, outcomes.losses},
                    {{"", "Score", Align::Right}, percent(outcomes.rate())}});
  std::string text = fmt::format("{} against {}, {}\n{}", printable(pair.first), printable(pair.second),
                                 counted(all.games, "game"), render_table(rows.front(), rows, Format::Text));
  if (const EloDifference elo(all); !std::isnan(elo.value))
    text += fmt::format("Elo difference: {} (95% interval {} to {})\nLikelihood of superiority: {}\n",
                        signed_elo(elo.value), signed_elo(elo.low), signed_elo(elo.high),
                        describe_superiority(all));
  if (test)
    text += fmt::format(
        "Sequential test of {} Elo against {}: {} (log likelihood ratio {:.2f}, bounds {:.2f} and {:.2f})\n",
        test->elo1, test->elo0, name_in(kTestVerdictNames, test->verdict(all)),
        test->log_likelihood_ratio(all), test->lower_bound(), test->upper_bound());
  return text + fmt::format("Repeats of an earlier game: {}\n", with_commas(pair.repeats));
}

// The strongest first. A cell has the row's points, and the games.
std::string draw_matrix(const EngineMatch& match) {
  std::vector<std::pair<std::string, Rating>> players(match.ratings.begin(), match.ratings.end());
  std::ranges::stable_sort(
      players, {}, [](const auto& player) { return std::pair(player.second.pool, -player.second.value); });
  std::map<std::pair<std::string, std::string>, std::string> cells;
  for (const MatchPair& pair : match.pairs) {
    const Outcomes all = pair.all();
    cells[{pair.first, pair.second}] = tally(all);
    cells[{pair.second, pair.first}] = tally({all.games, all.losses, all.wins, all.draws});
  }
  const bool has_pools = !players.empty() && players.back().second.pool > 1;
  std::vector<Row> rows;
  for (const auto& [name, rating] : players) {
    Row& row = rows.emplace_back(Row{{{"", "No.", Align::Right}, rows.size() + 1},
                                     {{"", "Player"}, name},
                                     {{"", "Elo", Align::Right}, signed_elo(rating.value)},
                                     {{"", "±", Align::Right}, {rating.margin, 0}},
                                     {{"", has_pools ? "Pool" : "", Align::Right}, rating.pool}});
    for (std::size_t other = 0; other < players.size() && players.size() <= kMostInAMatrix; ++other)
      row.push_back({{"", std::to_string(other + 1), Align::Right}, cells[{name, players[other].first}]});
  }
  return rows.empty() ? "" : render_table(rows.front(), rows, Format::Text) + '\n';
}

}  // namespace

void append_match(const EngineMatch& match, const std::optional<SequentialTest>& test, Sink& out) {
  if (out.format() == Format::Text) {
    if (!match.pairs.empty())
      out.text += match.pairs.size() == 1 ? describe_pair(match.pairs.front(), test) : draw_matrix(match);
    if (match.pairs.size() <= 1) return;
  }
  std::vector<Row> rows;
  rows.reserve(match.pairs.size());
  for (const MatchPair& pair : match.pairs) rows.push_back(pair_row(pair, test));
  out.add_table(pair_row({}, test), std::move(rows));
}

std::string describe_findings(const EngineMatch& match) {
  constexpr auto kHeadings = std::to_array<std::string_view>(
      {"", "Without a result, and counted from the board", "Without a result or a sure count, so for nobody",
       "The board has another winner; the recorded result stands",
       "Faulty records; any recorded result stands", "Without two players, and left out",
       "Aborted by gogui-twogtp, and left out"});
  std::map<MatchGame::Finding, std::vector<const MatchGame*>> by_kind;
  for (const MatchGame& game : match.findings) by_kind[game.finding].push_back(&game);
  std::string text;
  for (const auto& [kind, games] : by_kind) {
    text += fmt::format("\n{}: {}\n", name_in(kHeadings, kind), with_commas(games.size()));
    const std::size_t shown = kind == MatchGame::Finding::Contradicted
                                  ? games.size()
                                  : std::min(games.size(), kMostFindingsOfAKind);
    for (const MatchGame* game : std::span(games).first(shown)) {
      const std::string detail =
          kind == MatchGame::Finding::Contradicted
              ? fmt::format("recorded {}, counted {}", Datum(game->result).text, game->detail)
          : kind == MatchGame::Finding::Counted ? Datum(game->result).text
                                                : game->detail;
      text += fmt::format("  {}{}{}\n", label(game->name), detail.empty() ? "" : ": ", printable(detail));
    }
    if (shown < games.size()) text += fmt::format("  and {} more\n", with_commas(games.size() - shown));
  }
  return text;
}

}  // namespace sgfkit::sgf
