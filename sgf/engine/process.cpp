#include "sgf/engine/process.h"

#include <system_error>
#include <utility>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {

EngineProcess::EngineProcess(const std::string& command, Warn warn) try
    : warn_(std::move(warn)), child_(command, [this](std::string_view bytes) { take_log(bytes); }) {
} catch (const std::system_error&) {
  throw EngineError("it could not be started");
}

void EngineProcess::send(std::string_view bytes, Deadline deadline) { require(child_.send(bytes, deadline)); }

void EngineProcess::receive(std::string& bytes, Deadline deadline) {
  require(child_.receive(bytes, deadline));
}

void EngineProcess::take_log(std::string_view bytes) {
  constexpr std::size_t kLongestLine = 500;
  for (const char c : bytes) {
    if (c != '\n') {
      if (log_line_.size() < kLongestLine) log_line_ += c;
    } else if (const std::string line(text::trim(std::exchange(log_line_, ""))); !line.empty()) {
      if (text::contains(text::lower(line), "warning")) warn_(line);
      last_log_line_ = line;
    }
  }
}

void EngineProcess::require(platform::ChildProcess::Outcome outcome) {
  if (outcome == platform::ChildProcess::Outcome::Done) return;
  if (outcome == platform::ChildProcess::Outcome::TimedOut) throw EngineError("it did not answer in time");
  for (int chunks = 0; chunks < 16 && child_.read_log(); ++chunks) continue;
  const std::string last(text::trim(log_line_.empty() ? last_log_line_ : log_line_));
  throw EngineError(last.empty() ? "it ended" : "it ended, and its last words were: " + last);
}

}  // namespace sgfkit::sgf
