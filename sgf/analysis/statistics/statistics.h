// The keys by which games are grouped, and the sums of each group.
#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "sgf/analysis/filter/filter.h"
#include "sgf/analysis/statistics/ratings.h"
#include "sgf/analysis/statistics/tally.h"

namespace sgfkit::sgf {

/// Those from Player to Outcome are about one player, so that a game counts once for each.
enum class StatKey : std::uint8_t {
  Year,
  Decade,
  Komi,
  Handicap,
  Rank,
  RankDifference,
  Rules,
  Size,
  Event,
  Opening,
  Player,
  Opponent,
  Color,
  Outcome,
  Month,
  Time,
  Property
};

struct RankKey {
  Rank::Kind kind{};
  int number = 0;
  auto operator<=>(const RankKey&) const = default;
};

struct SizeKey {
  int width = 0;
  int height = 0;
  auto operator<=>(const SizeKey&) const = default;
};

/// The first four stones, the same however they are turned or ordered, Black's first. So that boards of all
/// sizes compare, they lie on kOpeningBoard, as far from its lower left corner as from their own board's.
using OpeningKey = std::array<std::pair<go::Color, go::Point>, 4>;
inline constexpr go::Size kOpeningBoard{go::kMaxLines, go::kMaxLines};

/// Unknown, the first, is a group like any other. Rules are as go::to_string() gives them.
using KeyValue =
    std::variant<std::monostate, int, go::Amount, std::string, RankKey, SizeKey, OpeningKey, go::Color>;
using GroupKey = std::vector<KeyValue>;

/// An OpeningKey, or unknown for a game that begins with a setup or has too few moves.
KeyValue opening_of(const go::Game& game);

/// A group that a game counts in.
struct Membership {
  GroupKey key;
  go::Color side = go::Color::None;
};

struct Grouping {
  std::vector<StatKey> keys{};
  std::vector<std::string>
      properties{};         ///< For each key, its name if it is a Property. May be empty without one.
  bool takes_side = false;  ///< A game counts for one of its players only.
  bool has_evaluations = false;

  bool has_same_keys(const Grouping& other) const {
    return keys == other.keys && properties == other.properties;
  }

  /// Whether a group is about one player, who has wins and losses.
  bool has_sides() const;

  /// Whether some key's values have no order of their own.
  bool has_names() const;
  bool is_by_player() const { return !takes_side && keys.size() == 1 && keys.front() == StatKey::Player; }

  std::vector<Membership> groups_of(const Record& record, const Filter& filter) const;
};

/// One game, as far as statistics care.
struct GameSample {
  GameSample(const Record& record, const Grouping& grouping, const Filter& filter)
      : facts(record), groups(grouping.groups_of(record, filter)) {}

  GameFacts facts;
  std::vector<Membership> groups;
};

struct Statistics {
  /// Where the only key is the player, it also keeps who beat whom.
  void add(const GameSample& game, const Grouping& grouping);
  void merge(const Statistics& other);

  std::map<GroupKey, Tally> groups;
  HeadToHead head_to_head;
};

}  // namespace sgfkit::sgf
