// Puts changed games back into files: in place, as copies, one file each, or all in one.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "sgf/record/record.h"
#include "tools/cli/command.h"
#include "tools/files/outputs.h"

namespace sgfkit::tools {

class Reading;

/// What is to stand in place of one frame.
struct Revision {
  Revision(const sgf::Record& record, std::string new_bytes);

  sgf::Source source;
  std::size_t number = 0;
  bool is_last = false;
  bool is_changed = false;
  bool is_too_large = false;  ///< The game is beyond --max-bytes, so that there are no bytes to write.
  std::string_view obstacle;  ///< Why the file must not be changed in place; empty if it may.
  std::string bytes;
};

class Rewriter {
 public:
  explicit Rewriter(Reading& reading) : reading_(reading) {}

  Option out_option() {
    return {"--out", "DIR", "Write copies below this folder; - for standard output", &out_};
  }
  Option in_place_option() {
    return {"--in-place", "", "Replace the files themselves, atomically", &in_place_};
  }
  Option overwrite_option();
  Option split_option() { return {"--split", "", "With --out: one file for each game", &split_}; }
  Option join_option() {
    return {"--join", "FILE", "Write all games into this one file; - for standard output", &join_};
  }

  bool has_destination() const { return !out_.empty() || in_place_ || !join_.empty(); }
  bool in_place() const { return in_place_; }

  /// Throws UsageError unless there is exactly one destination, and WriteError if it cannot be used.
  void start();

  /// Takes the revisions in the order of the input. A file that cannot be written is reported, and the rest
  /// go on.
  void add(const Revision& revision);

  /// Returns a summary: "3 files written".
  std::string finish();

  /// Failure if something was not written.
  Exit exit() const { return failed_ + left_ > 0 ? Exit::Failure : Exit::Clean; }

 private:
  void start_shard();
  void note_name(const sgf::Source& source);
  void append(const Revision& revision);
  void close();
  std::string choose_name(const Revision& revision);
  void give_up(std::string_view message);

  Reading& reading_;
  std::string out_;
  std::string join_;
  bool in_place_ = false;
  bool split_ = false;

  std::optional<Output> file_;
  bool changed_ = false;
  bool abandoned_ = false;  // the rest of the present file is dropped
  std::string_view obstacle_;
  std::string present_;                    // the file being changed in place
  std::unordered_set<std::string> names_;  // in lower case, as some file systems compare them
  std::size_t written_ = 0;
  std::size_t left_ = 0;
  std::size_t failed_ = 0;

  // A shard sees the names of all files, and so which of its own an earlier one may have taken.
  std::mutex mutex_;
  std::unordered_set<std::string> stems_;
  std::unordered_set<std::string> split_stems_;
  std::unordered_set<std::string> latecomers_;
};

}  // namespace sgfkit::tools
