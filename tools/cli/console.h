// Standard output and standard error.
#pragma once

#include <chrono>
#include <mutex>

#include "sgf/render/sink.h"

namespace sgfkit::tools {

/// A failure to write it is ignored.
void print_error(std::string_view text);

/// Results go to standard output, in colour if that is a terminal and NO_COLOR is not set. Messages go to
/// standard error, and so does a line of progress if that is a terminal.
class Console final : public sgf::Sink {
 public:
  explicit Console(sgf::Format format);
  ~Console() override;

  void add_message(Level level, std::string_view lines) override;
  void add_batch(Sink& batch) override;

  /// Throws ClosedPipe or WriteError.
  void flush() override;
  void show_progress(std::size_t games) override;

  /// The run then goes on even if nobody reads its results. If the file takes standard output, they go to
  /// standard error.
  void expect_file(bool on_standard_output) override;

 private:
  void hide_progress();

  std::recursive_mutex mutex_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_progress_ = 0.25;  // in seconds
  bool is_terminal_;
  bool shows_progress_ = false;
  bool outlives_reader_ = false;
  bool is_diverted_ = false;
};

}  // namespace sgfkit::tools
