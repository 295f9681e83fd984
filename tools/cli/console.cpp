#include "tools/cli/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "sgf/collection/writing/descriptor.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value != nullptr ? value : "";
}

}  // namespace

void print_error(std::string_view text) {
  if (!text.empty()) static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

Console::Console(Format format)
    : Sink(format, {::isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() &&
                    environment("TERM") != "dumb"}),
      is_terminal_(::isatty(STDERR_FILENO) == 1) {}

// What a run has given before it failed is still printed.
Console::~Console() {
  try {
    hide_progress();
    flush();
  } catch (const std::exception&) {
    return;
  }
}

void Console::add_message(Level /*level*/, std::string_view lines) {
  const std::scoped_lock lock(mutex_);
  flush();
  hide_progress();
  print_error(lines);
}

void Console::add_batch(Sink& batch) {
  const std::scoped_lock lock(mutex_);
  Sink::add_batch(batch);
}

void Console::flush() {
  const std::scoped_lock lock(mutex_);
  if (text.empty()) return;
  hide_progress();
  const std::string results = std::exchange(text, "");
  try {
    is_diverted_ ? print_error(results) : write_all(STDOUT_FILENO, results, "the output");
  } catch (const ClosedPipe&) {
    if (!outlives_reader_) throw;
  }
}

void Console::show_progress(std::size_t games) {
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (!is_terminal_ || seconds < next_progress_) return;
  next_progress_ = seconds + 0.1;
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(games) / seconds);
  const std::scoped_lock lock(mutex_);
  print_error(fmt::format("\r{}, {} a second\x1B[K", counted(games, "game"), with_commas(rate)));
  shows_progress_ = true;
}

void Console::hide_progress() {
  if (std::exchange(shows_progress_, false)) print_error("\r\x1B[K");
}

void Console::expect_file(bool on_standard_output) {
  if (on_standard_output && format() != Format::Text)
    throw UsageError("standard output takes either --json or --csv, or the file named -");
  (on_standard_output ? is_diverted_ : outlives_reader_) = true;
}

}  // namespace sgfkit::tools
