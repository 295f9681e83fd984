// An index on disk, mapped into memory.
#pragma once

#include <filesystem>
#include <memory>

#include "sgf/index/block.h"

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
  IndexBlock block(std::size_t number) const { return {bytes_, contents_.blocks[number], stable_hash}; }

  /// Tests every checksum. Throws ReadError.
  void check_blocks() const;

  /// Lets the system take back the memory of a block that has been read.
  void release(std::size_t number) const;

  /// With the place of the block.
  std::string describe_damage(std::size_t block, const DamageError& error) const;

  /// Where a path among its sources now is: they may have been moved or copied together with the index.
  std::filesystem::path locate(const std::string& path) const;

  /// If not, each path still starts from contents().base.
  bool have_sources_moved() const { return !new_home_.empty(); }

 private:
  bool finds_any_file() const;

  std::string path_;
  std::shared_ptr<char> mapping_;
  std::string_view bytes_;
  IndexContents contents_;
  std::filesystem::path new_home_;
};

}  // namespace sgfkit::sgf
