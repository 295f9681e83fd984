// How far a pass over the inputs is.
#pragma once

#include <atomic>
#include <chrono>
#include <future>

#include "sgf/collection/identity.h"
#include "sgf/collection/stream.h"
#include "sgf/render/sink.h"

namespace sgfkit::tools {

/// It goes by the bytes of the files. Their sizes are added up beside the run, and only once somebody asks.
class ProgressMeter {
 public:
  /// Without inputs, and without the number of `games`, the share stays unknown.
  ProgressMeter(std::vector<std::string> inputs, std::optional<std::uint64_t> games)
      : inputs_(std::move(inputs)), all_games_(games) {}
  ProgressMeter(const ProgressMeter&) = delete;
  ProgressMeter& operator=(const ProgressMeter&) = delete;
  ~ProgressMeter() { stops_ = true; }

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  }

  sgf::Sink::Progress after(std::size_t games) {
    return {games, seconds(), [this, games] { return share_after(games); }};
  }

 private:
  std::optional<double> share_after(std::size_t games) {
    if (all_games_)
      return static_cast<double>(games) / static_cast<double>(std::max<std::uint64_t>(*all_games_, 1));
    if (!all_bytes_.valid())
      all_bytes_ = std::async(std::launch::async, [this] { return sgf::bytes_behind(inputs_, stops_); });
    const bool is_ready = all_bytes_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    const std::uint64_t bytes = is_ready ? all_bytes_.get().value_or(0) : 0;
    // A small input is read far ahead of the work on it.
    constexpr std::uint64_t kLeastBytes = std::uint64_t{256} << 10U;
    if (bytes < kLeastBytes) return std::nullopt;
    return static_cast<double>(sgf::FileStream::bytes_read() - bytes_before_) / static_cast<double>(bytes);
  }

  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::uint64_t bytes_before_ = sgf::FileStream::bytes_read();
  std::vector<std::string> inputs_;
  std::optional<std::uint64_t> all_games_;
  std::atomic<bool> stops_ = false;
  std::shared_future<std::optional<std::uint64_t>> all_bytes_;
};

}  // namespace sgfkit::tools
