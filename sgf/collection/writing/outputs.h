// The one way by which a run writes files.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "sgf/collection/writing/atomic_file.h"
#include "sgf/collection/writing/descriptor.h"

namespace sgfkit::sgf {

/// A file on its way to its name, or for "-" standard output.
class Output {
 public:
  explicit Output(std::string path);

  void write(std::string_view bytes);
  const std::string& path() const { return path_; }

 private:
  friend class Outputs;

  std::string path_;
  std::optional<AtomicFile> file_;
};

/// Why the file of a record must not be replaced by what was made of it; empty if it may.
std::string_view obstacle_to_replacing(const Record& record);

/// Alone decides whether a file may be replaced. It may if it is the one that was read and is still as it was
/// then, or if it is an earlier output of ours; anything else only on request, and an input never. Whatever
/// cannot be written throws WriteError, and the old file stays.
class Outputs {
 public:
  enum class Content : std::uint8_t {
    Page,     ///< Replaces an earlier page, picture or table of ours without being asked.
    Index,    ///< The same for an earlier index.
    Records,  ///< Replaces nothing that differs without --overwrite.
    Copy,     ///< The same, for a copy of some other file of the user's.
  };

  struct Page {
    std::string path;
    std::string bytes;
    Content content = Content::Page;
  };

  /// Gives all that some inputs may lead to.
  using Expand = std::vector<std::string> (*)(std::vector<std::string> inputs);

  Outputs(bool overwrite, Expand expand) : expand_(expand), overwrite_(overwrite) {}

  bool overwrites() const { return overwrite_; }

  /// Adds to what the run reads; an empty name is ignored.
  void add_inputs(const std::vector<std::string>& inputs);

  /// Announces a file, so that the run fails at once where it cannot be written. An empty name is ignored.
  /// Returns false if another output of the run goes there too.
  bool reserve(const std::string& path, Content content = Content::Page);

  /// Announces the folder for copies, and makes it. Where it lies inside an input, it is not read.
  void reserve_folder(const std::string& path);

  /// Announces that the inputs are to be replaced, so that the run notes their states and reads each once.
  void reserve_inputs() { replaces_inputs_ = true; }
  bool replaces_inputs() const { return replaces_inputs_; }

  /// Whether the run meets a file or folder for the first time, by whatever name.
  bool is_first_visit(const std::string& path);

  /// Whether anything has been reserved, so that the run must ask is_own() before it reads a file.
  bool is_writing() const { return !reserved_.empty() || folder_; }

  /// Whether a path in an input folder is this run's own output. From any thread.
  bool is_own(const std::string& path);

  /// Whether is_own() has held back a folder that had files before the run.
  bool hid_earlier_files() const { return hid_earlier_files_; }

  void commit(Output& output, Content content);

  /// Puts it in place of the input that it was made from.
  static void replace_input(Output& output, const Source& input);

  /// Whether a copy may go under a name that it has chosen itself, and so can choose again: if nothing is
  /// there, or the same bytes, or with --overwrite the same game.
  bool is_free_for(const std::string& path, std::string_view game) const;

  /// Writes one game. It replaces a file that still holds only the game whose frame had the hash `read`.
  void write_game(const std::string& path, std::string_view bytes, std::optional<std::uint64_t> read) const;

  /// Writes all the pages or, as far as the system allows, none. Those without a path are left out.
  void write(const std::vector<Page>& pages);

 private:
  void protect_inputs(const std::string& path);
  void protect_other_file(const std::string& path, Content content) const;

  Expand expand_;
  std::vector<std::string> inputs_;
  std::optional<std::vector<FileIdentity>> files_read_;  // listed only when something is to be replaced
  std::set<std::string> reserved_;
  std::optional<FileIdentity> folder_;
  bool folder_had_files_ = false;
  bool overwrite_;
  bool replaces_inputs_ = false;
  std::unordered_set<std::string> visited_;

  std::mutex mutex_;
  std::set<FileIdentity> written_;
  bool hid_earlier_files_ = false;
};

}  // namespace sgfkit::sgf
