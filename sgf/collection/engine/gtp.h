// A Go Text Protocol engine in a child process.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>

namespace sgfkit::sgf {

/// The engine hung, died or talked nonsense, and is of no further use.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class GtpEngine {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Starts a shell command. Throws EngineError.
  explicit GtpEngine(const std::string& command);
  GtpEngine(const GtpEngine&) = delete;
  GtpEngine& operator=(const GtpEngine&) = delete;

  /// Kills the engine, and whatever it started. So does any other end of this process.
  ~GtpEngine();

  /// The answer to one command; empty if the engine refuses it. Throws EngineError.
  std::optional<std::string> ask(const std::string& command, Deadline deadline);

 private:
  void wait_for(short event, Deadline deadline) const;

  pid_t process_ = 0;
  int socket_ = -1;
  int lifeline_ = -1;
};

}  // namespace sgfkit::sgf
