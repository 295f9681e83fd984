#include "sgf/render/matches.h"

#include <fmt/format.h>

#include "sgf/document/coordinates.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/statistics.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

void add_outcomes(const Outcomes& outcomes, Row& row) {
  const Rate rate = outcomes.rate();
  row.insert(row.end(), {{{"wins"}, outcomes.wins},
                         {{"losses"}, outcomes.losses},
                         {{"draws"}, outcomes.draws},
                         {{"win_rate"}, {rate.value, 4}},
                         {{"win_rate_low"}, {rate.low, 4}},
                         {{"win_rate_high"}, {rate.high, 4}}});
}

Row continuation_row(const Continuation& next, std::int64_t matches, go::Size size) {
  Row row{{{"next"}, to_sgf(next.move.point)},
          {{"next_color"}, to_sgf(next.move.color)},
          {{"next_name"}, go::name(next.move.point, size)},
          {{"games"}, next.outcomes.games},
          {{"share"}, {share(next.outcomes.games, matches), 4}}};
  add_outcomes(next.outcomes, row);
  return row;
}

Row frequency_row(const Grouping& grouping, const GroupKey& key, const Frequency& group,
                  double largest_share) {
  const Rate found(group.found.games, group.games - group.found.games, 0);
  const auto shown = [](const char* heading) { return Column{"", heading, Align::Right}; };
  Row row = key_cells(grouping, key);
  row.insert(row.end(), {{{"games"}, group.games},
                         {{"found"}, group.found.games},
                         {{"share"}, {found.value, 4}},
                         {{"share_low"}, {found.low, 4}},
                         {{"share_high"}, {found.high, 4}},
                         {shown("Games"), with_commas(group.games)},
                         {shown("Found"), with_commas(group.found.games)},
                         {shown("Share"), percent(found)},
                         {shown("95% interval"), interval(found)}});
  if (grouping.has_sides()) row.push_back({{"completed", "Completed", Align::Right}, group.completed});
  add_outcomes(group.found, row);
  row.insert(row.end(),
             {{shown(grouping.has_sides() ? "Won" : "Black wins"), percent(group.found.rate())},
              {{"", " "}, group.found.games > 0 ? text_bar(found.value / largest_share, 16) : " "}});
  return row;
}

}  // namespace

void append_continuations(const Continuations& continuations, go::Size size, Sink& out) {
  out.add_header(continuation_row({{go::Color::Black, {0, 0}}, {}}, 0, size));
  for (const Continuation& next : continuations.result())
    out.add_row(continuation_row(next, continuations.all().games, size));
}

void append_frequencies(const Frequencies& frequencies, const Grouping& grouping, Sink& out) {
  using Entry = std::pair<const GroupKey, Frequency>;
  std::vector<const Entry*> groups;
  double largest = 0;
  for (const Entry& group : frequencies.groups) {
    groups.push_back(&group);
    largest = std::max(largest, share(group.second.found.games, group.second.games));
  }
  std::ranges::sort(groups,
                    [](const Entry* one, const Entry* other) { return precedes(one->first, other->first); });
  if (grouping.has_names())
    std::ranges::stable_sort(groups, std::greater(),
                             [](const Entry* group) { return group->second.found.games; });
  const Row sample = frequency_row(grouping, GroupKey(grouping.keys.size()), {}, largest);
  std::vector<Row> rows;
  if (out.format() != Format::Text) out.add_header(sample);
  for (const Entry* group : groups) {
    Row row = frequency_row(grouping, group->first, group->second, largest);
    out.format() == Format::Text ? rows.push_back(std::move(row)) : out.add_row(row);
  }
  if (out.format() == Format::Text) out.add_table(sample, std::move(rows));
}

Row match_row(const Record& record, const Aliases& aliases, const go::PatternMatch& match, go::Size size) {
  const std::optional<go::Move>& next = match.next;
  return {{{"file"}, record.file()},
          {{"game"}, record.frame.number},
          {{"date", "Date", Align::Left, 10}, record.info.date},
          {{"black", "Black", Align::Left, 20}, aliases.player(record, go::Color::Black)},
          {{"white", "White", Align::Left, 20}, aliases.player(record, go::Color::White)},
          {{"result", "Result", Align::Left, 7}, record.info.result},
          {{"move", "Move", Align::Right, 4}, match.move},
          {{"next"}, next ? to_sgf(next->point) : ""},
          {{"next_color"}, next ? to_sgf(next->color) : ""},
          {{"colors_swapped"}, match.colors_swapped},
          {{"", "Next", Align::Left, 5},
           next ? fmt::format("{} {}", to_sgf(next->color), go::name(next->point, size)) : ""},
          {{"", "File"}, label(GameName(record))}};
}

void add_branches(std::span<const int> branches, Row& row) {
  row.insert(row.end() - 1,
             {{"variation", "Variation", Align::Left, 16}, fmt::format("{}", fmt::join(branches, "."))});
}

void add_outcome(const std::optional<Result>& result, go::Color side, Row& row) {
  Outcomes game;
  game.add(result, side);
  row.insert(row.end() - 1, {{{"color"}, name_in(kWinnerNames, side)},
                             {{"outcome", "Outcome", Align::Left, 7},
                              game.wins > 0     ? "won"
                              : game.losses > 0 ? "lost"
                              : game.draws > 0  ? "drawn"
                                                : ""}});
}

// A point keeps one letter for both colours.
LetteredContinuations::LetteredContinuations(const Continuations& continuations, const go::Board& board,
                                             bool has_side)
    : diagram{board} {
  constexpr std::size_t kMostShown = 12;
  constexpr std::string_view kLine = "{:<13}{:>9}{:>12}{:>14}";
  const auto add = [&](std::string_view heading, const Outcomes& outcomes) {
    legend.push_back(fmt::format(fmt::runtime(kLine), heading, with_commas(outcomes.games),
                                 percent(outcomes.rate()), interval(outcomes.rate())));
  };
  legend.push_back(fmt::format(kLine, "Next", "Games", has_side ? "Won" : "Black wins", "95% interval"));
  const std::vector<Continuation> all = continuations.result();
  for (const auto& [move, outcomes] : std::span(all).first(std::min(all.size(), kMostShown))) {
    const std::string& letter =
        diagram.labels.try_emplace(move.point, 1, static_cast<char>('a' + diagram.labels.size()))
            .first->second;
    add(fmt::format("{}  {} {}", letter, go::name(move.color), go::name(move.point, board.size())), outcomes);
  }
  add("All matches", continuations.all());
}

}  // namespace sgfkit::sgf
