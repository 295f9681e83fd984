// What an outside engine makes of a last position.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "sgf/analysis/audit/verdict.h"
#include "sgf/engine/gtp.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Keeps an engine for each thread that asks, and replaces any that fails.
class EnginePool {
 public:
  /// `command` is for the shell, and `seconds` is the time for one game.
  EnginePool(std::string command, int seconds, EngineProcess::Warn warn)
      : command_(std::move(command)), seconds_(seconds), warn_(std::move(warn)) {}

  EngineOpinion ask(const Record& record, const Scoring& ours);

 private:
  std::unique_ptr<GtpEngine> take_engine(const std::string& flags);
  void give_back(const std::string& flags, std::unique_ptr<GtpEngine> engine);

  std::string command_;
  int seconds_;
  EngineProcess::Warn warn_;
  std::mutex mutex_;
  std::multimap<std::string, std::unique_ptr<GtpEngine>> idle_;  // by the flags added to the command
};

}  // namespace sgfkit::sgf
