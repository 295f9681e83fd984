#include "sgf/collection/pipeline.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "sgf/collection/walk.h"
#include "sgf/record/frames.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kBatchesPerThread = 4;

/// One thread's memory, used again for every game.
class Worker {
 public:
  void run(const Batch& batch, const ReadOptions& options, Job& job) {
    const auto take = [&](const Frame& frame) {
      read(frame, options, record_);
      job.add(record_);
    };
    std::string_view bytes = batch.bytes;
    for (const Batch::Item& item : batch.items) {
      if (item.kind == Batch::Item::Kind::Path) {
        take_file(item, take);
        continue;
      }
      if (item.kind == Batch::Item::Kind::Supplied) {
        item.supply->feed(record_, job);
        continue;
      }
      Frame frame = item.frame;
      frame.source = item.source.get();
      frame.bytes = bytes.substr(0, item.size);
      frame.failure = item.failure.get();
      bytes.remove_prefix(item.size);
      if (item.kind == Batch::Item::Kind::File) {
        for_each_frame(*frame.source, frame.bytes, take);
      } else {
        take(frame);
      }
    }
  }

 private:
  void take_file(const Batch::Item& item, const std::function<void(const Frame&)>& take) {
    std::string_view bytes;
    try {
      bytes = load(item.source->name, item.size);
    } catch (const ReadError& error) {
      const Diagnostic failure{Code::Unreadable, Severity::Error, error.what()};
      return take({.source = item.source.get(), .number = 0, .failure = &failure});
    }
    for_each_frame(*item.source, bytes, take);
  }

  // Asking for one byte more than is expected shows the end of the file without another call.
  std::string_view load(const std::string& path, std::size_t expected) {
    FileStream file = opener_.open(path);
    std::size_t filled = 0;
    for (std::size_t room = expected + 1;; room = 2 * filled) {
      if (buffer_.size() < filled + room) buffer_.resize(filled + room);
      const std::size_t count = file.read(std::span(buffer_).subspan(filled, room));
      filled += count;
      if (count == 0 || filled == expected) return {buffer_.data(), filled};
    }
  }

  FileOpener opener_;
  Record record_;
  std::string buffer_;
};

struct Slot {
  Batch batch;
  std::unique_ptr<Job> job;
};

}  // namespace

Totals process(const std::vector<std::string>& inputs, const PipelineOptions& options,
               const std::function<std::unique_ptr<Job>()>& make_job) {
  const int threads = options.threads > 0 ? options.threads : tbb::info::default_concurrency();
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism,
                                    static_cast<std::size_t>(threads));
  Totals totals;
  Walk walk(inputs, options, totals);
  tbb::enumerable_thread_specific<Worker> workers;

  // Batches finish in the order in which they start, so a ring of as many as may be under way is enough.
  std::vector<Slot> slots(threads == 1 ? 1 : kBatchesPerThread * static_cast<std::size_t>(threads));
  std::size_t started = 0;
  const auto gather = [&](tbb::flow_control& control) {
    Slot* const slot = &slots[started++ % slots.size()];
    if (!walk.fill(slot->batch)) control.stop();
    return slot;
  };
  const auto work = [&](Slot* slot) {
    slot->job = make_job();
    workers.local().run(slot->batch, options.read, *slot->job);
    slot->batch.items.clear();
    slot->batch.bytes.clear();
    if (slot->batch.weight > 4 * options.batch_bytes) slot->batch.bytes.shrink_to_fit();
    slot->batch.weight = 0;
    return slot;
  };
  const auto commit = [](Slot* slot) {
    slot->job->commit();
    slot->job.reset();
  };
  tbb::task_arena(threads).execute([&] {
    tbb::parallel_pipeline(slots.size(),
                           tbb::make_filter<void, Slot*>(tbb::filter_mode::serial_in_order, gather) &
                               tbb::make_filter<Slot*, Slot*>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Slot*, void>(tbb::filter_mode::serial_in_order, commit));
  });
  return totals;
}

}  // namespace sgfkit::sgf
