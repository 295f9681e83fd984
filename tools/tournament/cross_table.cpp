#include "tools/tournament/cross_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/text/strings.h"
#include "tools/output/text.h"
#include "tools/stats/tally.h"

namespace sgfkit::tools {
namespace {

constexpr int kMostRoundsShown = 30;

std::string round_cell(const Standings& standings, const Standing& line, int round) {
  std::string text;
  for (const Bout* game : line.games) {
    if (game->round == round)
      text += (text.empty() ? "" : " ") + standings.cell(line, *game) + (game->reviews.empty() ? "" : "!");
  }
  return text;
}

}  // namespace

CrossTable::CrossTable(const Event& event, const Standings& standings)
    : rounds(event.rounds <= kMostRoundsShown ? event.rounds : 0) {
  const std::vector<Standing>& lines = standings.lines();
  rows.resize(lines.size());
  const auto add = [&](Column column, auto value) {
    bool says_something = lines.empty();
    for (std::size_t index = 0; index < lines.size(); ++index) {
      says_something |= rows[index].emplace_back(value(lines[index])).kind != Datum::Kind::Null;
    }
    if (!says_something && !column.name.starts_with("round")) column.heading.clear();
    columns.push_back(std::move(column));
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
  first_round = columns.size();
  for (int round = 1; round <= rounds; ++round) {
    add({fmt::format("round_{}", round), std::to_string(round)},
        [&](const Standing& line) { return round_cell(standings, line, round); });
  }
  add({"wins", "Won", Align::Right}, [](const Standing& line) { return line.wins; });
  add({"losses"}, [](const Standing& line) { return line.losses; });
  add({"draws"}, [](const Standing& line) { return line.draws; });
  for (const std::string& criterion : criterion_names()) {
    if (criterion != "wins") add({criterion}, [&](const Standing& line) { return line.value(criterion); });
  }
  for (const std::string& criterion : standings.criteria()) {
    std::string heading = criterion;
    std::transform(heading.begin(), heading.starts_with("so") ? heading.end() : heading.begin() + 1,
                   heading.begin(), text::to_upper);
    add({"", heading, Align::Right}, [&](const Standing& line) { return line.value(criterion); });
  }
  add({"rating", "Rating", Align::Right}, [](const Standing& line) { return Datum(line.rating.value, 0); });
  add({"rating_margin", "±", Align::Right},
      [](const Standing& line) { return Datum(line.rating.margin, 0); });
  add({"rating_pool", has_pools ? "Pool" : "", Align::Right},
      [](const Standing& line) { return line.rating.pool > 0 ? Datum(line.rating.pool) : Datum(); });
  add({"provisional"}, [open = event.open_reviews() > 0](const Standing& /*line*/) { return open; });
}

std::vector<std::string> describe_match(const Event& event, const Standings& standings) {
  if (standings.lines().size() != 2) return {};
  const Standing& first = standings.lines().front();
  Outcomes all;
  go::PerColor<Outcomes> by_color;
  for (const Bout* game : first.games) {
    if (!game->is_decided() || !game->is_played()) continue;
    all.add(game->result, first.color_in(*game));
    by_color[first.color_in(*game)].add(game->result, first.color_in(*game));
  }
  std::vector<std::string> lines;
  for (const auto& [where, outcomes] :
       {std::pair{"in all", all}, {"with Black", by_color.black}, {"with White", by_color.white}}) {
    if (outcomes.games == 0) continue;
    lines.push_back(fmt::format("{} {}: {} of {} (95% interval {})", printable(first.name), where,
                                outcomes.rate().percent(), counted(outcomes.games, "game"),
                                outcomes.rate().interval()));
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

std::string describe_rulings(const Event& event, const Style& style) {
  std::string rulings;
  std::string reviews;
  for (const Bout& bout : event.bouts) {
    if (!bout.ruling.empty()) rulings += fmt::format("  {}: {}\n", bout.title(), printable(bout.ruling));
    for (const std::string& reason : bout.reviews)
      reviews += fmt::format("  {}: {}\n", bout.title(), printable(reason));
    if (!bout.reviews.empty() && bout.board) reviews += draw_text(bout.fault.value_or(*bout.board), style);
  }
  std::string text;
  if (!rulings.empty()) text += "\nRulings\n" + rulings;
  if (!reviews.empty()) text += "\nTo review; settle them with --decisions\n" + reviews;
  if (!event.remarks.empty()) text += "\nRemarks\n";
  for (const std::string& remark : event.remarks) text += "  " + remark + '\n';
  return text;
}

}  // namespace sgfkit::tools
