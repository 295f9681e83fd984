// The one way by which a run writes files.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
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

/// Holds every output to one rule: it never replaces a file that the run reads, by any name, and it replaces
/// a game record only on request. Whatever cannot be written throws WriteError, and the old file stays.
class Outputs {
 public:
  enum class Content : std::uint8_t {
    Page,     ///< Replaces an earlier page without being asked.
    Index,    ///< The same for an earlier index.
    Records,  ///< Replaces nothing that differs without --overwrite.
    InPlace,  ///< Replaces the input that it was made from.
  };

  struct Page {
    std::string path;
    std::string bytes;
  };

  /// Gives all that some inputs may lead to.
  using Expand = std::vector<std::string> (*)(std::vector<std::string> inputs);

  Outputs(bool overwrite, Expand expand) : expand_(expand), overwrite_(overwrite) {}

  bool overwrites() const { return overwrite_; }

  /// Adds to what the run reads; an empty name is ignored. All must be known before anything is reserved.
  void add_inputs(const std::vector<std::string>& inputs);

  /// Announces a file, so that the run fails at once where it cannot be written. An empty name is ignored.
  /// Returns false if another output of the run goes there too.
  bool reserve(const std::string& path, Content content = Content::Page);

  /// Announces the folder for copies, and makes it. Where it lies inside an input, it is not read.
  void reserve_folder(const std::string& path);

  /// Whether standard output has been reserved.
  bool takes_stdout() const { return reserved_.contains("-"); }

  /// Whether anything has, so that the run must ask is_own() before it reads a file.
  bool is_writing() const { return !reserved_.empty() || folder_; }

  /// Whether a path in an input folder is this run's own output. From any thread.
  bool is_own(const std::string& path);

  /// Whether is_own() has held back a folder that had files before the run.
  bool hid_earlier_files() const { return hid_earlier_files_; }

  void commit(Output& output, Content content);

  /// Writes all the pages or, as far as the system allows, none. Those without a path are left out.
  void write(const std::vector<Page>& pages);

 private:
  void protect(const std::string& path, Content content);

  Expand expand_;
  std::vector<std::string> inputs_;
  std::optional<std::vector<FileIdentity>> files_read_;  // listed only when something is to be replaced
  std::set<std::string> reserved_;
  std::optional<FileIdentity> folder_;
  bool folder_had_files_ = false;
  bool overwrite_;

  std::mutex mutex_;
  std::set<FileIdentity> written_;
  bool hid_earlier_files_ = false;
};

}  // namespace sgfkit::sgf
