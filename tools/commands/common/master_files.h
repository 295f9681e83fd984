// Where the files of a master collection go when merging has changed them.
#pragma once

#include <map>
#include <set>

#include "sgf/collection/writing/rewriter.h"
#include "sgf/text/strings.h"

namespace sgfkit::tools {

/// The output is to be copied over the master. So a changed file has the path that it has there, and nothing
/// else has the path of any of the master's files.
class MasterFiles {
 public:
  static constexpr std::string_view kFolderForTheRest = "to-replace-by-hand";

  /// For each game of the master. With several masters, a path does not say where a file belongs.
  void note(const Revision& revision, bool is_only_master) {
    const Source& source = revision.source;
    const auto [entry, is_new] = files_.try_emplace(source.name, File{safe_stem(source.path_below_input())});
    File& file = entry->second;
    const bool has_path = source.is_plain_file && file.stem + ".sgf" == source.path_below_input();
    if (is_new && has_path) ++plain_files_[text::lower(file.stem)];
    file.is_replaceable &= is_only_master && has_path && !revision.is_too_large;
  }

  void mark_changed(const std::string& name) { changed_.insert(name); }
  bool has_changed(const std::string& name) const { return changed_.contains(name); }
  bool has_any_changed() const { return !changed_.empty(); }

  /// The path that a changed file gets instead of its own, without ".sgf"; empty if it keeps that.
  std::string other_path(const std::string& name) const {
    const File& file = files_.at(name);
    const bool keeps_path = file.is_replaceable && plain_files_.at(text::lower(file.stem)) == 1;
    return keeps_path ? "" : std::string(kFolderForTheRest) + '/' + safe_stem(name);
  }

  /// The paths that nothing may be written to, without ".sgf". For after the changed files are written.
  std::set<std::string> stems() const {
    std::set<std::string> all;
    for (const auto& [name, file] : files_) all.insert(file.stem);
    return all;
  }

 private:
  struct File {
    std::string stem;
    bool is_replaceable = true;
  };

  std::map<std::string, File> files_;
  std::map<std::string, int> plain_files_;  // by their stem in lower case, as some file systems compare them
  std::set<std::string> changed_;
};

}  // namespace sgfkit::tools
