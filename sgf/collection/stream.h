// Bytes from files, pipes and decompressors, behind one interface.
#pragma once

#include <cstdint>

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "sgf/platform/files.h"
#include "sgf/text/text_file.h"

namespace sgfkit::sgf {

/// Input that cannot be read. The walker turns it into a diagnostic.
class ReadError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// From errno: "cannot open: Permission denied".
  static ReadError from_errno(std::string_view action);
};

inline constexpr std::string_view kTrailingData = "other data follows the compressed part, and is not read";

class Stream {
 public:
  virtual ~Stream() = default;

  /// Fills some of `into`. Returns how much; 0 at the end. Throws ReadError.
  virtual std::size_t read(std::span<char> into) = 0;

  /// Of the regular file that holds the same bytes from its start. Empty for any other stream.
  virtual std::optional<std::uint64_t> file_size() const { return std::nullopt; }

  /// As read(), for a stream that has a file_size(). From any thread, and not during read().
  virtual std::size_t read_at(std::uint64_t /*offset*/, std::span<char> /*into*/) const { return 0; }
};

class FileStream final : public Stream {
 public:
  /// Throws ReadError.
  explicit FileStream(const std::string& path) : FileStream(platform::File::open(path), true) {}

  /// Throws ReadError, from errno, unless it is open.
  FileStream(platform::File file, bool is_counted);

  std::size_t read(std::span<char> into) override { return checked(file_.read(into)); }
  std::optional<std::uint64_t> file_size() const override;
  std::size_t read_at(std::uint64_t offset, std::span<char> into) const override {
    return checked(file_.read_at(offset, into));
  }

  /// What all streams of the process that are counted have read so far, to tell how far a run is.
  static std::uint64_t bytes_read();

 private:
  std::size_t checked(std::ptrdiff_t count) const;

  platform::File file_;
  bool is_counted_;
};

/// Opens files by their paths. It keeps the last one's folder open, which spares the system the search for
/// it.
class FileOpener {
 public:
  /// Throws ReadError.
  FileStream open(const std::string& path);

 private:
  std::string folder_name_;
  std::optional<platform::Folder> folder_;
};

/// Lets a reader look at the first bytes before it decides what they are.
class PeekStream final : public Stream {
 public:
  /// Reads up to `count` bytes. An error on the way is kept for the read that gets that far.
  PeekStream(std::unique_ptr<Stream> source, std::size_t count);

  std::string_view head() const { return head_; }

  /// Whether head() is all there is.
  bool is_whole() const { return ended_; }

  std::size_t read(std::span<char> into) override;
  std::optional<std::uint64_t> file_size() const override { return source_->file_size(); }
  std::size_t read_at(std::uint64_t offset, std::span<char> into) const override {
    return source_->read_at(offset, into);
  }

 private:
  std::unique_ptr<Stream> source_;
  std::string head_;
  std::size_t served_ = 0;
  std::string error_;
  bool ended_ = false;
};

/// A whole file, though it stops soon after `most` bytes. Throws ReadError.
std::string read_file(const std::string& path, std::size_t most);

/// The same for the small files that options name. These throw InputError.
std::string read_bytes(const std::string& path, std::size_t most);
inline TextFile read_text_file(const std::string& path, std::size_t largest = TextFile::kLargest) {
  return {path, read_bytes(path, largest), largest};
}

/// Copies a stream into a temporary file, for formats that need read_at(). Throws ReadError.
std::unique_ptr<Stream> spool(Stream& source);

/// Compresses less than 2 GB.
std::string gzip(std::string bytes);

/// Inflates gzip, of one member or several.
std::unique_ptr<Stream> gunzip(std::unique_ptr<Stream> source);

}  // namespace sgfkit::sgf
