#include "tools/cli/console.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "sgf/text/strings.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {
namespace {

using platform::StandardStream;

bool wants_color(const ConsoleOptions& options) {
  const std::optional<platform::Terminal> terminal = platform::terminal_of(StandardStream::Output);
  return options.has_color.value_or(!options.has_results_file && terminal && terminal->takes_escapes &&
                                    platform::environment("NO_COLOR").empty());
}

std::string describe_time(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
  return whole < 100    ? fmt::format("{} s", whole)
         : whole < 6000 ? fmt::format("{} min", (whole + 30) / 60)
                        : fmt::format("{:.1f} h", seconds / 3600);
}

// "12,345 of about 69,000 games, 18%, 3 s left".
std::string describe_progress(const Sink::Progress& progress) {
  const auto games = static_cast<double>(progress.games);
  const std::optional<double> share = progress.share();
  if (!share || *share <= 0 || progress.games == 0)
    return fmt::format("{}, {} a second", counted(progress.games, "game"),
                       with_commas(static_cast<std::uint64_t>(games / std::max(progress.seconds, 1e-3))));
  const double done = std::min(*share, 1.0);
  const double unit =
      std::pow(10, std::max(std::floor(std::log10(games / done)) - 1, 0.0));  // for two digits
  const auto total = static_cast<std::uint64_t>(std::max(std::round(games / done / unit) * unit, games));
  return fmt::format("{} of about {}, {}%, {} left", with_commas(progress.games), counted(total, "game"),
                     static_cast<int>(100 * done), describe_time(progress.seconds * (1 - done) / done));
}

}  // namespace

void print_error(std::string_view text) { platform::File::standard(StandardStream::Error).write_all(text); }

std::size_t help_width() {
  constexpr std::size_t kUsual = 80;
  const std::size_t measured =
      platform::terminal_of(StandardStream::Output).value_or(platform::Terminal()).width;
  const std::size_t width = text::to_number<std::size_t>(platform::environment("COLUMNS")).value_or(measured);
  return width == 0 ? kUsual : std::clamp<std::size_t>(width, 40, 120);
}

Console::Console(const ConsoleOptions& options)
    : Sink(options.format, {wants_color(options)}),
      is_quiet_(options.is_quiet),
      terminal_(is_quiet_ ? std::nullopt : platform::terminal_of(StandardStream::Error)) {}

// What a run has given before it failed is still printed.
Console::~Console() {
  try {
    hide_progress();
    flush();
  } catch (const std::exception&) {
    return;
  }
}

void Console::add_message(Level level, std::string_view lines) {
  if (is_quiet_ && level == Level::Note) return;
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
  if (file_) return file_->write(std::exchange(text, ""));
  hide_progress();
  const std::string results = std::exchange(text, "");
  try {
    is_diverted_ ? print_error(results) : print(results);
  } catch (const ClosedPipe&) {
    if (!outlives_reader_) throw;
  }
}

void Console::show_progress(const Progress& progress) {
  if (!terminal_ || std::chrono::steady_clock::now() < next_progress_) return;
  next_progress_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  const std::string line =
      shorten(describe_progress(progress), terminal_->width > 1 ? terminal_->width - 1 : 79);
  const std::scoped_lock lock(mutex_);
  progress_width_ = std::max(progress_width_, display_width(line));
  print_error(fmt::format("\r{:<{}}", line, progress_width_));
}

void Console::hide_progress() {
  if (progress_width_ > 0) print_error(fmt::format("\r{:{}}\r", "", std::exchange(progress_width_, 0)));
}

void Console::expect_file(bool on_standard_output) {
  if (file_) return;
  if (on_standard_output && format() != Format::Text)
    throw UsageError("standard output takes either --json or --csv, or the file named -");
  (on_standard_output ? is_diverted_ : outlives_reader_) = true;
}

}  // namespace sgfkit::tools
