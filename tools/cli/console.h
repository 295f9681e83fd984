// Standard output and standard error.
#pragma once

#include <chrono>
#include <mutex>

#include "sgf/collection/writing/outputs.h"
#include "sgf/platform/program.h"
#include "sgf/render/sink.h"

namespace sgfkit::tools {

/// A failure to write it is ignored.
void print_error(std::string_view text);

/// The width to which help is wrapped.
std::size_t help_width();

struct ConsoleOptions {
  sgf::Format format = sgf::Format::Text;
  std::optional<bool> has_color{};  ///< By default, on a terminal where NO_COLOR is not set.
  bool is_quiet = false;            ///< Without notes and progress.
  bool has_results_file = false;
};

/// Results go to standard output. Messages go to standard error, and so does a line of progress if that is a
/// terminal.
class Console final : public sgf::Sink {
 public:
  explicit Console(const ConsoleOptions& options);
  ~Console() override;

  /// From now on the results go to a file, which the caller commits.
  sgf::Output& divert_to(const std::string& path) { return file_.emplace(path); }

  void add_message(Level level, std::string_view lines) override;
  void add_batch(Sink& batch) override;

  /// Throws ClosedPipe or WriteError.
  void flush() override;
  void show_progress(const Progress& progress) override;

  /// The run then goes on even if nobody reads its results. If the file takes standard output, they go to
  /// standard error.
  void expect_file(bool on_standard_output) override;

 private:
  void hide_progress();

  std::recursive_mutex mutex_;
  std::optional<sgf::Output> file_;
  bool is_quiet_;
  std::optional<platform::Terminal> terminal_;  // of the messages
  std::chrono::steady_clock::time_point next_progress_ =
      std::chrono::steady_clock::now() + std::chrono::milliseconds(250);
  std::size_t progress_width_ = 0;  // of the line that is shown
  bool outlives_reader_ = false;
  bool is_diverted_ = false;
};

}  // namespace sgfkit::tools
