#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct SgfText {
  std::string_view text;
  std::vector<std::size_t> source_lines{};  ///< Of each move, where it was converted from another format.
};

/// The record's frame as SGF in UTF-8: decoded, and converted if it is in another format. Reports what it
/// did.
SgfText to_sgf_text(const ReadOptions& options, Record& record);

}  // namespace sgfkit::sgf
