#include "sgf/render/cross_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/text.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr int kMostRoundsShown = 30;

std::string round_cell(const Standings& standings, const Standing& line, int round) {
  std::string text;
  for (const EventGame* game : line.games) {
    if (game->round == round)
      text +=
          (text.empty() ? "" : " ") + game_cell(standings, line, *game) + (game->reviews.empty() ? "" : "!");
  }
  return text;
}

}  // namespace

CrossTable::CrossTable(const Tournament& tournament)
    : rounds(tournament.event.rounds <= kMostRoundsShown ? tournament.event.rounds : 0) {
  const Standings& standings = tournament.standings;
  const std::vector<Standing>& lines = standings.lines();
  rows.resize(lines.size());
  const auto add = [&](Column column, auto value) {
    const auto is_known = [&](const Standing& line) { return Datum(value(line)).kind != Datum::Kind::Null; };
    if (!lines.empty() && std::ranges::none_of(lines, is_known) && !column.name.starts_with("round"))
      column.heading.clear();
    for (std::size_t index = 0; index < lines.size(); ++index)
      rows[index].push_back({column, value(lines[index])});
    head.push_back({std::move(column), {}});
  };
  const bool shares_places =
      std::ranges::any_of(lines, [](const Standing& line) { return line.place != line.number; });
  const bool has_pools =
      std::ranges::any_of(lines, [](const Standing& line) { return line.rating.pool > 1; });
  add({"place", "Place", Align::Right}, [](const Standing& line) { return line.place; });
  add({"number", shares_places ? "No." : "", Align::Right}, [](const Standing& line) { return line.number; });
  add({"name", "Name"}, [](const Standing& line) { return line.name; });
  add({"rank", "Rank"}, [](const Standing& line) { return line.player.rank; });
  add({"club", "Club"}, [](const Standing& line) { return line.player.club; });
  add({"country", "Country"}, [](const Standing& line) { return line.player.country; });
  add({"id"}, [](const Standing& line) { return line.player.id; });
  first_round = head.size();
  for (int round = 1; round <= rounds; ++round) {
    add({fmt::format("round_{}", round), std::to_string(round)},
        [&](const Standing& line) { return round_cell(standings, line, round); });
  }
  add({"wins", "Won", Align::Right}, [](const Standing& line) { return line.wins; });
  add({"losses"}, [](const Standing& line) { return line.losses; });
  add({"draws"}, [](const Standing& line) { return line.draws; });
  for (const Criterion criterion :
       {Criterion::Score, Criterion::Sos, Criterion::Sosos, Criterion::Sodos, Criterion::Direct})
    add({std::string(name_in(kCriterionNames, criterion))},
        [&](const Standing& line) { return line.value(criterion); });
  for (const Criterion criterion : standings.criteria()) {
    std::string heading(name_in(kCriterionNames, criterion));
    std::transform(heading.begin(), heading.starts_with("so") ? heading.end() : heading.begin() + 1,
                   heading.begin(), text::to_upper);
    add({"", heading, Align::Right}, [&](const Standing& line) { return line.value(criterion); });
  }
  add({"rating", "Rating", Align::Right}, [](const Standing& line) { return Datum(line.rating.value, 0); });
  add({"rating_margin", "±", Align::Right},
      [](const Standing& line) { return Datum(line.rating.margin, 0); });
  add({"rating_pool", has_pools ? "Pool" : "", Align::Right},
      [](const Standing& line) { return line.rating.pool > 0 ? Datum(line.rating.pool) : Datum(); });
  add({"provisional"},
      [open = tournament.event.open_reviews() > 0](const Standing& /*line*/) { return open; });
}

std::vector<std::string> describe_match(const Tournament& tournament) {
  const auto& [event, standings] = tournament;
  if (standings.lines().size() != 2) return {};
  const Standing& first = standings.lines().front();
  Outcomes all;
  go::PerColor<Outcomes> by_color;
  for (const EventGame* game : first.games) {
    if (!game->is_decided() || !game->is_played()) continue;
    all.add(game->result, first.color_in(*game));
    by_color[first.color_in(*game)].add(game->result, first.color_in(*game));
  }
  std::vector<std::string> lines;
  for (const auto& [where, outcomes] :
       {std::pair{"in all", all}, {"with Black", by_color.black}, {"with White", by_color.white}}) {
    if (outcomes.games == 0) continue;
    lines.push_back(fmt::format("{} {}: {} of {} (95% interval {})", printable(first.name), where,
                                percent(outcomes.rate()), counted(outcomes.games, "game"),
                                interval(outcomes.rate())));
  }
  lines.push_back(
      fmt::format("Repeats of an earlier game: {}{}", event.repeated_games,
                  event.repeated_games > 0 ? "; they count, so the intervals are too narrow" : ""));
  return lines;
}

std::string describe_status(const Event& event) {
  return event.open_reviews() == 0
             ? ""
             : fmt::format("Provisional: {} to review, marked with !", counted(event.open_reviews(), "game"));
}

std::string game_cell(const Standings& standings, const Standing& line, const EventGame& game) {
  const char outcome = game.result ? "-=+"[line.half_points(game)] : '?';
  const Standing* const opponent = standings.opponent_of(line, game);
  std::string text = fmt::format("{}{}", opponent == nullptr ? 0 : opponent->number, outcome);
  if (!game.is_played()) return text;
  text += line.color_in(game) == go::Color::Black ? "/b" : "/w";
  return game.info.handicap > 0 ? text + std::to_string(game.info.handicap) : text;
}

}  // namespace sgfkit::sgf
