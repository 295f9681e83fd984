#pragma once

#include <cstddef>
#include <string_view>

#include "sgf/syntax/tree.h"

namespace sgfkit::syntax {

struct TreeLimits {
  std::size_t nodes = 1'000'000;
  std::size_t depth = 100'000;
};

/// Reads the first game tree of a UTF-8 text of under 4 GB, in any of FF[1] to FF[4], reusing the memory of
/// `tree`. Damage is listed in `tree.problems`, and all that was whole is kept.
void parse(std::string_view text, const TreeLimits& limits, Tree& tree);

}  // namespace sgfkit::syntax
