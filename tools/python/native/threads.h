// What keeps work outside the GIL safe when the interpreter ends or the process forks.
#pragma once

#include <pybind11/pybind11.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

namespace sgfkit::python {

/// While one lasts, the process waits a little before it destroys the library's data.
class ExitGuard {
 public:
  ExitGuard() { ++count; }
  ExitGuard(const ExitGuard&) = delete;
  ExitGuard& operator=(const ExitGuard&) = delete;
  ~ExitGuard() { --count; }

  static inline std::atomic<int> count = 0;
  static inline std::atomic<bool> is_exiting = false;
};

/// In place of py::gil_scoped_release. A daemon thread that asks for the GIL after the interpreter has ended
/// is made to unwind, which would abort the process; here it sleeps instead.
class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

 private:
  PyThreadState* state_;
};

/// A forked child has none of its parent's threads, so it leaves alone what they were using.
template <typename Stream>
struct DeleteIfOwn {
  void operator()(Stream* stream) const {
    if (stream->is_own()) delete stream;
  }
};

template <typename Stream>
using StreamHolder = std::unique_ptr<Stream, DeleteIfOwn<Stream>>;

}  // namespace sgfkit::python
