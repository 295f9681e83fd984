// What single change would make a count agree with the record.
#pragma once

#include "tools/scoring/scorer.h"

namespace sgfkit::tools {

struct Explanation {
  std::string_view code;  ///< "swapped", "stones", "compensation", "counting", "komi" or "overlooked".
  std::string text;
};

/// The likeliest first. Empty unless a finished count disagrees with a recorded margin.
std::vector<Explanation> explain(const sgf::Record& record, const Scoring& scoring);

/// The komi with which a finished count would give the recorded margin.
std::optional<go::Amount> implied_komi(const sgf::Record& record, const Scoring& scoring);

}  // namespace sgfkit::tools
