#include "sgf/collection/forking.h"

#include <atomic>
#include <chrono>
#include <thread>
#include <utility>

#include "sgf/platform/program.h"

namespace sgfkit::sgf {
namespace {

constexpr std::chrono::microseconds kPause{100};

std::atomic<int> threads_at_work = 0;
std::atomic<int> forks_waiting = 0;
std::atomic<bool> has_started_threads = false;
std::atomic<bool> has_lost_threads = false;
thread_local bool is_this_thread_at_work = false;

bool set_at_work(bool is_at_work) {
  if (is_at_work == is_this_thread_at_work) return is_at_work;
  threads_at_work += is_at_work ? 1 : -1;
  while (is_at_work && forks_waiting > 0) {
    --threads_at_work;
    while (forks_waiting > 0) std::this_thread::sleep_for(kPause);
    ++threads_at_work;
  }
  return std::exchange(is_this_thread_at_work, is_at_work);
}

// One that waits for a pipe or an engine would never pause, and holds no such lock.
void wait_for_pause() {
  ++forks_waiting;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (threads_at_work > (is_this_thread_at_work ? 1 : 0) && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(kPause);
}

void start_child() {
  forks_waiting = 0;
  threads_at_work = is_this_thread_at_work ? 1 : 0;
  has_lost_threads = has_started_threads.load();
}

}  // namespace

ForkGuard::ForkGuard(bool is_at_work) : was_at_work_(set_at_work(is_at_work)) {}

ForkGuard::~ForkGuard() { set_at_work(was_at_work_); }

void prepare_for_forks() {
  platform::on_fork(
      wait_for_pause, [] { --forks_waiting; }, start_child);
}

bool may_start_threads() {
  has_started_threads = true;
  return !has_lost_threads;
}

}  // namespace sgfkit::sgf
