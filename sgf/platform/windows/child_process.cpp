#include "sgf/platform/child_process.h"

#include "sgf/platform/windows/system.h"

#include <fmt/core.h>

#include <array>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

namespace sgfkit::platform {
namespace {

void require(bool holds) {
  if (!holds) throw std::system_error(static_cast<int>(::GetLastError()), std::system_category());
}

}  // namespace

/// Our end of a pipe. Only a pipe with a name can be waited for with a time limit.
class Pipe {
 public:
  Pipe() : event_(::CreateEventW(nullptr, TRUE, FALSE, nullptr)) { transfer_.hEvent = event_.get(); }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { cancel(); }

  /// Returns the child's end, which is inherited.
  OwnHandle connect(bool is_inbound, unsigned number) {
    const std::wstring name =
        to_wide(fmt::format(R"(\\.\pipe\sgfkit-{}-{})", ::GetCurrentProcessId(), number));
    const DWORD direction = is_inbound ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND;
    handle_.reset(::CreateNamedPipeW(name.c_str(),
                                     direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                     PIPE_REJECT_REMOTE_CLIENTS, 1, kBuffered, kBuffered, 0, nullptr));
    require(event_ && handle_.get() != INVALID_HANDLE_VALUE);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    OwnHandle theirs(::CreateFileW(name.c_str(),
                                   is_inbound ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ, 0,
                                   &inherited, OPEN_EXISTING, 0, nullptr));
    require(theirs.get() != INVALID_HANDLE_VALUE);
    return theirs;
  }

  /// Unless a read is under way.
  void start_reading() {
    if (!is_busy_ && !has_ended_)
      note_start(::ReadFile(handle_.get(), buffer_.data(), kBuffered, nullptr, &transfer_));
  }

  void start_writing(std::string_view bytes) {
    const auto count = static_cast<DWORD>(bytes.copy(buffer_.data(), kBuffered));
    note_start(::WriteFile(handle_.get(), buffer_.data(), count, nullptr, &transfer_));
  }

  /// The bytes that have been moved. Empty while that is under way, and once the pipe has ended.
  std::optional<std::string_view> take_moved() {
    DWORD count = 0;
    if (!is_busy_) return std::nullopt;
    const bool is_done = ::GetOverlappedResult(handle_.get(), &transfer_, &count, FALSE) != 0;
    is_busy_ = !is_done && ::GetLastError() == ERROR_IO_INCOMPLETE;
    has_ended_ = !is_done && !is_busy_;
    return is_done ? std::optional(std::string_view(buffer_.data(), count)) : std::nullopt;
  }

  void cancel() {
    DWORD count = 0;
    if (!std::exchange(is_busy_, false)) return;
    ::CancelIoEx(handle_.get(), &transfer_);
    ::GetOverlappedResult(handle_.get(), &transfer_, &count, TRUE);
  }

  bool has_ended() const { return has_ended_; }
  HANDLE event() const { return event_.get(); }

 private:
  static constexpr DWORD kBuffered = 65536;

  void note_start(BOOL is_done) {
    is_busy_ = is_done != 0 || ::GetLastError() == ERROR_IO_PENDING;
    has_ended_ = !is_busy_;
  }

  OwnHandle event_;
  OwnHandle handle_;
  OVERLAPPED transfer_{};
  std::array<char, kBuffered> buffer_{};
  bool is_busy_ = false;
  bool has_ended_ = false;
};

struct ChildProcess::State {
  Log take_log;
  Pipe input;
  Pipe output;
  Pipe log;
  OwnHandle job;  // however we end, it closes, and that kills all its processes
  OwnHandle process;

  bool read_log() {
    log.start_reading();
    const std::optional<std::string_view> bytes = log.take_moved();
    if (bytes) take_log(*bytes);
    return bytes.has_value();
  }

  Outcome wait_for(Pipe& pipe, Deadline deadline, std::string_view& moved) {
    for (;;) {
      const bool may_have_more = read_log();
      if (const std::optional<std::string_view> bytes = pipe.take_moved()) {
        moved = *bytes;
        return Outcome::Done;
      }
      if (pipe.has_ended()) return Outcome::Ended;
      const int left = milliseconds_until(deadline);
      if (left == 0) return Outcome::TimedOut;
      const std::array events{pipe.event(), log.event()};
      if (!may_have_more)
        ::WaitForMultipleObjects(log.has_ended() ? 1 : 2, events.data(), FALSE, static_cast<DWORD>(left));
    }
  }
};

ChildProcess::ChildProcess(const std::string& command, Log log) : state_(std::make_unique<State>()) {
  state_->take_log = std::move(log);
  state_->job.reset(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  require(state_->job && ::SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation,
                                                   &limits, sizeof limits) != 0);

  // No other child may start while these ends are open, or it would inherit them.
  static std::mutex starting;
  static unsigned pipes = 0;
  const std::scoped_lock lock(starting);
  const OwnHandle input = state_->input.connect(false, pipes++);
  const OwnHandle output = state_->output.connect(true, pipes++);
  const OwnHandle errors = state_->log.connect(true, pipes++);
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = input.get();
  start.hStdOutput = output.get();
  start.hStdError = errors.get();
  const std::wstring shell =
      text_from([](wchar_t* text, DWORD size) { return ::GetSystemDirectoryW(text, size); }) + L"\\cmd.exe";
  std::wstring line = L"cmd.exe /d /s /c \"" + to_wide(command) + L'"';
  PROCESS_INFORMATION started{};
  require(::CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, TRUE,
                           CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, nullptr, &start, &started) != 0);
  state_->process.reset(started.hProcess);
  const OwnHandle thread(started.hThread);
  const bool is_in_job = ::AssignProcessToJobObject(state_->job.get(), started.hProcess) != 0;
  if (!is_in_job) ::TerminateProcess(started.hProcess, 1);
  require(is_in_job);
  ::ResumeThread(thread.get());
}

ChildProcess::~ChildProcess() {
  ::TerminateJobObject(state_->job.get(), 1);
  ::WaitForSingleObject(state_->process.get(), INFINITE);
}

ChildProcess::Outcome ChildProcess::send(std::string_view bytes, Deadline deadline) {
  for (std::string_view moved; !bytes.empty(); bytes.remove_prefix(moved.size())) {
    state_->input.start_writing(bytes);
    const Outcome outcome = state_->wait_for(state_->input, deadline, moved);
    state_->input.cancel();
    if (outcome != Outcome::Done) return outcome;
  }
  return Outcome::Done;
}

ChildProcess::Outcome ChildProcess::receive(std::string& bytes, Deadline deadline) {
  std::string_view moved;
  while (moved.empty()) {
    state_->output.start_reading();
    if (const Outcome outcome = state_->wait_for(state_->output, deadline, moved); outcome != Outcome::Done)
      return outcome;
  }
  bytes += moved;
  return Outcome::Done;
}

bool ChildProcess::read_log() { return state_->read_log(); }

}  // namespace sgfkit::platform
