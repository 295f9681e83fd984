#include "sgf/render/people/careers.h"

#include <fmt/format.h>

#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kUnratedWords =
    std::to_array<std::string_view>({"as copies", "without two players' names", "without a result",
                                     "as forfeits", "without a date (--drift 0 rates them)"});

Row rating_cells(const Career& career, const RatedMonth& month, std::size_t place) {
  return {{{"name"}, career.name},
          {{"place", "Place", Align::Right, 5}, place},
          {{"rating", "Rating", Align::Right, 6}, {month.rating, 0}},
          {{"rating_margin", "±", Align::Right, 4}, {month.margin, 0}},
          {{"rating_pool", "Pool", Align::Right, 4}, career.pool}};
}

std::string describe_worths(const Careers::BoardWorths& worths) {
  std::vector<std::string> parts;
  if (const auto& stone = worths.stone)
    parts.push_back(
        fmt::format("a handicap stone is worth {:.0f} ± {:.0f} Elo", stone->value, stone->margin));
  if (const auto& point = worths.point)
    parts.push_back(fmt::format("a point of komi is worth {:.1f} ± {:.1f} Elo", point->value, point->margin));
  return fmt::format("On {0}x{0}, {1}\n", worths.lines, fmt::join(parts, ", and "));
}

}  // namespace

Row career_row(const Career& career, std::size_t place) {
  Row row = rating_cells(career, career.months.empty() ? RatedMonth() : career.months.back(), place);
  row.insert(row.end(), {{{"games", "Games", Align::Right, 6}, career.games},
                         {{"wins", "Wins", Align::Right, 6}, career.wins},
                         {{"losses", "Losses", Align::Right, 6}, career.losses},
                         {{"first_year", "From", Align::Right, 4}, career.first_year},
                         {{"last_year", "To", Align::Right, 4}, career.last_year},
                         {{"", "Name"}, career.name}});
  return row;
}

Row year_row(const Career& career, const RatedMonth& year, std::size_t place) {
  Row row = rating_cells(career, year, place);
  row.insert(row.begin() + 1, {{"year", "Year", Align::Right, 4}, year.year()});
  row.insert(row.end(), {{{"games", "Games", Align::Right, 6}, year.games}, {{"", "Name"}, career.name}});
  return row;
}

std::string describe(const Careers& careers) {
  std::string text = fmt::format("Rated {} from {}", counted(careers.players.size(), "player"),
                                 counted(careers.games.back(), "game"));
  std::vector<std::string> left_out;
  for (std::size_t why = 0; why < kUnratedWords.size(); ++why) {
    if (careers.games.at(why) > 0)
      left_out.push_back(fmt::format("{} {}", with_commas(careers.games.at(why)), kUnratedWords.at(why)));
  }
  text += left_out.empty() ? "\n" : fmt::format("; left out {}\n", fmt::join(left_out, ", "));
  if (careers.players.empty()) return text;
  if (const int pools = careers.players.back().pool; pools > 1)
    text +=
        fmt::format("No games link the {} pools, so compare ratings only within one\n", with_commas(pools));
  for (const Careers::BoardWorths& worths : careers.worths) text += describe_worths(worths);
  return text + (careers.drift > 0
                     ? fmt::format("Ratings drift by about {:.0f} Elo in a year\n", careers.drift)
                     : "Each player has one rating for all time\n");
}

}  // namespace sgfkit::sgf
