// The options that say how a game is to be counted.
#pragma once

#include <fmt/format.h>

#include "sgf/analysis/audit/scorer.h"
#include "sgf/analysis/common/written_count.h"
#include "sgf/document/coordinates.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

class CountFlags {
 public:
  /// These options, between some others.
  std::vector<Option> options(std::vector<Option> before, const std::vector<Option>& after) {
    before.insert(
        before.end(),
        {{"--dead", "SOURCE",
          "Dead stones: marks, auto, none, or all of them, such as pd,Q16, to count the position as it "
          "stands (default: marks, else auto)",
          &source_},
         {"--mark-dead", "POINTS", "Overrule the count: the groups of these stones are dead", &dead_},
         {"--mark-alive", "POINTS", "Overrule the count: the groups of these stones are alive", &alive_},
         {"--leave-out", "POINTS", "Do not play the moves that the count would add there", &left_out_},
         {"--add-move", "MOVES", "Play these moves before the count adds its own, such as B:C3", &added_},
         {"--prisoners", "B,W", "The stones that Black and that White took, whatever the record says",
          &prisoners_},
         {"--effort", "N",
          "How long to read, from 1 to 3, which takes about half a second a game (default: 1)", &effort_}});
    before.insert(before.end(), after.begin(), after.end());
    return before;
  }

  /// One of the options that was given, or nothing.
  std::string_view given() const {
    for (const auto& [flag, is_given] : {std::pair{"--mark-dead", !dead_.empty()},
                                         {"--mark-alive", !alive_.empty()},
                                         {"--leave-out", !left_out_.empty()},
                                         {"--add-move", !added_.empty()},
                                         {"--prisoners", !prisoners_.empty()},
                                         {"--effort", effort_ != 1},
                                         {"--dead", !source_.empty()}}) {
      if (is_given) return flag;
    }
    return "";
  }

  /// Throws UsageError.
  ScoreOptions parse(bool all) const {
    ScoreOptions options{.all = all, .effort = effort_};
    if (effort_ < 1 || effort_ > go::kMostEffort)
      throw UsageError(fmt::format("--effort: from 1 to {}", go::kMostEffort));
    if (!prisoners_.empty()) {
      const std::string both = fmt::format("{}", fmt::join(prisoners_, ","));
      options.prisoners = parse_prisoners(both);
      if (!options.prisoners)
        throw UsageError(fmt::format(
            "--prisoners: \"{}\" is not two numbers such as 9,2: taken by Black, and by White", both));
    }
    for (const std::string& move : added_) {
      if (!parse_added_move(move, {go::kMaxLines, go::kMaxLines}))
        throw UsageError(
            fmt::format("--add-move: \"{}\" is not a colour and a point, such as B:C3 or W:pd", move));
      options.rulings.push_back({CountRuling::Kind::Add, move});
    }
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
  std::vector<std::string> added_;
  std::vector<std::string> prisoners_;
  int effort_ = 1;
};

}  // namespace sgfkit::tools
