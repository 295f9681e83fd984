// An engine in a child process.
#pragma once

#include <sys/types.h>
#include <chrono>
#include <stdexcept>
#include <string>

namespace sgfkit::sgf {
/// The engine hung, died or talked nonsense, and is of no further use.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class EngineProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Starts a shell command. Every function throws EngineError.
  explicit EngineProcess(const std::string& command);
  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;

  /// Kills the engine, and whatever it started. So does any other end of this process.
  ~EngineProcess();

  void send(std::string_view bytes, Deadline deadline) const;

  /// Appends at least one byte.
  void receive(std::string& bytes, Deadline deadline) const;

 private:
  void wait_for(short event, Deadline deadline) const;

  pid_t process_ = 0;
  int socket_ = -1;
  int lifeline_ = -1;
};

}  // namespace sgfkit::sgf
