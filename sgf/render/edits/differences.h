// How two records differ, and what an edit did or would do.
#pragma once

#include "sgf/analysis/editing/difference.h"
#include "sgf/analysis/editing/editor.h"
#include "sgf/render/sink.h"
#include "sgf/render/style.h"

namespace sgfkit::sgf {

struct RecordDifference {
  RecordDifference(const GameSnapshot& first, const GameSnapshot& second)
      : a(first), b(second), headers(compare_headers(a, b)), line(a.line, b.line) {}

  /// A turn alone is no difference.
  bool is_empty() const {
    return headers.empty() && line.moves.empty() && line.setup.empty() && !line.has_other_size &&
           !line.swaps_colors;
  }

  std::string json() const;

  /// `with_boards` draws the position before each of the first few differences.
  std::string text(bool with_boards, const Style& style) const;

  const GameSnapshot& a;
  const GameSnapshot& b;
  std::vector<HeaderDifference> headers;
  LineDifference line;
};

/// As text or JSON; nothing for a record that stays as it is.
void append_edit(const Record& record, const Edited& edited, Sink& out);

/// With the game's name and a line break.
std::string describe_refusal(const Record& record, const Edited& edited);

}  // namespace sgfkit::sgf
