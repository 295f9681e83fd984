#include "sgf/analysis/filter/filter.h"

#include <algorithm>

#include "sgf/analysis/common/properties.h"
#include "sgf/record/properties.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

Date earliest(Date date) { return {date.year, std::max(date.month, 1), std::max(date.day, 1)}; }

// * stands for any text.
bool matches(std::string_view pattern, std::string_view name) {
  const std::vector<std::string_view> parts = text::split(pattern, '*');
  if (parts.size() == 1) return pattern == name;
  if (!name.starts_with(parts.front())) return false;
  name.remove_prefix(parts.front().size());
  for (const std::string_view part : std::span(parts).subspan(1, parts.size() - 2)) {
    if (!text::contains(name, part)) return false;
    name.remove_prefix(name.find(part) + part.size());
  }
  return name.ends_with(parts.back());
}

template <typename Item, typename Value>
bool allows(const std::vector<Item>& list, const Value& value) {
  return list.empty() || std::find(list.begin(), list.end(), value) != list.end();
}

bool holds(const PropertyTest& test, const syntax::Tree& tree) {
  return test.is_wanted == std::ranges::any_of(tree.values, [&](const syntax::Value& value) {
           if (!has_name(tree, value, test.name) || text::trim(tree.raw(value.span)).empty()) return false;
           return test.pattern.empty() || matches(test.pattern, text::fold(plain_value(tree, value)));
         });
}

bool asks_about_game(const FilterOptions& asked) {
  const bool has_name =
      !(asked.player + asked.versus + asked.players.black + asked.players.white + asked.event).empty();
  const bool has_range = !asked.date.is_open() || !asked.level.is_open() || !asked.komi.is_open() ||
                         !asked.handicap.is_open() || !asked.length.is_open();
  return has_name || has_range || asked.size || !asked.presets.empty() || !asked.winners.empty() ||
         !asked.ends.empty();
}

}  // namespace

Date latest(Date date) {
  return {date.year, date.month == 0 ? 12 : date.month, date.day == 0 ? 31 : date.day};
}

std::optional<int> rank_level(std::string_view rank) {
  const std::optional<Rank> parsed = Rank::parse(rank);
  return parsed ? std::optional(parsed->level()) : std::nullopt;
}

Filter::Filter(FilterOptions options, Aliases aliases)
    : options_(std::move(options)),
      aliases_(std::move(aliases)),
      asks_about_game_(asks_about_game(options_)) {
  for (std::string* name :
       {&options_.player, &options_.versus, &options_.players.black, &options_.players.white})
    *name = text::fold(aliases_.resolve(*name));
  options_.event = text::fold(options_.event);
  for (PropertyTest& test : options_.properties) test.pattern = text::fold(test.pattern);
  if (options_.date.high) options_.date.high = latest(*options_.date.high);
  if (Range<int>& level = options_.level; level.low && level.high && level.low > level.high)
    std::swap(level.low, level.high);
}

bool Filter::passes(const Record& record) const {
  if (!options_.verdicts.empty() && !allows(options_.verdicts, worst(record.findings.diagnostics())))
    return false;
  if (!std::ranges::all_of(options_.properties,
                           [&](const PropertyTest& test) { return holds(test, record.tree); }))
    return false;
  return !asks_about_game_ || (record.playable && has_values(record) && has_names(record));
}

bool Filter::plays(const Record& record, go::Color side) const {
  return is_named(record, side, options_.player) && is_named(record, opponent(side), options_.versus);
}

bool Filter::is_named(const Record& record, go::Color color, const std::string& pattern) const {
  return pattern.empty() || matches(pattern, text::fold(aliases_.player(record, color))) ||
         (!record.name_marks[color].empty() && matches(pattern, text::fold(aliases_.person(record, color))));
}

go::Color Filter::side_in(const Record& record) const {
  if (!options_.takes_side) return go::Color::None;
  return plays(record, go::Color::Black) ? go::Color::Black : go::Color::White;
}

bool Filter::has_names(const Record& record) const {
  const auto is_pair = [&](go::Color color) { return plays(record, color); };
  const auto has_color = [&](go::Color color) { return is_named(record, color, options_.players[color]); };
  return std::ranges::any_of(go::kPlayers, is_pair) && std::ranges::all_of(go::kPlayers, has_color) &&
         (options_.event.empty() ||
          text::contains(text::fold(record.header.text(Field::Event)), options_.event));
}

bool Filter::has_values(const Record& record) const {
  const Info& info = record.info;
  const Range<Date>& days = options_.date;
  const auto has_level = [&](go::Color color) {
    const std::optional<Rank>& rank = record.ranks[color];
    return options_.level.holds(rank ? std::optional(rank->level()) : std::nullopt);
  };
  return (days.is_open() ||
          (info.date && days.holds(earliest(*info.date)) && days.holds(latest(*info.date)))) &&
         std::ranges::all_of(go::kPlayers, has_level) && options_.komi.holds(info.komi) &&
         options_.handicap.holds(record.handicap()) && options_.length.holds(record.moves) &&
         options_.size.value_or(info.size) == info.size && allows(options_.presets, info.rules.name) &&
         allows(options_.winners, info.result ? info.result->winner : go::Color::None) &&
         allows(options_.ends, game_end(info.result));
}

}  // namespace sgfkit::sgf
