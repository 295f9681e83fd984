// Runs work on threads of its own, while Python waits without the GIL and minds Ctrl-C.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>
#include <utility>

#include "sgf/collection/forking.h"
#include "sgf/platform/program.h"
#include "sgf/render/column_sink.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/threads.h"

namespace sgfkit::python {

/// Thrown within the work once nobody wants its results.
class Cancelled : public std::exception {};

/// It is also the sink of the work.
template <typename Item>
class Producer final : public ColumnSink {
 public:
  explicit Producer(std::function<void(Producer&)> work) {
    thread_ = std::thread([this, run = std::move(work)] {
      const ExitGuard exit_guard;
      thread_local const ForkGuard fork_guard;  // until the thread has closed its converters too
      std::exception_ptr failure;
      try {
        run(*this);
      } catch (...) {
        failure = std::current_exception();
      }
      const std::scoped_lock lock(mutex_);
      failure_ = failure;
      is_done_ = true;
      changed_.notify_all();
    });
  }
  Producer(const Producer&) = delete;
  Producer& operator=(const Producer&) = delete;

  // The work never takes the GIL, so it ends whoever holds that.
  ~Producer() override {
    cancel();
    thread_.join();
  }

  bool is_own() const { return process_ == platform::process_id(); }

  /// For the work. It waits while a few items are ready.
  void push(Item item) {
    const ForkGuard waits(false);
    std::unique_lock lock(mutex_);
    while (
        !changed_.wait_for(lock, kPollInterval, [&] { return items_.size() < kMostReady || is_cancelled_; }))
      throw_if_cancelled();
    throw_if_cancelled();
    items_.push_back(std::move(item));
    changed_.notify_all();
  }

  /// For Python. Empty at the end; throws what the work threw, or KeyboardInterrupt.
  std::optional<Item> pop() {
    if (!is_own())
      throw std::runtime_error("this iterator was started before the fork; make a new one in the worker");
    for (;;) {
      if (PyErr_CheckSignals() != 0) {
        cancel();
        throw py::error_already_set();
      }
      const WithoutGil released;
      std::unique_lock lock(mutex_);
      if (!changed_.wait_for(lock, kPollInterval, [&] { return !items_.empty() || is_done_; })) continue;
      if (items_.empty() && failure_ && !is_cancelled_)
        std::rethrow_exception(std::exchange(failure_, nullptr));
      if (items_.empty()) return std::nullopt;
      std::optional<Item> item = std::move(items_.front());
      items_.pop_front();
      changed_.notify_all();
      return item;
    }
  }

  /// All messages since the last call, and the warnings among them.
  py::tuple messages() {
    std::unique_lock lock(mutex_);
    const std::string all = std::exchange(messages_, "");
    const std::string warnings = std::exchange(warnings_, "");
    lock.unlock();
    return py::make_tuple(to_str(all), to_str(warnings));
  }

  void add_message(Level level, std::string_view lines) override {
    const std::scoped_lock lock(mutex_);
    messages_ += lines;
    if (level == Level::Warning) warnings_ += lines;
  }
  void expect_file(bool on_standard_output) override {
    if (on_standard_output) throw UsageError("name a file; - is for the command line");
  }
  void throw_if_cancelled() const override {
    if (is_cancelled_ || ExitGuard::is_exiting) throw Cancelled();
  }

 private:
  static constexpr std::size_t kMostReady = 8;
  static constexpr std::chrono::milliseconds kPollInterval{50};

  void cancel() {
    const std::scoped_lock lock(mutex_);
    is_cancelled_ = true;
    changed_.notify_all();
  }

  std::int64_t process_ = platform::process_id();
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Item> items_;
  std::string messages_;
  std::string warnings_;
  std::exception_ptr failure_;
  bool is_done_ = false;
  std::atomic<bool> is_cancelled_ = false;
  std::thread thread_;
};

}  // namespace sgfkit::python
