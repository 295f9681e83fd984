// The options that say which stones are dead.
#pragma once

#include <fmt/core.h>

#include "sgf/analysis/audit/scorer.h"
#include "sgf/document/coordinates.h"
#include "tools/cli/command.h"

namespace sgfkit::cli {

class DeadFlags {
 public:
  Option source_option() {
    return {"--dead", "SOURCE",
            "Dead stones: marks, auto, none, or all of them, such as pd,Q16, to count the position as it "
            "stands (default: marks, else auto)",
            &source_};
  }
  Option dead_option() {
    return {"--mark-dead", "POINTS", "Take the groups of these stones as dead, and judge and finish the rest",
            &dead_};
  }
  Option alive_option() { return {"--mark-alive", "POINTS", "Likewise, as alive", &alive_}; }
  Option leave_out_option() {
    return {"--leave-out", "POINTS", "Do not play the moves that the count would add there", &left_out_};
  }

  /// One of the options that was given, or nothing.
  std::string_view given() const {
    return !dead_.empty()       ? "--mark-dead"
           : !alive_.empty()    ? "--mark-alive"
           : !left_out_.empty() ? "--leave-out"
           : !source_.empty()   ? "--dead"
                                : "";
  }

  /// Throws UsageError.
  ScoreOptions parse(bool all) const {
    ScoreOptions options{.all = all, .ruled_dead = dead_, .ruled_alive = alive_, .left_out = left_out_};
    require_points("--mark-dead", dead_, "");
    require_points("--mark-alive", alive_, "");
    require_points("--leave-out", left_out_, "");
    if (source_.empty()) return options;
    options.dead = find_named<DeadSource>(kDeadSourceNames, source_.front());
    if (source_.size() > 1 || !options.dead || options.dead == DeadSource::Given) {
      require_points("--dead", source_, "marks, auto, none, or ");
      options.dead = DeadSource::Given;
      options.given = source_;
    }
    if (options.dead != DeadSource::Auto && given() != "--dead")
      throw UsageError(std::string(given()) +
                       " leaves the other groups to the program, so --dead can only be auto");
    return options;
  }

 private:
  static void require_points(std::string_view flag, const std::vector<std::string>& words,
                             std::string_view others) {
    for (const std::string& word : words) {
      if (!parse_any_point(word, {go::kMaxLines, go::kMaxLines}))
        throw UsageError(fmt::format("{}: \"{}\" is not {}a point such as pd or Q16", flag, word, others));
    }
  }

  std::vector<std::string> source_;
  std::vector<std::string> dead_;
  std::vector<std::string> alive_;
  std::vector<std::string> left_out_;
};

}  // namespace sgfkit::cli
