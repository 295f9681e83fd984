#pragma once

#include "sgf/analysis/audit/scorer.h"
#include "sgf/document/coordinates.h"
#include "tools/cli/command.h"

namespace sgfkit::cli {

struct DeadFlag {
  Option option() {
    return {"--dead", "SOURCE",
            "Dead stones: marks, auto, none, or points such as pd,Q16 (default: marks, else auto)", &words};
  }

  /// Throws UsageError.
  ScoreOptions parse(bool all) const {
    if (words.empty()) return {.all = all};
    const std::optional<DeadSource> source = find_named<DeadSource>(kDeadSourceNames, words.front());
    if (words.size() == 1 && source && source != DeadSource::Given) return {.dead = source, .all = all};
    for (const std::string& word : words) {
      if (!parse_any_point(word, {go::kMaxLines, go::kMaxLines}))
        throw UsageError("--dead: \"" + word + "\" is not marks, auto, none, or a point such as pd or Q16");
    }
    return {.dead = DeadSource::Given, .given = words, .all = all};
  }

  std::vector<std::string> words;
};

}  // namespace sgfkit::cli
