// What single change would make a count agree with the record.
#pragma once

#include "tools/scoring/scorer.h"

namespace sgfkit::tools {

struct Explanation {
  std::string_view
      code;  ///< "swapped", "stones", "compensation", "counting", "komi", "overlooked" or "rules".
  std::string text;
  std::string option{};  ///< What would count the game that way: "--komi 6.5"; or empty.
};

/// The likeliest first. Empty unless a finished count disagrees with a recorded margin.
std::vector<Explanation> explain(const sgf::Record& record, const Scoring& scoring);

/// Those that one game cannot support, since they fit by chance more often than they are true.
std::vector<Explanation> explain_by_rare_rules(const sgf::Record& record, const Scoring& scoring);

bool is_usual_komi(go::Amount komi);

/// The komi with which a finished count would give the recorded margin.
std::optional<go::Amount> implied_komi(const sgf::Record& record, const Scoring& scoring);

}  // namespace sgfkit::tools
