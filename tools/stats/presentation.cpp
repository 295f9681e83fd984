#include "tools/stats/presentation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tools/output/json.h"
#include "tools/output/text.h"

namespace sgfkit::tools {
namespace {

std::vector<Bar> class_bars(const Tally& tally, std::size_t first, std::span<const int> ends) {
  std::vector<Bar> bars;
  for (const int end : ends) bars.push_back({fmt::format("up to {}", end), tally[first++]});
  bars.push_back({fmt::format("over {}", ends.back()), tally[first]});
  return bars;
}

std::string chart(std::string_view title, const std::vector<Bar>& bars) {
  std::int64_t total = 0;
  for (const Bar& each : bars) total += each.count;
  if (total == 0) return "";
  const std::int64_t most = std::ranges::max_element(bars, {}, &Bar::count)->count;
  std::string text = fmt::format("\n{}\n", title);
  for (const Bar& each : bars) {
    text += fmt::format("  {:<12}{:>11} {:5.1f}%{}{}\n", each.label, with_commas(each.count),
                        100 * share(each.count, total), each.count > 0 ? "  " : "",
                        text_bar(share(each.count, most), 30));
  }
  return text;
}

std::string overview(const Tally& tally) {
  const std::int64_t games = tally[Tally::kGames];
  std::string text = fmt::format("{:<14}{:>11}\n", "Games", with_commas(games));
  if (games == 0) return text;
  const Rate rate = black_win_rate(tally);
  const auto line = [&](std::string_view label, Tally::Sum sum, const std::string& remark) {
    text +=
        fmt::format("{:<14}{:>11}{}{}\n", label, with_commas(tally[sum]), remark.empty() ? "" : "  ", remark);
  };
  const auto mean = [&](Tally::Sum sum) { return fmt::format("{:.1f} a game", share(tally[sum], games)); };
  line("Black wins", Tally::kBlackWins,
       rate.percent().empty() ? "" : fmt::format("{} (95% interval {})", rate.percent(), rate.interval()));
  line("White wins", Tally::kWhiteWins, "");
  line("Draws", Tally::kDraws, "");
  line("Moves", Tally::kMoves, mean(Tally::kMoves));
  line("Black captures", Tally::kBlackCaptures, mean(Tally::kBlackCaptures));
  line("White captures", Tally::kWhiteCaptures, mean(Tally::kWhiteCaptures));
  line("Ko fights", Tally::kKoFights,
       fmt::format("in {:.1f}% of games", 100 * share(tally[Tally::kGamesWithKo], games)));
  return text + chart("Results", ending_bars(tally)) + chart("Margins, in points", margin_bars(tally)) +
         chart("Lengths, in moves", length_bars(tally));
}

/// Columns and a row, made side by side so that they cannot drift apart.
struct Line {
  std::vector<Column> columns;
  Row row;

  void add(Column column, Datum value) {
    columns.push_back(std::move(column));
    row.push_back(std::move(value));
  }
  void show(std::string heading, Datum value) {
    add({"", std::move(heading), Align::Right}, std::move(value));
  }
};

class Presenter {
 public:
  Presenter(const Statistics& statistics, const Grouping& grouping, const Layout& layout)
      : statistics_(statistics),
        grouping_(grouping),
        layout_(layout),
        rates_players_(grouping.keys() == std::vector<std::string>{"player"}) {
    if (rates_players_ && layout.shard.empty()) ratings_ = fit_ratings(statistics.encounters, layout.anchor);
    for (const Group& group : statistics.groups)
      most_games_ = std::max(most_games_, group.second[Tally::kGames]);
  }

  std::string render() const {
    const Table table(describe({GroupKey(grouping_.keys().size()), {}}).columns, layout_.format);
    std::vector<Row> rows;
    std::string json;
    // A shard without games still prints a line, to show that it ran.
    const Group nothing{GroupKey(grouping_.keys().size()), {}};
    std::vector<const Group*> groups = ordered();
    if (groups.empty() && !layout_.shard.empty() && layout_.format == Format::Json)
      groups.push_back(&nothing);
    for (const Group* group : groups) {
      Row row = describe(*group).row;
      if (layout_.format != Format::Json) {
        rows.push_back(std::move(row));
        continue;
      }
      JsonLine line(json);
      table.add_fields(row, line);
      if (!layout_.shard.empty()) add_shard(*group, line);
      line.finish();
    }
    return layout_.format == Format::Json ? json : table.render(rows);
  }

 private:
  Rate rate_of(const Tally& tally) const {
    return grouping_.has_sides() ? Rate(tally[Tally::kWins], tally[Tally::kLosses], tally[Tally::kDraws])
                                 : black_win_rate(tally);
  }

  Rating rating_of(const Group& group) const {
    const auto found = rates_players_ ? ratings_.find(group.first[0].text) : ratings_.end();
    return found == ratings_.end() ? Rating() : found->second;
  }

  std::vector<const Group*> ordered() const {
    const auto is_name = [](const std::string& key) {
      return key == "player" || key == "opponent" || key == "event" || key == "opening";
    };
    const std::string sort = !layout_.sort.empty()                            ? layout_.sort
                             : std::ranges::any_of(grouping_.keys(), is_name) ? "games"
                                                                              : "key";
    const auto weight = [&](const Group* group) {
      const Tally& tally = group->second;
      const double value = sort == "games"      ? static_cast<double>(tally[Tally::kGames])
                           : sort == "win-rate" ? rate_of(tally).value
                           : sort == "length"   ? share(tally[Tally::kMoves], tally[Tally::kGames])
                           : sort == "rating"   ? rating_of(*group).value
                                                : 0;
      return std::isnan(value) ? -HUGE_VAL : value;
    };
    std::vector<const Group*> groups;
    for (const Group& group : statistics_.groups) groups.push_back(&group);
    std::ranges::sort(groups, [&](const Group* one, const Group* other) {
      return grouping_.precedes(one->first, other->first);
    });
    std::ranges::stable_sort(groups, std::greater(), weight);
    if (layout_.top > 0 && layout_.top < groups.size()) groups.resize(layout_.top);
    return groups;
  }

  void add_keys(const GroupKey& key, Line& line) const {
    std::string by;
    std::string joined;
    for (std::size_t index = 0; index < key.size(); ++index) {
      by += (index == 0 ? "" : ",") + grouping_.keys()[index];
      joined += (index == 0 ? "" : " / ") + (key[index].kind == Datum::Kind::Null ? "?" : key[index].text);
    }
    line.add({"by"}, by);
    line.add({"key"}, key.size() == 1 ? key[0] : Datum(joined));
    for (std::size_t index = 0; index < key.size(); ++index) {
      std::string name = grouping_.keys()[index];
      std::string heading = name;
      std::ranges::replace(name, '-', '_');
      heading[0] = static_cast<char>(heading[0] - 'a' + 'A');
      line.add({name}, key[index]);
      line.add({"", heading}, key[index].kind == Datum::Kind::Null ? Datum("unknown") : key[index]);
    }
  }

  Line describe(const Group& group) const {
    const Tally& tally = group.second;
    const bool sides = grouping_.has_sides();
    Line line;
    add_keys(group.first, line);
    for (std::size_t sum = 0; sum < Tally::kSums; ++sum) {
      if (sides || (sum != Tally::kWins && sum != Tally::kLosses))
        line.add({Tally::names()[sum]}, tally[sum]);
    }
    const Rate rate = rate_of(tally);
    const std::string prefix = sides ? "win_rate" : "black_win_rate";
    line.add({prefix}, {rate.value, 4});
    line.add({prefix + "_low"}, {rate.low, 4});
    line.add({prefix + "_high"}, {rate.high, 4});
    line.show("Games", with_commas(tally[Tally::kGames]));
    line.show(sides ? "Wins" : "Black", with_commas(tally[sides ? Tally::kWins : Tally::kBlackWins]));
    line.show(sides ? "Losses" : "White", with_commas(tally[sides ? Tally::kLosses : Tally::kWhiteWins]));
    line.show("Draws", with_commas(tally[Tally::kDraws]));
    line.show(sides ? "Win rate" : "Black wins", rate.percent());
    line.show("95% interval", rate.interval());
    line.show("Moves", {share(tally[Tally::kMoves], tally[Tally::kGames]), 0});
    if (rates_players_) {
      const Rating rating = rating_of(group);
      line.add({"rating", "Rating", Align::Right}, {rating.value, 0});
      line.add({"rating_margin", "±", Align::Right}, {rating.margin, 0});
      line.add({"rating_pool", "Pool", Align::Right}, rating.pool > 0 ? Datum(rating.pool) : Datum());
    }
    line.add({"", " "}, text_bar(share(tally[Tally::kGames], most_games_), 16));
    return line;
  }

  // What merging needs beyond the sums.
  void add_shard(const Group& group, JsonLine& line) const {
    line.field("shard", layout_.shard)
        .field("shard_lines", std::max<std::size_t>(statistics_.groups.size(), 1));
    line.field("shard_options", layout_.selection);
    if (!rates_players_) return;
    line.list("opponents");
    for (const auto& [opponent, half_points] : statistics_.encounters.scores_of(group.first[0].text)) {
      line.object().field("name", opponent).field("half_points", half_points).close();
    }
  }

  const Statistics& statistics_;
  const Grouping& grouping_;
  const Layout& layout_;
  bool rates_players_;
  Ratings ratings_;
  std::int64_t most_games_ = 0;
};

}  // namespace

double share(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? NAN : static_cast<double>(part) / static_cast<double>(whole);
}

std::vector<Bar> ending_bars(const Tally& tally) {
  std::vector<Bar> bars;
  for (std::size_t sum = Tally::kEndings; const std::string& name : ending_names()) {
    if (tally[sum] > 0) bars.push_back({name, tally[sum]});
    ++sum;
  }
  return bars;
}

std::vector<Bar> margin_bars(const Tally& tally) {
  return class_bars(tally, Tally::kMargins, kMarginClasses);
}
std::vector<Bar> length_bars(const Tally& tally) {
  return class_bars(tally, Tally::kLengths, kLengthClasses);
}

std::string present(const Statistics& statistics, const Grouping& grouping, const Layout& layout) {
  if (!grouping.keys().empty()) return Presenter(statistics, grouping, layout).render();
  Statistics total = statistics;
  const Tally& tally = total.groups[{}];  // there is a total even of no games
  return layout.format == Format::Text ? overview(tally) : Presenter(total, grouping, layout).render();
}

}  // namespace sgfkit::tools
