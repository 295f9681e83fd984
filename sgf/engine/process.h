// An engine in a child process.
#pragma once

#include <functional>

#include <stdexcept>
#include <string>

#include "sgf/platform/child_process.h"

namespace sgfkit::sgf {
/// The engine hung, died or talked nonsense, and is of no further use.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class EngineProcess {
 public:
  using Deadline = platform::ChildProcess::Deadline;

  /// Takes one of the engine's warnings.
  using Warn = std::function<void(std::string_view line)>;

  /// Starts a shell command, which lasts no longer than this object. Every function throws EngineError.
  EngineProcess(const std::string& command, Warn warn);

  void send(std::string_view bytes, Deadline deadline);

  /// Appends at least one byte.
  void receive(std::string& bytes, Deadline deadline);

 private:
  void take_log(std::string_view bytes);
  void require(platform::ChildProcess::Outcome outcome);

  Warn warn_;
  std::string log_line_;       // of its standard error, so far
  std::string last_log_line_;  // which says why, if it ends
  platform::ChildProcess child_;
};

}  // namespace sgfkit::sgf
