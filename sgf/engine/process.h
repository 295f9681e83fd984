// An engine in a child process.
#pragma once

#include <sys/types.h>
#include <chrono>
#include <functional>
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

  /// Takes one of the engine's warnings.
  using Warn = std::function<void(std::string_view line)>;

  /// Starts a shell command. Every function throws EngineError.
  EngineProcess(const std::string& command, Warn warn);
  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;

  /// Kills the engine, and whatever it started. So does any other end of this process.
  ~EngineProcess();

  void send(std::string_view bytes, Deadline deadline);

  /// Appends at least one byte.
  void receive(std::string& bytes, Deadline deadline);

 private:
  void wait_for(short event, Deadline deadline);
  bool read_log();
  [[noreturn]] void fail(const std::string& cause);

  Warn warn_;
  std::string log_line_;       // of its standard error, so far
  std::string last_log_line_;  // which says why, if it ends
  int log_ = -1;
  pid_t process_ = 0;
  int socket_ = -1;
  int lifeline_ = -1;
};

}  // namespace sgfkit::sgf
