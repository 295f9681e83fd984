// The options that bring in KataGo's evaluation of each move.
#pragma once

#include <fmt/core.h>
#include <atomic>
#include <mutex>
#include <set>

#include "sgf/engine/analyser.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "tools/commands/common/command.h"

namespace sgfkit::tools {

/// Passes on what engines warn of, each thing once.
class EngineWarnings {
 public:
  EngineProcess::Warn printer(Sink& out) {
    return [this, &out](std::string_view line) {
      constexpr std::size_t kMost = 100;
      const std::scoped_lock lock(mutex_);
      if (told_.size() < kMost && told_.emplace(line).second)
        out.warn_about(fmt::format("the engine warns: {}{}", line,
                                   told_.size() == kMost ? "; further warnings are not shown" : ""));
    };
  }

 private:
  std::mutex mutex_;
  std::set<std::string> told_;
};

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
         {"--journal", "FILE", "Keep each game's evaluations here, and take those that are there already",
          &options_.journal}}};
  }

  bool is_given() const { return !options_.command.empty() || !options_.journal.empty(); }

  /// Before the run. Throws InputError or WriteError.
  void start(Sink& out) {
    if (options_.command.empty() && options_.visits > 0) out.warn_unused("--visits", "without --engine");
    if (options_.command.empty() && options_.seconds != AnalyserOptions().seconds)
      out.warn_unused("--engine-timeout", "without --engine");
    options_.warn = warnings_.printer(out);
    if (is_given()) analyser_.emplace(options_);
    if (!options_.command.empty() && options_.journal.empty())
      out.warn_about("with --journal FILE, a run that is stopped can go on where it was");
  }

  /// For a playable record, from any thread. Empty without an engine, or where that fails.
  Evaluations evaluate(const Record& record, Sink& out) {
    try {
      return analyser_ ? analyser_->evaluate(record) : Evaluations();
    } catch (const EngineError& error) {
      ++failures_;
      out.warn(fmt::format("{}: the engine gave no evaluations: {}\n", label(GameName(record)),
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
  EngineWarnings warnings_;
  AnalyserOptions options_;
  std::optional<Analyser> analyser_;
  std::atomic<std::size_t> failures_ = 0;
};

}  // namespace sgfkit::tools
