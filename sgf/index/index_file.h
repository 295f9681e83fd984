// An index on disk. It is read and not mapped, since a mapped file that shrinks would end the process.
#pragma once

#include <memory>

#include "sgf/index/blocks/block.h"

namespace sgfkit::sgf {

/// By its extension.
bool is_index(std::string_view path);

class IndexFile {
 public:
  /// Throws ReadError.
  explicit IndexFile(std::string path);

  const std::string& path() const { return path_; }
  const IndexContents& contents() const { return contents_; }

  /// Throws DamageError.
  IndexBlock block(std::size_t number) const { return {read_, contents_.blocks[number], stable_hash}; }

  /// Tests every checksum. Throws ReadError.
  void check_blocks() const;

  /// Whether it has been written to since it was opened.
  bool is_overwritten() const;

  /// With the place of the block.
  std::string describe_damage(std::size_t block, const DamageError& error) const;

  /// Where a path among its sources now is: they may have been moved or copied together with the index.
  std::string locate(const std::string& path) const;

  /// If not, each path still starts from contents().base.
  bool have_sources_moved() const { return !new_home_.empty(); }

 private:
  bool finds_any_file() const;

  std::string path_;
  std::optional<FileState> state_;
  ReadAt read_;
  IndexContents contents_;
  std::string new_home_;
};

}  // namespace sgfkit::sgf
