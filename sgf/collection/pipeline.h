// Reads any inputs in order, works on their games in parallel, and hands back the results in order.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Files are dealt out in turn, and so are the games of a file that is larger than a batch.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;
  bool whole_files = false;
};

class Job;

/// A batch of games that need no reading, from an index.
class IndexedBatch {
 public:
  virtual ~IndexedBatch() = default;

  /// `record` is the thread's own, to be filled for each game.
  virtual void read_into(Record& record, Job& job) const = 0;
};

struct PipelineOptions {
  ReadOptions read{};

  int threads = 0;  ///< 0: one for each core.

  /// How much text a worker takes at a time. Slow work wants less, to keep every thread busy.
  std::size_t batch_bytes = std::size_t{256} << 10U;

  Shard shard{};

  bool records_file_state = false;  ///< Fills Source::state, which costs a call to the system for each file.

  /// Asked about each path in a folder, to keep a run from reading what it writes.
  std::function<bool(const std::string& path)> skips{};

  /// Asked about each input, and each folder and record or archive in a folder, in order and before it is
  /// opened. False leaves it out.
  std::function<bool(const std::string& path)> should_visit{};

  /// Asked about each input, for the batches that stand for it. Throws ReadError.
  std::function<std::optional<std::vector<std::shared_ptr<const IndexedBatch>>>(const std::string& input)>
      indexed_batches{};

  /// The bytes for inputs of these names, in place of files.
  const std::map<std::string, std::string>* texts = nullptr;

  /// Where there are shards: told of each file, in the order of the input, whichever shard gets it.
  std::function<void(const Source& source)> on_file{};
};

struct Totals {
  std::size_t passed_over = 0;       ///< Files in folders and archives that are neither record nor archive.
  std::vector<std::string> missing;  ///< Inputs that do not exist.
  std::vector<std::string> empty;    ///< Folders and archives among the inputs that hold no record.

  /// Links in archives, each with the member that has its games.
  std::vector<std::pair<std::string, std::string>> links;
};

/// The work on one batch of games.
class Job {
 public:
  virtual ~Job() = default;

  /// Called for each game of the batch, while other jobs run. The record lasts only for the call.
  virtual void add(const Record& record) = 0;

  /// In place of add(), for games of an index that the run has said it need not see.
  virtual void skip(std::size_t /*games*/, std::size_t /*files*/) {}

  /// Called afterwards, for one job at a time and in the order of the input.
  virtual void commit() = 0;
};

/// Inputs are files, folders, archives, members of archives, and "-". What cannot be read arrives as a record
/// with a diagnostic. An exception from a job stops the run and comes out here.
Totals process(const std::vector<std::string>& inputs, const PipelineOptions& options,
               const std::function<std::unique_ptr<Job>()>& make_job);

/// The same for work that gathers a `Part` of each batch: `add(record, part)` runs in parallel, and
/// `merge(part)` for one part at a time, in the order of the input.
template <typename Part, typename Add, typename Merge>
Totals process(const std::vector<std::string>& inputs, const PipelineOptions& options, Add add, Merge merge) {
  struct PartJob final : Job {
    PartJob(Add& adder, Merge& merger) : add_game(adder), merge_part(merger) {}
    void add(const Record& record) override { add_game(record, part); }
    void commit() override { merge_part(part); }

    Add& add_game;
    Merge& merge_part;
    Part part{};
  };
  return process(inputs, options, [&] { return std::make_unique<PartJob>(add, merge); });
}

}  // namespace sgfkit::sgf
