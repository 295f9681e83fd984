// Statistics as tables.
#pragma once

#include "sgf/analysis/statistics/statistics.h"
#include "sgf/render/names.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

enum class GroupOrder : std::uint8_t { Key, Games, WinRate, Length, Rating };

struct StatisticsLayout {
  std::optional<GroupOrder> order{};  ///< Empty for what suits the keys.
  std::size_t top = 0;                ///< 0 for all.
  std::string shard{};                ///< "2/8" if the JSON is to be merged later.
  std::string selection{};            ///< Options on which all shards must agree.
};

/// Reads the names of keys and of properties. Empty if one is neither.
std::optional<Grouping> parse_keys(std::span<const std::string_view> names);

/// A key's name as a field: "rank_difference".
std::string field_name(const Grouping& grouping, std::size_t index);

/// The first cells of a group's row.
Row key_cells(const Grouping& grouping, const GroupKey& key);

/// The field of each of a Tally's sums.
const std::vector<std::string>& sum_names();

Datum to_datum(const KeyValue& value);

/// Numbers by size, ranks by strength, all else by its text, and unknown last.
bool precedes(const GroupKey& one, const GroupKey& other);

using TallyGroup = std::pair<const GroupKey, Tally>;

void append_statistics(const Statistics& statistics, const Grouping& grouping, const Ratings& ratings,
                       const StatisticsLayout& layout, Sink& out);

/// A labelled count, for a bar chart.
struct Bar {
  std::string label;
  std::int64_t count = 0;
};

std::vector<Bar> ending_bars(const Tally& tally);
std::vector<Bar> margin_bars(const Tally& tally);
std::vector<Bar> length_bars(const Tally& tally);

}  // namespace sgfkit::sgf
