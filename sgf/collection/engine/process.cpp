#include "sgf/collection/engine/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <csignal>
#include <mutex>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): POSIX has it in no header

namespace sgfkit::sgf {
namespace {

// However we end, the pipe on descriptor 3 closes, and the watcher then kills the engine's process group.
constexpr std::string_view kWatchedStart =
    R"({ read -r _ <&3; kill -9 0; } >/dev/null & exec sh -c "$0" 3<&-)";

}  // namespace

EngineProcess::EngineProcess(const std::string& command) {
  std::array<int, 2> ends{};
  std::array<int, 2> lifeline{};
  // No other engine may start before these are marked, or it would inherit them.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0 || ::pipe(lifeline.data()) != 0)
    throw EngineError("it could not be started");
  for (const int descriptor : {ends[0], ends[1], lifeline[0], lifeline[1]})
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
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

EngineProcess::~EngineProcess() {
  ::close(socket_);
  ::kill(-process_, SIGKILL);
  ::close(lifeline_);
  ::waitpid(process_, nullptr, 0);
}

void EngineProcess::send(std::string_view bytes, Deadline deadline) const {
  while (!bytes.empty()) {
    wait_for(POLLOUT, deadline);
    const ssize_t count = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count <= 0) throw EngineError("it ended");
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void EngineProcess::receive(std::string& bytes, Deadline deadline) const {
  wait_for(POLLIN, deadline);
  std::array<char, 4096> chunk{};
  const ssize_t count = ::read(socket_, chunk.data(), chunk.size());
  if (count <= 0) throw EngineError("it ended");
  bytes.append(chunk.data(), static_cast<std::size_t>(count));
}

void EngineProcess::wait_for(short event, Deadline deadline) const {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
  pollfd watched{socket_, event, 0};
  if (left <= 0 || ::poll(&watched, 1, static_cast<int>(std::min<std::int64_t>(left, INT32_MAX))) <= 0) {
    throw EngineError("it did not answer in time");
  }
}

}  // namespace sgfkit::sgf
