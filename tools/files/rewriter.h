// Puts changed games back into files: in place, as copies, one file each, or all in one.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "sgf/record/record.h"
#include "tools/cli/command.h"
#include "tools/files/atomic_file.h"

namespace sgfkit::tools {

/// What is to stand in place of one frame.
struct Revision {
  Revision(const sgf::Record& record, std::string new_bytes);

  sgf::Source source;
  std::size_t number = 0;
  bool is_last = false;
  bool is_changed = false;
  std::string_view obstacle;  ///< Why the file must not be changed in place; empty if it may.
  std::string bytes;
};

class Rewriter {
 public:
  Option out_option() { return {"--out", "DIR", "Write copies below this folder", &out_}; }
  Option in_place_option() {
    return {"--in-place", "", "Replace the files themselves, atomically", &in_place_};
  }
  Option overwrite_option() {
    return {"--overwrite", "", "Replace earlier output that differs; never an input", &overwrite_};
  }
  Option split_option() { return {"--split", "", "With --out: one file for each game", &split_}; }
  Option join_option() { return {"--join", "FILE", "Write all games into this one file", &join_}; }

  bool has_destination() const { return !out_.empty() || in_place_ || !join_.empty(); }
  bool in_place() const { return in_place_; }
  const std::string& folder() const { return out_; }

  /// Throws UsageError unless there is exactly one destination.
  void start(const std::vector<std::string>& inputs);

  /// Takes the revisions in the order of the input. A file that cannot be written is reported, and the rest
  /// go on.
  void add(const Revision& revision);

  /// Returns a summary: "3 files written".
  std::string finish();

  /// Failure if something could not be written, Faults if a file had to be left alone.
  Exit exit() const { return failed_ > 0 ? Exit::Failure : left_ > 0 ? Exit::Faults : Exit::Clean; }

 private:
  void append(const Revision& revision);
  void close();
  std::string choose_name(const Revision& revision);

  std::string out_;
  std::string join_;
  bool in_place_ = false;
  bool overwrite_ = false;
  bool split_ = false;
  std::vector<std::string> inputs_;

  std::optional<AtomicFile> file_;
  std::string target_;
  bool changed_ = false;
  bool abandoned_ = false;  // the rest of the present file is dropped
  std::string_view obstacle_;
  std::unordered_set<std::string> names_;  // in lower case, as some file systems compare them
  std::size_t written_ = 0;
  std::size_t left_ = 0;
  std::size_t failed_ = 0;
};

}  // namespace sgfkit::tools
