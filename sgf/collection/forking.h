// A forked child has none of its parent's threads, and whatever they had locked stays locked in it: in iconv,
// in the dynamic loader, or in a static variable that was being made. So a fork waits until they pause.
#pragma once

namespace sgfkit::sgf {

/// While one lasts, this thread is or is not in the middle of work. They nest.
class ForkGuard {
 public:
  explicit ForkGuard(bool is_at_work = true);
  ForkGuard(const ForkGuard&) = delete;
  ForkGuard& operator=(const ForkGuard&) = delete;
  ~ForkGuard();

 private:
  bool was_at_work_;
};

/// For a program that may fork while it reads. From then on each fork waits, for a second at most, until no
/// other thread is at work.
void prepare_for_forks();

/// TBB's threads cannot be made to pause, so a child whose parent has started them must do without. Any other
/// process is from now on taken to have started them.
bool may_start_threads();

}  // namespace sgfkit::sgf
