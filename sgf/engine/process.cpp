#include "sgf/engine/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <csignal>
#include <mutex>
#include <span>
#include <utility>

#include "sgf/text/strings.h"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): POSIX has it in no header

namespace sgfkit::sgf {
namespace {

// However we end, the pipe on descriptor 3 closes, and the watcher then kills the engine's process group.
constexpr std::string_view kWatchedStart =
    R"({ read -r _ <&3; kill -9 0; } >/dev/null 2>&1 & exec sh -c "$0" 3<&-)";

}  // namespace

EngineProcess::EngineProcess(const std::string& command, Warn warn) : warn_(std::move(warn)) {
  std::array<int, 2> ends{};
  std::array<int, 2> lifeline{};
  std::array<int, 2> log{};
  // No other engine may start before these are marked, or it would inherit them.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0 || ::pipe(lifeline.data()) != 0 ||
      ::pipe(log.data()) != 0)
    throw EngineError("it could not be started");
  for (const int descriptor : {ends[0], ends[1], lifeline[0], lifeline[1], log[0], log[1]})
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  for (const int descriptor : {ends[0], log[0]}) ::fcntl(descriptor, F_SETFL, O_NONBLOCK);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, log[1], STDERR_FILENO);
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
  const int error = posix_spawn(&process_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  ::close(lifeline[0]);
  ::close(log[1]);
  log_ = log[0];
  socket_ = ends[0];
  lifeline_ = lifeline[1];
  if (error != 0) {
    for (const int descriptor : {lifeline_, socket_, log_}) ::close(descriptor);
    throw EngineError("it could not be started");
  }
}

EngineProcess::~EngineProcess() {
  ::close(socket_);
  ::kill(-process_, SIGKILL);
  ::close(lifeline_);
  if (log_ >= 0) ::close(log_);
  ::waitpid(process_, nullptr, 0);
}

void EngineProcess::send(std::string_view bytes, Deadline deadline) {
  while (!bytes.empty()) {
    wait_for(POLLOUT, deadline);
    const ssize_t count = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count <= 0) fail("it ended");
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void EngineProcess::receive(std::string& bytes, Deadline deadline) {
  wait_for(POLLIN, deadline);
  std::array<char, 4096> chunk{};
  const ssize_t count = ::read(socket_, chunk.data(), chunk.size());
  if (count <= 0) fail("it ended");
  bytes.append(chunk.data(), static_cast<std::size_t>(count));
}

void EngineProcess::wait_for(short event, Deadline deadline) {
  for (;;) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
    std::array<pollfd, 2> watched{{{socket_, event, 0}, {log_, POLLIN, 0}}};
    const int ready = left <= 0 ? 0
                                : ::poll(watched.data(), watched.size(),
                                         static_cast<int>(std::min<std::int64_t>(left, INT32_MAX)));
    if (ready == 0) throw EngineError("it did not answer in time");
    if (watched[1].revents != 0) read_log();
    if (watched[0].revents != 0) return;
  }
}

// Returns whether there may be more at once.
bool EngineProcess::read_log() {
  constexpr std::size_t kLongestLine = 500;
  std::array<char, 65536> chunk{};
  const ssize_t count = log_ < 0 ? -1 : ::read(log_, chunk.data(), chunk.size());
  if (count == 0) ::close(std::exchange(log_, -1));
  for (const char c : std::span(chunk).first(static_cast<std::size_t>(std::max<ssize_t>(count, 0)))) {
    if (c != '\n') {
      if (log_line_.size() < kLongestLine) log_line_ += c;
    } else if (const std::string line(text::trim(std::exchange(log_line_, ""))); !line.empty()) {
      if (text::contains(text::lower(line), "warning")) warn_(line);
      last_log_line_ = line;
    }
  }
  return count > 0;
}

void EngineProcess::fail(const std::string& cause) {
  for (int chunks = 0; chunks < 16 && read_log(); ++chunks) continue;
  const std::string last(text::trim(log_line_.empty() ? last_log_line_ : log_line_));
  throw EngineError(last.empty() ? cause : cause + ", and its last words were: " + last);
}

}  // namespace sgfkit::sgf
