// The options that say which stones are dead.
#pragma once

#include <fmt/core.h>

#include "sgf/analysis/audit/scorer.h"
#include "sgf/document/coordinates.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

class DeadFlags {
 public:
  Option source_option() {
    return {"--dead", "SOURCE",
            "Dead stones: marks, auto, none, or all of them, such as pd,Q16, to count the position as it "
            "stands (default: marks, else auto)",
            &source_};
  }
  Option dead_option() {
    return {"--mark-dead", "POINTS", "Overrule the count: the groups of these stones are dead", &dead_};
  }
  Option alive_option() {
    return {"--mark-alive", "POINTS", "Overrule the count: the groups of these stones are alive", &alive_};
  }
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
    ScoreOptions options{.all = all};
    for (const auto& [flag, kind, points] : {std::tuple{"--mark-dead", CountRuling::Kind::Dead, &dead_},
                                             {"--mark-alive", CountRuling::Kind::Alive, &alive_},
                                             {"--leave-out", CountRuling::Kind::LeaveOut, &left_out_}}) {
      require_points(flag, *points, "");
      for (const std::string& point : *points) options.rulings.push_back({kind, point});
    }
    if (source_.empty()) return options;
    options.dead = find_named<DeadSource>(kDeadSourceNames, source_.front());
    if (source_.size() > 1 || !options.dead || options.dead == DeadSource::Given) {
      require_points("--dead", source_, "marks, auto, none, or ");
      options.dead = DeadSource::Given;
      options.given = source_;
    }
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

}  // namespace sgfkit::tools
