// A game as a row, a board or a figure, and what a repair changed in it.
#pragma once

#include "sgf/analysis/audit/verdict.h"
#include "sgf/analysis/filter/aliases.h"
#include "sgf/render/messages.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

/// `properties` get a column each.
Row info_row(const Record& record, const Aliases& aliases, std::span<const std::string> properties = {});

/// A playable record's position after some moves. `verdict`, if there is one, marks it with the count.
struct PositionView {
  const Record& record;
  int moves = 0;
  std::optional<ScoreVerdict> verdict{};

  std::string text(const Style& style) const;
  std::string svg() const;
  std::string json() const;
};

/// The changes of a repair, as text or JSON.
void append_changes(const Record& record, std::span<const std::string> changes, Sink& out);

}  // namespace sgfkit::sgf
