#include "sgf/analysis/statistics/statistics.h"

#include <algorithm>

#include "libgo/symmetry.h"
#include "sgf/analysis/common/clock.h"
#include "sgf/analysis/common/properties.h"
#include "sgf/analysis/common/variation_walker.h"

namespace sgfkit::sgf {
namespace {

using go::Color;

KeyValue known(std::string_view text) { return text.empty() ? KeyValue() : std::string(text); }

// Amateur and professional ranks are no scale together.
KeyValue rank_difference(const std::optional<Rank>& own, const std::optional<Rank>& other) {
  if (!own || !other || (own->kind == Rank::Kind::Pro) != (other->kind == Rank::Kind::Pro)) return {};
  return own->level() - other->level();
}

KeyValue outcome_of(const std::optional<Result>& result, Color side) {
  if (!result || result->kind == Result::Kind::Void) return {};
  return result->winner == side ? "won" : result->winner == Color::None ? "drawn" : "lost";
}

// "30m + 5x30 byo-yomi".
std::string describe_clock(const Clock& clock) {
  const std::int64_t seconds = clock.main_seconds.value_or(0);
  std::string main = !clock.main_seconds ? ""
                     : seconds % 60 == 0 ? std::to_string(seconds / 60) + 'm'
                                         : std::to_string(seconds) + 's';
  return main.append(main.empty() || clock.overtime_text.empty() ? "" : " + ").append(clock.overtime_text);
}

// As one of the players sees the game; as Black does, for keys without sides.
KeyValue value_of(StatKey key, const Record& record, const Aliases& aliases, Color side) {
  const Info& info = record.info;
  const auto rank = [&](Color color) { return record.ranks[color]; };
  switch (key) {
    case StatKey::Year: return info.date ? info.date->year : KeyValue();
    case StatKey::Decade: return info.date ? info.date->year / 10 * 10 : KeyValue();
    case StatKey::Komi: return info.komi ? *info.komi : KeyValue();
    case StatKey::Handicap: return record.handicap() ? info.handicap : KeyValue();
    case StatKey::Rank: return rank(side) ? RankKey{rank(side)->kind, rank(side)->number} : KeyValue();
    case StatKey::RankDifference: return rank_difference(rank(side), rank(opponent(side)));
    case StatKey::Rules: return go::to_string(info.rules);
    case StatKey::Size: return SizeKey{info.size.width, info.size.height};
    case StatKey::Event: return known(record.header.text(Field::Event));
    case StatKey::Opening: return opening_of(record.game);
    case StatKey::Player: return known(aliases.person(record, side));
    case StatKey::Opponent: return known(aliases.person(record, opponent(side)));
    case StatKey::Outcome: return outcome_of(info.result, side);
    case StatKey::Month:
      return info.date && info.date->month > 0 ? Date{info.date->year, info.date->month}.to_string()
                                               : KeyValue();
    case StatKey::Time: return known(describe_clock(clock_of(record)));
    case StatKey::Property:
    case StatKey::Color: break;
  }
  return side;
}

}  // namespace

KeyValue opening_of(const go::Game& game) {
  OpeningKey opening;
  const std::vector<go::Move> moves = moves_before_pass_or_setup(game, opening.size());
  if (moves.size() < opening.size()) return {};
  const go::Size size = game.board().size();
  using Stones = std::array<std::tuple<Color, int, int>, opening.size()>;  // sorted from the top right
  std::optional<Stones> best;
  for (const go::Symmetry symmetry : go::kSymmetries) {
    if (symmetry.apply(size) != size) continue;
    Stones stones;
    std::ranges::transform(moves, stones.begin(), [&](go::Move move) {
      const go::Point point = symmetry.apply(move.point, size);
      return std::tuple(move.color, -point.x, int{point.y});
    });
    std::ranges::sort(stones);
    best = std::min(best.value_or(stones), stones);
  }
  std::ranges::transform(best.value(), opening.begin(), [&](const auto& stone) {
    const auto [color, left, y] = stone;
    return std::pair(color, go::Point(-left, y + kOpeningBoard.height - size.height));
  });
  return opening;
}

bool Grouping::has_sides() const {
  return takes_side || std::ranges::any_of(keys, [](StatKey key) {
           return key >= StatKey::Player && key <= StatKey::Outcome;
         });
}

bool Grouping::has_names() const {
  return std::ranges::any_of(keys, [](StatKey key) {
    return (key >= StatKey::Event && key <= StatKey::Opponent) || key >= StatKey::Time;
  });
}

std::vector<Membership> Grouping::groups_of(const Record& record, const Filter& filter) const {
  std::vector<Membership> groups;
  for (const Color side : std::span(go::kPlayers).first(has_sides() ? 2 : 1)) {
    if (takes_side && !filter.plays(record, side)) continue;
    Membership& group = groups.emplace_back(Membership{{}, has_sides() ? side : Color::None});
    for (std::size_t index = 0; index < keys.size(); ++index)
      group.key.push_back(keys[index] == StatKey::Property
                              ? known(property_text(record, properties[index]))
                              : value_of(keys[index], record, filter.aliases(), side));
  }
  return groups;
}

void Statistics::add(const GameSample& game, const Grouping& grouping) {
  for (const Membership& group : game.groups) groups[group.key].add(game.facts, group.side);
  if (!grouping.is_by_player() || (game.facts.end != GameEnd::Draw && game.facts.winner == go::Color::None))
    return;
  const auto* const black = std::get_if<std::string>(&game.groups.front().key.front());
  const auto* const white = std::get_if<std::string>(&game.groups.back().key.front());
  if (black != nullptr && white != nullptr)
    head_to_head.add_game(*black, *white, game.facts.winner, game.facts.advantage);
}

void Statistics::merge(const Statistics& other) {
  for (const auto& [key, tally] : other.groups) groups[key].merge(tally);
  head_to_head.merge(other.head_to_head);
}

}  // namespace sgfkit::sgf
