#include "sgf/render/html/charts.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/render/html/page.h"
#include "sgf/render/messages.h"
#include "sgf/render/svg.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf::html {
namespace {

std::string track(double from, double to, std::string_view kind = "") {
  return fmt::format(R"(<div class="track {}"><span style="left:{:.1f}%;width:{:.1f}%"></span></div>)", kind,
                     100 * from, 100 * (to - from));
}

}  // namespace

std::string bar_table(std::string_view heading, const std::vector<Bar>& bars) {
  const std::int64_t most = bars.empty() ? 0 : std::ranges::max_element(bars, {}, &Bar::count)->count;
  if (most == 0) return "";
  std::vector<Row> rows;
  rows.reserve(bars.size());
  for (const Bar& bar : bars) {
    rows.push_back({{{"", std::string(heading)}, escape_markup(bar.label)},
                    {{"", "Games", Align::Right}, with_commas(bar.count)},
                    {{"", " "}, track(0, share(bar.count, most))}});
  }
  return table_of_html(rows);
}

std::string rate_table(std::string_view heading, const std::vector<const TallyGroup*>& groups) {
  std::vector<Row> rows;
  for (const TallyGroup* group : groups) {
    const Rate rate = black_win_rate(group->second);
    if (percent(rate).empty()) continue;
    const std::string key = to_datum(group->first.at(0)).text;
    rows.push_back({{{"", std::string(heading)}, key.empty() ? "unknown" : escape_markup(key)},
                    {{"", "Games", Align::Right}, with_commas(group->second[Tally::kGames])},
                    {{"", "Black", Align::Right}, percent(rate)},
                    {{"", "95% interval"}, track(rate.low, rate.high, "halved")}});
  }
  return table_of_html(rows);
}

std::string year_chart(const std::map<int, std::int64_t>& games) {
  if (games.empty()) return "";
  constexpr double kWidth = 400;
  constexpr double kHeight = 150;
  // A few ancient games would squeeze all the others against the right edge.
  std::int64_t total = 0;
  for (const auto& [year, count] : games) total += count;
  std::int64_t earlier = 0;
  auto begin = games.begin();
  for (; games.rbegin()->first - begin->first > 100 && 20 * (earlier + begin->second) < total; ++begin)
    earlier += begin->second;
  const int first = begin->first;
  const int last = games.rbegin()->first;
  const std::int64_t most =
      std::ranges::max_element(games, {}, [](const auto& each) { return each.second; })->second;
  const double step = kWidth / std::max(last - first + 1, 10);
  std::string svg = fmt::format(
      R"(<svg class="chart" viewBox="-16 -16 432 186" role="img" font-size="11"><title>Games by year</title>)"
      R"(<text y="-5">up to {} a year{}</text>)",
      with_commas(most), earlier > 0 ? fmt::format("; {} more before {}", with_commas(earlier), first) : "");
  for (; begin != games.end(); ++begin) {
    const auto [year, count] = *begin;
    const double height = std::max(kHeight * share(count, most), 0.5);
    svg += fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
        step * (year - first), kHeight - height, std::max(step * 0.9, 0.5), height, year, with_commas(count));
  }
  int interval = 1;
  for (std::size_t growth = 0; interval * step < 36; ++growth)
    interval = growth % 3 == 1 ? interval * 5 / 2 : interval * 2;
  for (int year = (first + interval - 1) / interval * interval; year <= last; year += interval) {
    svg += fmt::format(R"(<text x="{:.1f}" y="165" text-anchor="middle">{}</text>)",
                       step * (year - first + 0.45), year);
  }
  return svg + "</svg>\n";
}

std::string heat_map(go::Size size, std::span<const std::int64_t> counts) {
  Diagram diagram{go::Board(size)};
  const auto [least, most] = std::ranges::minmax(counts);
  for (int index = 0; const std::int64_t count : counts) {
    if (count > least)
      diagram.heat[{index % size.width, index / size.width}] =
          std::pow(share(count - least, most - least), 3);
    ++index;
  }
  return draw_svg(diagram, "Where moves are played");
}

}  // namespace sgfkit::sgf::html
