#include "sgf/render/statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "sgf/analysis/common/properties.h"
#include "sgf/render/json.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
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

double mean_loss(const Tally& tally) {
  return share(tally.points_lost.hundredths(), tally.judged_moves) / 100;
}

std::string overview(const Tally& tally, bool has_side) {
  const std::int64_t games = tally[Tally::kGames];
  std::string text = fmt::format("{:<14}{:>11}\n", "Games", with_commas(games));
  if (games == 0) return text;
  const Rate rate = black_win_rate(tally);
  const auto line = [&](std::string_view label, Tally::Sum sum, const std::string& remark) {
    text +=
        fmt::format("{:<14}{:>11}{}{}\n", label, with_commas(tally[sum]), remark.empty() ? "" : "  ", remark);
  };
  const auto mean = [&](Tally::Sum sum) { return fmt::format("{:.1f} a game", share(tally[sum], games)); };
  if (const Rate own(tally[Tally::kWins], tally[Tally::kLosses], tally[Tally::kDraws]); has_side) {
    line("Won", Tally::kWins,
         percent(own).empty() ? "" : fmt::format("{} (95% interval {})", percent(own), interval(own)));
    line("Lost", Tally::kLosses, "");
  }
  line("Black wins", Tally::kBlackWins,
       percent(rate).empty() ? "" : fmt::format("{} (95% interval {})", percent(rate), interval(rate)));
  line("White wins", Tally::kWhiteWins, "");
  if (tally.judged_moves > 0)
    text += fmt::format("{:<14}{:>11}  {:.2f} points lost a move\n", "Judged moves",
                        with_commas(tally.judged_moves), mean_loss(tally));
  line("Draws", Tally::kDraws, "");
  line("Moves", Tally::kMoves, mean(Tally::kMoves));
  line("Black captures", Tally::kBlackCaptures, mean(Tally::kBlackCaptures));
  line("White captures", Tally::kWhiteCaptures, mean(Tally::kWhiteCaptures));
  line("Ko fights", Tally::kKoFights,
       fmt::format("in {:.1f}% of games", 100 * share(tally[Tally::kGamesWithKo], games)));
  return text + chart("Results", ending_bars(tally)) + chart("Margins, in points", margin_bars(tally)) +
         chart("Lengths, in moves", length_bars(tally));
}

std::tuple<bool, std::int64_t, std::string> sort_key(const KeyValue& value) {
  const Datum datum = to_datum(value);
  std::int64_t number = 0;
  if (const auto* whole = std::get_if<int>(&value)) number = *whole;
  if (const auto* amount = std::get_if<go::Amount>(&value)) number = amount->hundredths();
  if (const auto* rank = std::get_if<RankKey>(&value)) number = Rank{rank->kind, rank->number}.level();
  if (std::holds_alternative<SizeKey>(value)) number = std::ssize(datum.text);
  return {datum.kind == Datum::Kind::Null, number, datum.text};
}

std::string describe_opening(const OpeningKey& opening) {
  go::PerColor<std::vector<go::Point>> points;
  for (const auto& [color, point] : opening) points[color].push_back(point);
  return "B " + point_names(points.black, kOpeningBoard) + ", W " + point_names(points.white, kOpeningBoard);
}

std::string key_name(const Grouping& grouping, std::size_t index) {
  return grouping.keys[index] == StatKey::Property
             ? grouping.properties[index]
             : std::string(name_in(kStatKeyNames, grouping.keys[index]));
}

class GroupTable {
 public:
  GroupTable(const Statistics& statistics, const Grouping& grouping, const Ratings& ratings,
             const StatisticsLayout& layout)
      : statistics_(statistics),
        grouping_(grouping),
        ratings_(ratings),
        layout_(layout),
        rates_players_(grouping.is_by_player()) {
    for (const TallyGroup& group : statistics.groups)
      most_games_ = std::max(most_games_, group.second[Tally::kGames]);
  }

  void append(Sink& out) const {
    std::vector<Row> rows;
    // A shard without games still prints a line, to show that it ran.
    const TallyGroup nothing{GroupKey(grouping_.keys.size()), {}};
    std::vector<const TallyGroup*> groups = ordered();
    if (groups.empty() && !layout_.shard.empty() && out.format() == Format::Json) groups.push_back(&nothing);
    for (const TallyGroup* group : groups) {
      Row row = describe(*group);
      if (out.format() != Format::Json) {
        rows.push_back(std::move(row));
        continue;
      }
      JsonLine line(out.text);
      add_fields(row, line);
      if (!layout_.shard.empty()) add_shard(*group, line);
      line.finish();
    }
    if (out.format() != Format::Json) out.add_table(describe(nothing), std::move(rows));
  }

 private:
  Rate rate_of(const Tally& tally) const {
    return grouping_.has_sides() ? Rate(tally[Tally::kWins], tally[Tally::kLosses], tally[Tally::kDraws])
                                 : black_win_rate(tally);
  }

  Rating rating_of(const TallyGroup& group) const {
    const auto found = rates_players_ ? ratings_.find(to_datum(group.first[0]).text) : ratings_.end();
    return found == ratings_.end() ? Rating() : found->second;
  }

  std::vector<const TallyGroup*> ordered() const {
    const GroupOrder order =
        layout_.order.value_or(grouping_.has_names() ? GroupOrder::Games : GroupOrder::Key);
    const auto weight = [&](const TallyGroup* group) {
      const Tally& tally = group->second;
      const double value = order == GroupOrder::Games     ? static_cast<double>(tally[Tally::kGames])
                           : order == GroupOrder::WinRate ? rate_of(tally).value
                           : order == GroupOrder::Length  ? share(tally[Tally::kMoves], tally[Tally::kGames])
                           : order == GroupOrder::Rating  ? rating_of(*group).value
                                                          : 0;
      return std::isnan(value) ? -HUGE_VAL : value;
    };
    std::vector<const TallyGroup*> groups;
    for (const TallyGroup& group : statistics_.groups) groups.push_back(&group);
    std::ranges::sort(groups, [&](const TallyGroup* one, const TallyGroup* other) {
      return precedes(one->first, other->first);
    });
    std::ranges::stable_sort(groups, std::greater(), weight);
    if (layout_.top > 0 && layout_.top < groups.size()) groups.resize(layout_.top);
    return groups;
  }

  Row describe(const TallyGroup& group) const {
    const Tally& tally = group.second;
    const bool sides = grouping_.has_sides();
    Row row = key_cells(grouping_, group.first);
    for (std::size_t sum = 0; sum < Tally::kSums; ++sum) {
      if (sides || (sum != Tally::kWins && sum != Tally::kLosses))
        row.push_back({{sum_names()[sum]}, tally[sum]});
    }

    const Rate rate = rate_of(tally);
    const std::string prefix = sides ? "win_rate" : "black_win_rate";
    const auto shown = [](const char* heading) { return Column{"", heading, Align::Right}; };
    row.insert(
        row.end(),
        {{{prefix}, {rate.value, 4}},
         {{prefix + "_low"}, {rate.low, 4}},
         {{prefix + "_high"}, {rate.high, 4}},
         {shown("Games"), with_commas(tally[Tally::kGames])},
         {shown(sides ? "Wins" : "Black"), with_commas(tally[sides ? Tally::kWins : Tally::kBlackWins])},
         {shown(sides ? "Losses" : "White"), with_commas(tally[sides ? Tally::kLosses : Tally::kWhiteWins])},
         {shown("Draws"), with_commas(tally[Tally::kDraws])},
         {shown(sides ? "Win rate" : "Black wins"), percent(rate)},
         {shown("95% interval"), interval(rate)},
         {shown("Moves"), {share(tally[Tally::kMoves], tally[Tally::kGames]), 0}}});
    if (grouping_.has_evaluations) {
      row.insert(row.end(), {{{"judged_moves", "Judged", Align::Right}, tally.judged_moves},
                             {{"points_lost"}, tally.points_lost},
                             {{"points_lost_a_move", "Lost a move", Align::Right}, {mean_loss(tally), 3}}});
    }
    if (rates_players_) {
      const Rating rating = rating_of(group);
      row.insert(row.end(),
                 {{{"rating", "Rating", Align::Right}, {rating.value, 0}},
                  {{"rating_margin", "±", Align::Right}, {rating.margin, 0}},
                  {{"rating_pool", "Pool", Align::Right}, rating.pool > 0 ? Datum(rating.pool) : Datum()}});
    }
    row.push_back({{"", " "}, text_bar(share(tally[Tally::kGames], most_games_), 16)});
    return row;
  }

  // What merging needs beyond the sums.
  void add_shard(const TallyGroup& group, JsonLine& line) const {
    line.field("shard", layout_.shard)
        .field("shard_lines", std::max<std::size_t>(statistics_.groups.size(), 1));
    line.field("shard_options", layout_.selection);
    if (!rates_players_) return;
    line.list("opponents");
    for (const auto& [encounter, half_points] :
         statistics_.head_to_head.scores_of(to_datum(group.first[0]).text)) {
      line.object().field("name", encounter.opponent).field("half_points", half_points);
      if (const Advantage advantage = encounter.advantage; encounter.color != go::Color::None) {
        line.field("color", name_in(kWinnerNames, encounter.color))
            .field("board", Advantage::kBoards.at(advantage.board));
        line.field("handicap", advantage.extra_stones > 0 ? advantage.extra_stones + 1 : 0)
            .field("komi", advantage.komi_points());
      }
      line.close();
    }
  }

  const Statistics& statistics_;
  const Grouping& grouping_;
  const Ratings& ratings_;
  const StatisticsLayout& layout_;
  bool rates_players_;
  std::int64_t most_games_ = 0;
};

}  // namespace

std::optional<Grouping> parse_keys(std::span<const std::string_view> names) {
  Grouping grouping;
  for (const std::string_view name : names) {
    const std::optional<StatKey> key =
        is_property_name(name) ? StatKey::Property : find_named<StatKey>(kStatKeyNames, name);
    if (!key) return std::nullopt;
    grouping.keys.push_back(*key);
    grouping.properties.emplace_back(key == StatKey::Property ? name : "");
  }
  return grouping;
}

std::string field_name(const Grouping& grouping, std::size_t index) {
  std::string name = key_name(grouping, index);
  std::ranges::replace(name, '-', '_');
  return name;
}

Row key_cells(const Grouping& grouping, const GroupKey& key) {
  std::string by;
  std::string joined;
  Row cells;
  for (std::size_t index = 0; index < key.size(); ++index) {
    const Datum value = to_datum(key[index]);
    const bool is_known = value.kind != Datum::Kind::Null;
    std::string heading = key_name(grouping, index);
    by += (index == 0 ? "" : ",") + heading;
    joined += (index == 0 ? "" : " / ") + (is_known ? value.text : "?");
    heading[0] = text::to_upper(heading[0]);
    cells.insert(cells.end(),
                 {{{field_name(grouping, index)}, value}, {{"", heading}, is_known ? value : "unknown"}});
  }
  cells.insert(cells.begin(), {{{"by"}, by}, {{"key"}, key.size() == 1 ? to_datum(key[0]) : Datum(joined)}});
  return cells;
}

const std::vector<std::string>& sum_names() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> all{"games",          "black_wins", "white_wins",   "draws",
                                 "moves",          "wins",       "losses",       "captures.black",
                                 "captures.white", "ko_fights",  "games_with_ko"};
    for (const std::string_view end : kGameEndNames) all.push_back(fmt::format("endings.{}", end));
    for (const auto& [group, ends] : {std::pair{"margins", kMarginClasses}, {"lengths", kLengthClasses}}) {
      for (const int end : ends) all.push_back(fmt::format("{}.to_{}", group, end));
      all.push_back(fmt::format("{}.over_{}", group, ends.back()));
    }
    return all;
  }();
  return kNames;
}

Datum to_datum(const KeyValue& value) {
  if (const auto* whole = std::get_if<int>(&value)) return *whole;
  if (const auto* amount = std::get_if<go::Amount>(&value)) return *amount;
  if (const auto* words = std::get_if<std::string>(&value)) return *words;
  if (const auto* rank = std::get_if<RankKey>(&value)) return Rank{rank->kind, rank->number};
  if (const auto* size = std::get_if<SizeKey>(&value)) return size_name({size->width, size->height});
  if (const auto* opening = std::get_if<OpeningKey>(&value)) return describe_opening(*opening);
  if (const auto* color = std::get_if<go::Color>(&value)) return name_in(kWinnerNames, *color);
  return {};
}

bool precedes(const GroupKey& one, const GroupKey& other) {
  const auto [own, theirs] = std::ranges::mismatch(one, other);
  return own != one.end() && sort_key(*own) < sort_key(*theirs);
}

std::vector<Bar> ending_bars(const Tally& tally) {
  std::vector<Bar> bars;
  for (std::size_t sum = Tally::kEndings; const std::string_view name : kGameEndNames) {
    if (tally[sum] > 0) bars.push_back({std::string(name), tally[sum]});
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

void append_statistics(const Statistics& statistics, const Grouping& grouping, const Ratings& ratings,
                       const StatisticsLayout& layout, Sink& out) {
  if (!grouping.keys.empty()) return GroupTable(statistics, grouping, ratings, layout).append(out);
  Statistics total = statistics;
  const Tally& tally = total.groups[{}];  // there is a total even of no games
  if (out.format() != Format::Text) return GroupTable(total, grouping, ratings, layout).append(out);
  out.text += overview(tally, grouping.takes_side);
}

}  // namespace sgfkit::sgf
