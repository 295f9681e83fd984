// The serial half of reading: from input names to batches, in order.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sgf/collection/batch.h"
#include "sgf/collection/pipeline.h"
#include "sgf/collection/stream.h"

namespace sgfkit::sgf {

class Walk;

/// A larger file is cut into games as it is read.
inline std::size_t largest_small_file(const PipelineOptions& options) {
  return std::min(options.batch_bytes, options.read.limits.game_bytes);
}

/// A place in something that holds many things: a folder, an archive, a large file.
class Cursor {
 public:
  virtual ~Cursor() = default;

  /// Hands the next thing to the walk. Returns false if there was none.
  virtual bool step(Walk& walk) = 0;
};

/// Keeps a stack of cursors, so that nothing is listed or read before a batch needs it.
class Walk {
 public:
  Walk(std::vector<std::string> inputs, const PipelineOptions& options, Totals& totals);

  /// For one file that a worker has found to be large.
  Walk(Source large, const PipelineOptions& options, Totals& totals);

  /// Fills an empty batch. Returns false if the input is used up and the batch still empty.
  bool fill(Batch& batch);

  const PipelineOptions& options() const { return options_; }

  void descend(std::unique_ptr<Cursor> cursor) { stack_.push_back(std::move(cursor)); }

  /// Numbers an input or an entry of a folder. Returns whether it is to be read.
  bool begin_visit(Source& source);

  /// Whether the neighbours of a file of this size may be taken for as small, which spares asking the system
  /// about each.
  bool may_assume(std::size_t size) const {
    return size > 0 && size < largest_small_file(options_) / 8 && options_.shard.count == 1;
  }

  /// Takes a regular file on disk.
  void visit_file(Source source, std::size_t size);

  /// Takes any bytes: unwraps them until they are an archive or a record. `depth` counts the wrappings so
  /// far.
  void visit_stream(Source source, std::unique_ptr<Stream> stream, std::size_t depth);

  /// Whether a member of an archive is asked for, or may hold what is.
  bool wants_member(std::string_view name);

  bool is_asked_for(std::string_view name) const;

  void pass_over() { ++totals_.passed_over; }
  void note_link(std::string link, std::string target) {
    totals_.links.emplace_back(std::move(link), std::move(target));
  }
  void add(Batch::Item item, std::string_view bytes);

  /// Reports input that cannot be read: a whole file, or with `frame` a game of one.
  void fail(std::shared_ptr<const Source> source, Code code, std::string message,
            Frame frame = {.number = 0});

 private:
  void start_input(const std::string& name);
  bool is_later_part(const std::string& path);
  void unwrap(Source& source, std::unique_ptr<Stream> stream, std::size_t depth);

  std::vector<std::string> inputs_;
  std::size_t next_input_ = 0;
  std::optional<Source> large_;
  const PipelineOptions& options_;
  Totals& totals_;
  std::vector<std::unique_ptr<Cursor>> stack_;
  Batch* batch_ = nullptr;

  std::string member_;  // the input, if it names something inside an archive
  bool member_found_ = false;
  bool is_input_empty_ = false;  // so far
  std::size_t visits_ = 0;
  std::size_t dealt_ = 0;  // to shards
  std::shared_ptr<const Source> last_source_;
};

/// Lists a folder and those below it, sorted by bytes. Throws ReadError.
std::unique_ptr<Cursor> open_folder(Source folder);

/// Cuts a stream of any size into games.
std::unique_ptr<Cursor> open_games(Source source, std::unique_ptr<PeekStream> stream);

}  // namespace sgfkit::sgf
