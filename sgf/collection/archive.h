// Archives and compressed files, through libarchive.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/collection/stream.h"

struct archive;

namespace sgfkit::sgf {

enum class ContainerKind : std::uint8_t { None, Gzip, Compressed, Tar, Indexed };

/// What a file's first 512 bytes say that it is. Compressed is bzip2, xz or zstd; Indexed is zip, 7z or RAR.
ContainerKind sniff(std::string_view head);

enum class ZipLayout : std::uint8_t {
  Plain,     ///< Or no zip, or one that cannot seek.
  Split,     ///< The file is the last of several parts.
  Appended,  ///< The index at its end is of a zip that begins after other data.
};

ZipLayout zip_layout(const Stream& stream);

/// As a Stream, it gives the bytes of the current member; a Compressed file has just one, and starts there.
class Archive final : public Stream {
 public:
  struct Member {
    std::string name;
    std::optional<std::string> link{};  ///< If it has no bytes of its own, the name that it stands for.
  };

  /// Throws ReadError.
  Archive(std::unique_ptr<Stream> source, ContainerKind container_kind);

  ZipLayout layout() const { return layout_; }

  /// Goes to the next file. Throws ReadError if the rest of the archive is lost.
  std::optional<Member> next();

  std::size_t read(std::span<char> into) override;

 private:
  [[noreturn]] void fail();
  void open_indexed();
  void expect_end();

  std::unique_ptr<Stream> source_;
  std::vector<char> buffer_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::size_t last_block_ = 0;  // how much of the buffer libarchive was last given
  std::int64_t given_ = 0;      // or for an Indexed one, where it reads next
  ZipLayout layout_ = ZipLayout::Plain;
  bool is_single_ = false;
  bool broken_ = false;
};

}  // namespace sgfkit::sgf
