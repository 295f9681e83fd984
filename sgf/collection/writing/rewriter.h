// Puts changed games back into files: in place, as copies, one file each, or all in one.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "sgf/collection/writing/outputs.h"
#include "sgf/record/file_names.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// What is to stand in place of one frame.
struct Revision {
  Revision(const Record& record, std::string new_bytes);

  Source source;
  std::size_t number = 0;
  bool is_last = false;
  bool is_changed = false;
  bool is_too_large = false;  ///< The game is beyond --max-bytes, so that there are no bytes to write.
  std::string_view obstacle;  ///< Why the file must not be changed in place; empty if it may.
  std::string bytes;
  std::string new_name;  ///< A safe relative path without ".sgf", or empty. In place, one without a folder
                         ///< stays in its own.
};

/// Exactly one of `folder`, `joined` and `in_place` is set. The outputs must have reserved it.
struct RewriteOptions {
  std::string folder{};  ///< Copies go below it.
  std::string joined{};  ///< All games go into this file.
  bool in_place = false;
  bool splits = false;  ///< In the folder, each game gets a file.
};

struct RewriteCounts {
  std::size_t written = 0;
  std::size_t renamed = 0;
  std::size_t left_alone = 0;
  std::size_t failed = 0;
};

class Rewriter {
 public:
  /// `complain` is told of each thing that is not written.
  Rewriter(RewriteOptions options, Outputs& outputs, std::function<void(std::string_view message)> complain)
      : options_(std::move(options)), outputs_(outputs), complain_(std::move(complain)) {}

  /// Under shards, every file of the whole input must pass through here, in order. From any thread.
  void note_name(const Source& source);

  /// No later copy gets this path, given without ".sgf".
  void avoid(const std::string& stem) { names_.reserve(stem); }

  /// Takes the revisions in the order of the input. A file that cannot be written is reported, and the rest
  /// go on.
  void add(const Revision& revision);

  /// Both are about the joined file.
  bool has_begun() const { return file_.has_value(); }
  bool has_given_up() const { return abandoned_; }

  /// Drops the file that is being written.
  void give_up(std::string_view message);

  /// Renames the files that are to have new names in place, and tells `on_rename` of each as soon as it has
  /// one.
  RewriteCounts finish();
  std::function<void(const std::string& from, const std::string& to)> on_rename = [](auto&&...) {};

 private:
  void append(const Revision& revision);
  void close();
  std::string choose_name(const Revision& revision);
  void plan_renaming(const Revision& revision);
  void rename(const std::string& path, const std::string& stem);

  RewriteOptions options_;
  Outputs& outputs_;
  std::function<void(std::string_view)> complain_;

  std::optional<Output> file_;
  bool changed_ = false;
  bool abandoned_ = false;  // the rest of the present file is dropped
  std::string_view obstacle_;
  Source present_;  // the file being changed in place
  FreeNames names_;
  RewriteCounts counts_;
  std::vector<std::pair<std::string, std::string>> to_rename_;  // once nothing is being read any more
  std::unordered_map<std::string, int> copies_;                 // the names that have been tried, by stem

  // A shard sees the names of all files, and so which of its own an earlier one may have taken.
  std::mutex mutex_;
  std::unordered_set<std::string> stems_;
  std::unordered_set<std::string> split_stems_;
  std::unordered_set<std::string> latecomers_;
};

}  // namespace sgfkit::sgf
