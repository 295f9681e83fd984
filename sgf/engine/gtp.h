// A Go Text Protocol engine.
#pragma once

#include <optional>

#include "sgf/engine/process.h"

namespace sgfkit::sgf {

class GtpEngine {
 public:
  using Deadline = EngineProcess::Deadline;

  /// Starts a shell command. Throws EngineError.
  GtpEngine(const std::string& command, EngineProcess::Warn warn) : process_(command, std::move(warn)) {}

  /// The answer to one command; empty if the engine refuses it. Throws EngineError.
  std::optional<std::string> ask(const std::string& command, Deadline deadline);

 private:
  EngineProcess process_;
};

}  // namespace sgfkit::sgf
