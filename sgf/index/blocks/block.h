// Up to 1,024 games of an index, by column.
#pragma once

#include <memory>

#include "libgo/block_search.h"
#include "sgf/index/blocks/entry.h"

namespace sgfkit::sgf {

/// Takes games, and hands the bytes of an index to `write`.
class IndexWriter {
 public:
  explicit IndexWriter(std::function<void(std::string_view bytes)> write, Checksum checksum = stable_hash);

  void add(IndexEntry entry);

  /// Writes the last block and the contents.
  void finish();

  IndexContents contents;  ///< Its blocks, and what the entries say about themselves, are kept up to date.

 private:
  void write_block();

  std::function<void(std::string_view)> write_;
  Checksum checksum_;
  std::vector<IndexEntry> entries_;
  std::size_t weight_ = 0;  // of those, in bytes
  std::uint64_t written_ = 0;
};

/// Each different text is stored once, and each game has the number of its own.
class TextColumn {
 public:
  TextColumn() = default;

  /// Throws DamageError.
  TextColumn(std::string_view bytes, std::size_t games);

  std::size_t texts() const { return texts_; }
  std::size_t id(std::size_t game) const {
    const std::size_t found = load_number<std::uint16_t>(ids_ + 2 * game);
    if (found >= texts_) refuse();
    return found;
  }
  std::string_view text(std::size_t id) const {
    const std::size_t begin = load_number<std::uint32_t>(ends_ + 4 * id);
    const std::size_t end = load_number<std::uint32_t>(ends_ + 4 * id + 4);
    if (begin > end || end > bytes_.size()) refuse();
    return {bytes_.data() + begin, end - begin};
  }
  std::string_view operator[](std::size_t game) const { return text(id(game)); }

 private:
  [[noreturn]] static void refuse();

  const char* ids_ = nullptr;
  const char* ends_ = nullptr;  // begin with a 0
  std::size_t texts_ = 0;
  std::string_view bytes_;
};

/// Reads and checks each section when it is first asked for. Every function throws DamageError.
class IndexBlock {
 public:
  IndexBlock(ReadAt index, const IndexContents::Block& place, Checksum checksum);

  std::size_t games() const { return games_; }
  const TextColumn& column(Section section) {
    if (!is_checked_[section]) columns_[section] = TextColumn(checked(section), games_);
    return columns_[section];
  }
  std::uint32_t number(Number column, std::size_t game) const {
    return load_number<std::uint32_t>(sections_[kNumbersSection].data() + 4 * (column * games_ + game));
  }
  std::string_view games_by_point() { return checked(kGamesByPointSection); }
  std::string_view packed_game(std::size_t game);

  /// They last as long as the block.
  void load_games(const go::GameSet& games, std::span<go::PackedGame> packed_games);

  IndexEntry entry(std::size_t game);

 private:
  std::string_view checked(Section section);
  std::string_view load(std::uint64_t offset, std::uint64_t size);
  std::string_view load_game(std::size_t game, bool is_one_of_few);

  ReadAt index_;
  std::vector<std::unique_ptr<char[]>> loaded_;
  std::array<std::uint64_t, kSections + 1> offsets_{};
  Checksum checksum_;
  std::size_t games_;
  std::array<std::string_view, kSections> sections_;
  std::array<std::uint64_t, kSections> checksums_{};
  std::array<bool, kSections> is_checked_{};
  std::array<TextColumn, kTextColumns> columns_;
};

}  // namespace sgfkit::sgf
