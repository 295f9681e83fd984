// Another program, and the pipes to it.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace sgfkit::platform {

class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  enum class Outcome : std::uint8_t { Done, Ended, TimedOut };

  /// Takes some of the child's standard error, during the calls below.
  using Log = std::function<void(std::string_view bytes)>;

  /// Gives a command to sh, or on Windows to cmd. Throws std::system_error.
  ChildProcess(const std::string& command, Log log);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Kills the child, and whatever it started. So does any other end of this process.
  ~ChildProcess();

  Outcome send(std::string_view bytes, Deadline deadline);

  /// Appends at least one byte.
  Outcome receive(std::string& bytes, Deadline deadline);

  /// Does not wait. Returns whether there may be more at once.
  bool read_log();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

/// For a call that takes its time limit so.
inline int milliseconds_until(ChildProcess::Deadline deadline) {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
  return left <= 0 ? 0 : left > INT32_MAX ? INT32_MAX : static_cast<int>(left);
}

}  // namespace sgfkit::platform
