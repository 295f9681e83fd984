#pragma once

#include <string>
#include <string_view>

#include "sgf/collection/identity.h"

namespace sgfkit::sgf {

/// A file that appears whole or not at all. Every failure throws WriteError and leaves the old file as it
/// was. Outputs decides what it may replace.
class AtomicFile {
 public:
  /// A symbolic link is followed, and an existing file keeps its permissions.
  explicit AtomicFile(const std::string& target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  /// Without commit(), nothing has happened.
  ~AtomicFile();

  void write(std::string_view bytes);

  /// Whether the target holds exactly what has been written.
  bool equals_target();

  /// Hands all that has been written to the system, so that a full disk shows now.
  void flush();

  /// What the target will be, once committed.
  FileIdentity identity() const;

  /// Fails unless the target is still as `replaced` says or, without that, still does not exist.
  void commit(const std::optional<FileState>& replaced);

 private:
  [[noreturn]] void fail() const;

  std::string target_;
  std::string draft_;
  std::string shown_;  // the target, for messages
  std::string buffer_;
  platform::File file_;
};

/// Renames a file, unless the new name is taken: then it returns false. Throws WriteError.
bool move_file(const std::string& from, const std::string& to);

/// Whether a name is that of a draft, this run's or another's.
bool is_draft(std::string_view path);

}  // namespace sgfkit::sgf
