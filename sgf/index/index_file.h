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

  /// Where the paths of its sources now start: it may have been moved together with them, or without.
  std::filesystem::path base() const;

 private:
  std::string path_;
  std::shared_ptr<char> mapping_;
  std::string_view bytes_;
  IndexContents contents_;
};

}  // namespace sgfkit::sgf
