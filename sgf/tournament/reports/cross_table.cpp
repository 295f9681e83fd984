#include "sgf/tournament/reports/cross_table.h"

#include <fmt/core.h>
#include <algorithm>
#include <utility>

#include "sgf/text/display.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/reports/names.h"
#include "sgf/tournament/scores.h"

namespace sgfkit::sgf {
namespace {

char missed_sign(const StandingsOptions& options) {
  const go::Amount points = (options.has_points() ? options.points : options.wins).missed;
  return points == go::Amount() ? '-' : points < go::Amount(1) ? '=' : '+';
}

std::string round_cell(const Standing& line, int round, const StandingsOptions& options) {
  std::string text;
  for (const Standing::Entry& entry : games_in(line, round))
    text.append(text.empty() ? "" : " ")
        .append(game_cell(entry, options))
        .append(entry.game->reviews.empty() ? "" : "!");
  return text.empty() ? missed_cell(line, round, options) : text;
}

// Of wins under McMahon it is SOSW, as the pairing programs call it, and the other way round SOSM.
std::string heading_of(Criterion criterion, const StandingsOptions& options) {
  using enum Criterion::Kind;
  if (criterion.kind == Score && criterion.of_other_score) return options.has_points() ? "Wins" : "MMS";
  std::string heading(name_in(kCriterionNames, criterion.kind));
  const bool is_word = !heading.starts_with("so") && heading.size() > 3 && criterion.kind != Cuss;
  std::transform(heading.begin(), is_word ? heading.begin() + 1 : heading.end(), heading.begin(),
                 text::to_upper);
  if (criterion.of_other_score && criterion.kind <= Cuss)
    heading.insert(std::min(heading.find('-'), heading.size()), 1, options.has_points() ? 'W' : 'M');
  return criterion.kind == Rating ? "Entry" : heading;
}

// The first six are in every row. A player's "rating" and "rank" are taken.
std::string field_of(Criterion criterion, const StandingsOptions& options) {
  if ((criterion.kind <= Criterion::Kind::Direct && !criterion.of_other_score) ||
      criterion.kind == Criterion::Kind::Rank)
    return "";
  std::string name = criterion.kind == Criterion::Kind::Rating ? "entry_rating"
                                                               : text::lower(heading_of(criterion, options));
  std::ranges::replace(name, '-', '_');
  return name;
}

Datum figure_of(const Standing& line, Criterion criterion) {
  using enum Criterion::Kind;
  if (criterion.kind == Rating) return line.player.rating;
  const bool is_place =
      criterion.kind == Category || criterion.kind == StartOrder || criterion.kind == Published;
  return is_place ? -line.value(criterion) : line.value(criterion);
}

class RowMaker {
 public:
  explicit RowMaker(const Tournament& tournament)
      : tournament_(tournament),
        options_(tournament.standings.options()),
        is_provisional_(tournament.event.is_provisional()) {
    for (const Standing* line : tournament.standings.lines()) {
      shows_numbers_ |= line->place != line->number && rounds_shown(tournament.event) > 0;
      has_pools_ |= line->rating.pool > 1;
      has_groups_ |= !line->group.empty();
    }
  }

  Row make(const Standing& line) const {
    using enum Criterion::Kind;
    const bool is_league = options_.system == TournamentSystem::League;
    Row row{{{"place", "Place", Align::Right}, line.place},
            {{"number", shows_numbers_ ? "No." : "", Align::Right}, line.number},
            {{"name", "Name"}, line.name},
            {{"rank", "Rank"}, line.player.rank},
            {{"club", "Club"}, line.player.club},
            {{"country", "Country"}, line.player.country},
            {{"id"}, line.player.id}};
    for (int round = 1; round <= rounds_shown(tournament_.event); ++round)
      row.push_back(
          {{fmt::format("round_{}", round), std::to_string(round)}, round_cell(line, round, options_)});
    row.push_back({{"wins", "Won", Align::Right}, line.wins});
    row.push_back({{"losses", is_league ? "Lost" : "", Align::Right}, line.losses});
    row.push_back({{"draws"}, line.draws});
    for (const Criterion::Kind kind : {Score, Sos, Sosos, Sodos, Direct})
      row.push_back({{std::string(name_in(kCriterionNames, kind))}, line.figures[kind]});
    for (Cell& cell : criteria_cells(tournament_, line)) {
      if (!is_league || cell.column.heading != "Wins") row.push_back(std::move(cell));
    }
    row.push_back({{"rating", "Rating", Align::Right}, {line.rating.value, 0}});
    row.push_back({{"rating_margin", "±", Align::Right}, {line.rating.margin, 0}});
    row.push_back({{"rating_pool", has_pools_ ? "Pool" : "", Align::Right},
                   line.rating.pool > 0 ? Datum(line.rating.pool) : Datum()});
    row.push_back({{"provisional"}, is_provisional_});
    if (has_groups_) row.push_back({{"group"}, line.group});
    for (const Criterion criterion : options_.order) {
      std::string name = field_of(criterion, options_);
      if (std::ranges::none_of(row, [&](const Cell& cell) { return cell.column.name == name; }))
        row.push_back({{std::move(name)}, figure_of(line, criterion)});
    }
    return row;
  }

  // People get no column that is empty throughout.
  void append(std::span<Standing* const> lines, Sink& out) const {
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const Standing* line : lines) rows.push_back(make(*line));
    Row head = make({});
    for (std::size_t index = 0; index < head.size() && !rows.empty() && out.format() == Format::Text;
         ++index) {
      const auto is_known = [&](const Row& row) { return row[index].value.kind != Datum::Kind::Null; };
      if (std::ranges::any_of(rows, is_known) || head[index].column.name.starts_with("round")) continue;
      head[index].column.heading.clear();
      for (Row& row : rows) row[index].column.heading.clear();
    }
    out.add_table(head, std::move(rows));
  }

 private:
  const Tournament& tournament_;
  const StandingsOptions& options_;
  bool is_provisional_;
  bool shows_numbers_ = false;
  bool has_pools_ = false;
  bool has_groups_ = false;
};

}  // namespace

std::string game_cell(const Standing::Entry& entry, const StandingsOptions& options,
                      std::optional<int> other_handicap) {
  const EventGame& game = *entry.game;
  const char outcome = game.ruling.kind == Ruling::Kind::Absent  ? missed_sign(options)
                       : !game.result                            ? '?'
                       : game.result->kind == Result::Kind::Void ? 'x'
                                                                 : "-=+"[entry.half_points];
  std::string text = fmt::format("{}{}", entry.opponent == nullptr ? 0 : entry.opponent->number, outcome);
  if (!game.is_played() ||
      (!game.has_record() && game.pairing && !game.pairing->has_colors && game.handicap == 0))
    return text;
  text += entry.color == go::Color::Black ? "/b" : "/w";
  const int handicap = other_handicap.value_or(game.handicap);
  return handicap > 0 ? text + std::to_string(handicap) : text;
}

std::string missed_cell(const Standing& line, int round, const StandingsOptions& options) {
  return is_excused(line.player, round) && missed_sign(options) != '-'
             ? std::string{'0', missed_sign(options)}
             : "";
}

std::span<const Standing::Entry> games_in(const Standing& line, int round) {
  const auto round_of = &Standing::Entry::round;
  return {std::ranges::lower_bound(line.games, round, {}, round_of),
          std::ranges::upper_bound(line.games, round, {}, round_of)};
}

Row criteria_cells(const Tournament& tournament, const Standing& line) {
  const StandingsOptions& options = tournament.standings.options();
  Row cells;
  for (const Criterion criterion : options.order) {
    if (criterion.kind == Criterion::Kind::Stage) {
      cells.push_back({{"", "Reached"}, describe_stage(tournament.ties, line.value(criterion))});
    } else if (criterion.kind != Criterion::Kind::Rank) {
      cells.push_back({{"", heading_of(criterion, options), Align::Right}, figure_of(line, criterion)});
    }
  }
  return cells;
}

std::string group_title(const Tournament& tournament, const Standing& line) {
  const std::string_view word = tournament.event.system == TournamentSystem::League ? "Division" : "Group";
  if (line.group.empty())
    return tournament.standings.lines().front()->group.empty() ? "" : "No " + text::lower(word);
  return line.group.size() <= 3 ? fmt::format("{} {}", word, line.group) : line.group;
}

void append_standings(const Tournament& tournament, Sink& out) {
  const RowMaker maker(tournament);
  if (out.format() != Format::Text) return maker.append(tournament.standings.lines(), out);
  for (const char* gap = ""; const std::span<Standing* const> group : tournament.standings.groups()) {
    const std::string title = group.empty() ? "" : group_title(tournament, *group.front());
    out.text.append(std::exchange(gap, "\n")).append(title.empty() ? "" : printable(title) + '\n');
    maker.append(group, out);
  }
}

}  // namespace sgfkit::sgf
