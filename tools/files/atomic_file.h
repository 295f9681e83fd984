#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::tools {

/// A file that appears whole or not at all. Every failure throws WriteError and leaves the old file as it
/// was.
class AtomicFile {
 public:
  /// A symbolic link is followed, and an existing file keeps its permissions.
  explicit AtomicFile(const std::filesystem::path& target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  /// Without commit(), nothing has happened.
  ~AtomicFile();

  void write(std::string_view bytes);

  /// Whether the target holds exactly what has been written.
  bool equals_target();

  void commit();

 private:
  void flush();
  [[noreturn]] void fail() const;

  std::filesystem::path target_;
  std::string draft_;
  std::string shown_;  // the target, for messages
  std::string buffer_;
  int descriptor_ = -1;
};

/// Writes a whole file, unless that would replace one of `inputs`.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                const std::vector<std::string>& inputs);

/// Whether a file exists and is one of `inputs`, or a record in a folder among them.
bool is_input(const std::filesystem::path& file, const std::vector<std::string>& inputs);

}  // namespace sgfkit::tools
