#pragma once

#include <chrono>
#include <cstdint>

namespace sgfkit::cli {

/// A line on standard error, if that is a terminal, with the games so far and their rate.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  void show(std::uint64_t games);

  /// Clears the line, so that other output can take its place.
  void hide();

  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  double next_update_ = 0.25;
  bool enabled_;
  bool visible_ = false;
};

}  // namespace sgfkit::cli
