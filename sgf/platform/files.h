// The system's files and folders. Paths are UTF-8, with / between their parts on every system. Whatever fails
// sets errno.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sgfkit::platform {

enum class FileType : std::uint8_t { Regular, Folder, Other };

/// Since 1970.
struct FileTime {
  std::int64_t seconds = 0;
  std::int64_t nanoseconds = 0;

  std::uint64_t in_nanoseconds() const {
    return static_cast<std::uint64_t>(seconds) * 1'000'000'000U + static_cast<std::uint64_t>(nanoseconds);
  }
};

struct FileStatus {
  FileType type = FileType::Other;
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  FileTime modified{};
  FileTime changed{};  ///< When the system last noted any change, also one that sets `modified` back.
};

/// Follows links. errno is ENOTDIR for a path that leads through a file.
std::optional<FileStatus> status_of(const std::string& path);

inline bool exists(const std::string& path) { return status_of(path).has_value(); }
inline bool is_folder(const std::string& path) {
  return status_of(path).value_or(FileStatus()).type == FileType::Folder;
}
inline bool is_regular_file(const std::string& path) {
  return status_of(path).value_or(FileStatus()).type == FileType::Regular;
}

/// Whether or not it leads anywhere.
bool is_link(const std::string& path);

enum class StandardStream : std::uint8_t { Input, Output, Error };

/// An open file, pipe or terminal, which no child process inherits. It is false if it could not be opened.
class File {
 public:
  File() = default;
  File(File&& other) noexcept : handle_(std::exchange(other.handle_, kClosed)), is_owned_(other.is_owned_) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(is_owned_, other.is_owned_);
    return *this;
  }
  ~File() { close(); }

  /// For reading. Others may meanwhile write, rename and replace the file.
  static File open(const std::string& path);

  /// For writing, unless the name is taken. If it is to replace a file, it is no easier to read than that
  /// one.
  static File create(const std::string& path, const std::string& to_replace);

  /// For writing at its end. It is made if it is missing.
  static File append(const std::string& path);

  /// For reading and writing. It is in the system's folder for such files, and goes when it is closed.
  static File temporary();

  /// It stays open after this object. Bytes pass through it as they are.
  static File standard(StandardStream stream);

  explicit operator bool() const { return handle_ != kClosed; }

  /// Each returns how many bytes it has moved, which for reading is 0 at the end, or else -1. errno is EPIPE
  /// if nobody reads a pipe any more. read_at() is for regular files. Several threads may call it at once,
  /// though not while another calls read() or write().
  std::ptrdiff_t read(std::span<char> into) const;
  std::ptrdiff_t write(std::string_view bytes) const;
  std::ptrdiff_t read_at(std::uint64_t offset, std::span<char> into) const;

  bool write_all(std::string_view bytes) const {
    for (std::ptrdiff_t count = 0; !bytes.empty(); bytes.remove_prefix(static_cast<std::size_t>(count))) {
      count = write(bytes);
      if (count < 0) return false;
    }
    return true;
  }

  std::optional<FileStatus> status() const;

  /// Gives it the permissions of another file and, as far as we may, the owner. Then waits until it is on the
  /// disk.
  bool prepare_to_replace(const std::string& path) const;

  bool close();

 private:
  friend class Folder;
  friend class ReplacementLock;

  static constexpr std::intptr_t kClosed = -1;

  explicit File(std::intptr_t handle, bool is_owned = true) : handle_(handle), is_owned_(is_owned) {}

  std::intptr_t handle_ = kClosed;
  bool is_owned_ = true;
};

/// An open folder, in which the system finds a name sooner than by a whole path.
class Folder {
 public:
  struct Entry {
    std::string name;
    std::optional<FileType> type;  ///< Empty for a link, and wherever the system does not say.
  };

  static std::optional<Folder> open(const std::string& path);

  /// Without . and .., in any order.
  std::optional<std::vector<Entry>> list() const;

  std::optional<FileStatus> status() const { return status_of("."); }
  std::optional<FileStatus> status_of(const char* name) const;
  File open_file(const char* name) const;

 private:
  File file_;
  std::string path_;
};

/// Keeps other runs from replacing a file between our look at it and our rename. Each holds the lock for a
/// moment, so one that lasts is some other program's, and is not waited for.
class ReplacementLock {
 public:
  explicit ReplacementLock(const std::string& path);
  ReplacementLock(const ReplacementLock&) = delete;
  ReplacementLock& operator=(const ReplacementLock&) = delete;
  ~ReplacementLock();

 private:
  static constexpr int kMostMilliseconds = 2000;

  File held_;
};

/// In one step, so that `to` is always the old file or the new one.
bool rename_over(const std::string& from, const std::string& to);

/// Fails with EEXIST if the name is taken. The file never has two names, whenever the process is stopped.
bool rename_to_free_name(const std::string& from, const std::string& to);

bool remove_file(const std::string& path);
bool make_folder(const std::string& path);

/// Absolute and without links, for a file that exists.
std::optional<std::string> real_path(const std::string& path);

/// Empty if it has been removed.
std::string current_folder();
bool change_folder(const std::string& path);

}  // namespace sgfkit::platform
