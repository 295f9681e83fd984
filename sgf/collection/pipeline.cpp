#include "sgf/collection/pipeline.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "sgf/collection/forking.h"
#include "sgf/collection/small_files.h"
#include "sgf/collection/walk.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kBatchesPerThread = 4;

/// One thread's memory, used again for every game.
class Worker {
 public:
  /// Takes the items from `first` on, up to a file that turns out to be large. Returns where it stopped.
  std::size_t run(const Batch& batch, std::size_t first, const PipelineOptions& options, Job& job) {
    const std::function<void(const Frame&)> take = [&](const Frame& frame) {
      read(frame, options.read, record_);
      job.add(record_);
    };
    std::span<const SmallFiles::File> loaded;
    for (std::size_t index = first; index < batch.items.size(); ++index) {
      const Batch::Item& item = batch.items[index];
      if (item.kind == Batch::Item::Kind::Path) {
        if (loaded.empty())
          loaded = files_.load(std::span(batch.items).subspan(index), largest_small_file(options));
        const auto& [bytes, failure] = loaded.front();
        if (bytes.size() > largest_small_file(options)) return index;
        failure ? take({.source = item.source.get(), .number = 0, .failure = failure.get()})
                : for_each_frame(*item.source, bytes, take);
        loaded = loaded.subspan(1);
      } else if (item.kind == Batch::Item::Kind::Supplied) {
        item.indexed->read_into(record_, job);
      } else {
        Frame frame = item.frame;
        frame.source = item.source.get();
        frame.bytes = std::string_view(batch.bytes).substr(item.offset, item.size);
        frame.failure = item.failure.get();
        item.kind == Batch::Item::Kind::File ? for_each_frame(*frame.source, frame.bytes, take) : take(frame);
      }
    }
    return batch.items.size();
  }

 private:
  SmallFiles files_;
  Record record_;
};

class Pipeline {
 public:
  /// With no threads, it runs on the caller's without TBB.
  Pipeline(const PipelineOptions& options, const std::function<std::unique_ptr<Job>()>& make_job, int threads)
      : options_(options),
        make_job_(make_job),
        batches_(threads == 1 ? 1 : kBatchesPerThread * static_cast<std::size_t>(threads)) {
    if (threads > 0) workers_.emplace();
  }

  void run(Walk& walk) {
    if (batches_ == 0) {
      for (Slot slot; walk.fill(slot.batch);) commit(work(slot, 0));
      return;
    }
    const ForkGuard waits_for_threads(false);
    // Batches finish in the order in which they start, so a ring of as many as may be under way is enough.
    std::vector<Slot> slots(batches_);
    std::size_t started = 0;
    const auto gather = [&](tbb::flow_control& control) {
      const ForkGuard fork_guard;
      Slot* const slot = &slots[started++ % slots.size()];
      if (!walk.fill(slot->batch)) control.stop();
      return slot;
    };
    tbb::parallel_pipeline(slots.size(),
                           tbb::make_filter<void, Slot*>(tbb::filter_mode::serial_in_order, gather) &
                               tbb::make_filter<Slot*, Slot*>(tbb::filter_mode::parallel,
                                                              [&](Slot* slot) { return &work(*slot, 0); }) &
                               tbb::make_filter<Slot*, void>(tbb::filter_mode::serial_in_order,
                                                             [&](Slot* slot) { commit(*slot); }));
  }

  Totals within_large_files;

 private:
  struct Slot {
    Batch batch;
    std::unique_ptr<Job> job;
    std::size_t done = 0;  // of the items
  };

  Slot& work(Slot& slot, std::size_t first) {
    const ForkGuard fork_guard;
    slot.job = make_job_();
    slot.done = (workers_ ? workers_->local() : only_worker_).run(slot.batch, first, options_, *slot.job);
    if (slot.done < slot.batch.items.size()) return slot;
    slot.batch.items.clear();
    slot.batch.bytes.clear();
    if (slot.batch.weight > 4 * options_.batch_bytes) slot.batch.bytes.shrink_to_fit();
    slot.batch.weight = 0;
    return slot;
  }

  // A large file among small ones gets a pipeline of its own, while later batches wait.
  void commit(Slot& slot) {
    const ForkGuard fork_guard;
    for (slot.job->commit(); !slot.batch.items.empty(); work(slot, slot.done + 1).job->commit()) {
      Walk walk(*slot.batch.items[slot.done].source, options_, within_large_files);
      batches_ == 0 ? run(walk) : tbb::this_task_arena::isolate([&] { run(walk); });
    }
    slot.job.reset();
  }

  const PipelineOptions& options_;
  const std::function<std::unique_ptr<Job>()>& make_job_;
  std::size_t batches_;
  std::optional<tbb::enumerable_thread_specific<Worker>> workers_;  // even an empty one needs TBB
  Worker only_worker_;
};

}  // namespace

Totals process(const std::vector<std::string>& inputs, const PipelineOptions& options,
               const std::function<std::unique_ptr<Job>()>& make_job) {
  const int threads = !may_start_threads()  ? 0
                      : options.threads > 0 ? options.threads
                                            : tbb::info::default_concurrency();
  // TBB lists this object for the whole process. On a stack, it would be overwritten in a forked child.
  const auto allowed =
      threads == 0 || threads <= tbb::info::default_concurrency()
          ? nullptr
          : std::make_unique<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                                  static_cast<std::size_t>(threads));
  Totals totals;
  Walk walk(inputs, options, totals);
  Pipeline pipeline(options, make_job, threads);
  threads == 0 ? pipeline.run(walk) : tbb::task_arena(threads).execute([&] { pipeline.run(walk); });
  totals.passed_over += pipeline.within_large_files.passed_over;
  std::ranges::move(pipeline.within_large_files.links, std::back_inserter(totals.links));
  return totals;
}

}  // namespace sgfkit::sgf
