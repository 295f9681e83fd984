#include "sgf/collection/engine/gtp.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLongestAnswer = std::size_t{1} << 16U;

// However we end, the pipe on descriptor 3 closes, and the watcher then kills the engine's process group.
constexpr std::string_view kWatchedStart =
    R"({ read -r _ <&3; kill -9 0; } >/dev/null & exec sh -c "$0" 3<&-)";

}  // namespace

GtpEngine::GtpEngine(const std::string& command) {
  std::array<int, 2> ends{};
  std::array<int, 2> lifeline{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0 ||
      ::pipe2(lifeline.data(), O_CLOEXEC) != 0)
    throw EngineError("it could not be started");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, lifeline[0], 3);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::array<std::string, 4> words{"sh", "-c", std::string(kWatchedStart), command};
  std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
  const int error = posix_spawn(&process_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  ::close(lifeline[0]);
  socket_ = ends[0];
  lifeline_ = lifeline[1];
  if (error != 0) {
    ::close(lifeline_);
    ::close(socket_);
    throw EngineError("it could not be started");
  }
}

GtpEngine::~GtpEngine() {
  ::close(socket_);
  ::kill(-process_, SIGKILL);
  ::close(lifeline_);
  ::waitpid(process_, nullptr, 0);
}

std::optional<std::string> GtpEngine::ask(const std::string& command, Deadline deadline) {
  const std::string line = command + '\n';
  wait_for(POLLOUT, deadline);
  if (::send(socket_, line.data(), line.size(), MSG_NOSIGNAL | MSG_DONTWAIT) != std::ssize(line))
    throw EngineError("it ended");

  std::string answer;
  while (!answer.ends_with("\n\n")) {
    wait_for(POLLIN, deadline);
    std::array<char, 4096> chunk{};
    const ssize_t count = ::read(socket_, chunk.data(), chunk.size());
    if (count <= 0) throw EngineError("it ended");
    answer.append(chunk.data(), static_cast<std::size_t>(count));
    std::erase(answer, '\r');
    answer.erase(0, text::skip(answer, 0, text::is_space));
    if (answer.size() > kLongestAnswer ||
        (!answer.empty() && answer.front() != '=' && answer.front() != '?')) {
      throw EngineError("it does not speak GTP");
    }
  }
  if (answer.front() == '?') return std::nullopt;
  return std::string(text::trim(std::string_view(answer).substr(1)));
}

void GtpEngine::wait_for(short event, Deadline deadline) const {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
  pollfd watched{socket_, event, 0};
  if (left <= 0 || ::poll(&watched, 1, static_cast<int>(std::min<std::int64_t>(left, INT32_MAX))) <= 0) {
    throw EngineError("it did not answer in time");
  }
}

}  // namespace sgfkit::sgf
