// Statistics as tables.
#pragma once

#include "tools/output/table.h"
#include "tools/stats/statistics.h"

namespace sgfkit::tools {

struct Layout {
  Format format = Format::Text;
  std::string sort;     ///< "key", "games", "win-rate", "length" or "rating"; empty for what suits the keys.
  std::size_t top = 0;  ///< 0 for all.
  std::string anchor;   ///< For ratings.
  std::string shard;    ///< "2/8" if the JSON is to be merged later.
  std::string selection;  ///< Options on which all shards must agree.
};

using Group = std::pair<const GroupKey, Tally>;

std::string present(const Statistics& statistics, const Grouping& grouping, const Layout& layout);

/// A labelled count, for a bar chart.
struct Bar {
  std::string label;
  std::int64_t count = 0;
};

std::vector<Bar> ending_bars(const Tally& tally);
std::vector<Bar> margin_bars(const Tally& tally);
std::vector<Bar> length_bars(const Tally& tally);

/// A part of a whole; NaN of nothing.
double share(std::int64_t part, std::int64_t whole);

}  // namespace sgfkit::tools
