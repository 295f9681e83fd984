#include "sgf/platform/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <utility>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): POSIX has it in no header

namespace sgfkit::platform {
namespace {

// However we end, the pipe on descriptor 3 closes, and the watcher then kills the child's process group.
constexpr std::string_view kWatchedStart =
    R"({ read -r _ <&3; kill -9 0; } >/dev/null 2>&1 & exec sh -c "$0" 3<&-)";

}  // namespace

struct ChildProcess::State {
  Log take_log;
  pid_t process = 0;
  int socket = -1;
  int log = -1;
  int lifeline = -1;

  bool read_log() {
    std::array<char, 65536> chunk{};
    const ssize_t count = log < 0 ? -1 : ::read(log, chunk.data(), chunk.size());
    if (count == 0) ::close(std::exchange(log, -1));
    if (count > 0) take_log({chunk.data(), static_cast<std::size_t>(count)});
    return count > 0;
  }

  bool wait_for(short event, Deadline deadline) {
    for (;;) {
      std::array<pollfd, 2> watched{{{socket, event, 0}, {log, POLLIN, 0}}};
      const int left = milliseconds_until(deadline);
      if (left == 0 || ::poll(watched.data(), watched.size(), left) == 0) return false;
      if (watched[1].revents != 0) read_log();
      if (watched[0].revents != 0) return true;
    }
  }
};

ChildProcess::ChildProcess(const std::string& command, Log log) : state_(new State{std::move(log)}) {
  std::array<int, 2> ends{};
  std::array<int, 2> lifeline{};
  std::array<int, 2> errors{};
  // No other child may start before these are marked, or it would inherit them.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0 || ::pipe(lifeline.data()) != 0 ||
      ::pipe(errors.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  for (const int each : {ends[0], ends[1], lifeline[0], lifeline[1], errors[0], errors[1]})
    ::fcntl(each, F_SETFD, FD_CLOEXEC);
  for (const int each : {ends[0], errors[0]}) ::fcntl(each, F_SETFL, O_NONBLOCK);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors[1], STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, lifeline[0], 3);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::array<std::string, 4> words{"sh", "-c", std::string(kWatchedStart), command};
  std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
  const int error =
      posix_spawn(&state_->process, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  for (const int theirs : {ends[1], lifeline[0], errors[1]}) ::close(theirs);
  if (error != 0) {
    for (const int ours : {ends[0], lifeline[1], errors[0]}) ::close(ours);
    throw std::system_error(error, std::generic_category());
  }
  state_->socket = ends[0];
  state_->log = errors[0];
  state_->lifeline = lifeline[1];
}

ChildProcess::~ChildProcess() {
  ::close(state_->socket);
  ::kill(-state_->process, SIGKILL);
  ::close(state_->lifeline);
  if (state_->log >= 0) ::close(state_->log);
  ::waitpid(state_->process, nullptr, 0);
}

ChildProcess::Outcome ChildProcess::send(std::string_view bytes, Deadline deadline) {
  while (!bytes.empty()) {
    if (!state_->wait_for(POLLOUT, deadline)) return Outcome::TimedOut;
    const ssize_t count = ::send(state_->socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count <= 0) return Outcome::Ended;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return Outcome::Done;
}

ChildProcess::Outcome ChildProcess::receive(std::string& bytes, Deadline deadline) {
  if (!state_->wait_for(POLLIN, deadline)) return Outcome::TimedOut;
  std::array<char, 4096> chunk{};
  const ssize_t count = ::read(state_->socket, chunk.data(), chunk.size());
  if (count <= 0) return Outcome::Ended;
  bytes.append(chunk.data(), static_cast<std::size_t>(count));
  return Outcome::Done;
}

bool ChildProcess::read_log() { return state_->read_log(); }

}  // namespace sgfkit::platform
