// The options that bring in KataGo's verdict on each move.
#pragma once

#include <fmt/core.h>
#include <atomic>

#include "sgf/collection/engine/analyser.h"
#include "sgf/render/messages.h"
#include "sgf/render/text.h"
#include "tools/cli/command.h"
#include "tools/cli/console.h"

namespace sgfkit::cli {

class EngineFlags {
 public:
  OptionGroup options() {
    return {
        "Judging moves",
        {{"--engine", "COMMAND", "KataGo's analysis engine, as in 'katago analysis -config FILE -model FILE'",
          &options_.command},
         {"--visits", "N", "Its visits for each position (default: as its settings say)", &options_.visits},
         {"--engine-timeout", "SECONDS", "Its time for one position, or to start (default: 300)",
          &options_.seconds},
         {"--journal", "FILE", "Keep each game's verdicts here, and take those that are there already",
          &options_.journal}}};
  }

  bool is_given() const { return !options_.command.empty() || !options_.journal.empty(); }

  /// Before the run. Throws InputError or WriteError.
  void start() {
    if (is_given()) analyser_.emplace(options_);
    if (!options_.command.empty() && options_.journal.empty())
      print_message("sgfkit: with --journal FILE, a run that is stopped can go on where it was\n");
  }

  /// For a playable record, from any thread. Empty without an engine, or where that fails.
  Evaluations evaluate(const Record& record) {
    try {
      return analyser_ ? analyser_->evaluate(record) : Evaluations();
    } catch (const EngineError& error) {
      ++failures_;
      print_message(fmt::format("{}: the engine gave no verdicts: {}\n", label(GameName(record)),
                                printable(error.what())));
      return {};
    }
  }

  bool has_failed() const { return failures_ > 0; }

  /// To go after the summary.
  std::string describe() const {
    return analyser_ && !options_.journal.empty()
               ? "; " + counted(analyser_->remembered(), "game") + " from the journal"
               : "";
  }

 private:
  AnalyserOptions options_;
  std::optional<Analyser> analyser_;
  std::atomic<std::size_t> failures_ = 0;
};

}  // namespace sgfkit::cli
