// One row for each move.
#pragma once

#include "sgf/analysis/common/evaluation.h"
#include "sgf/analysis/filter/aliases.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

struct MoveLayout {
  std::vector<std::string> headers{};  ///< Columns of info, and properties in capitals.
  bool with_variations = false;
  bool with_evaluations = false;
};

/// Whether it can be among the headers.
bool is_header_column(const std::string& name);

void append_moves_header(const MoveLayout& layout, Sink& out);

/// The record must be playable.
void append_moves(const Record& record, const Aliases& aliases, const Evaluations& evaluations,
                  const MoveLayout& layout, Sink& out);

}  // namespace sgfkit::sgf
