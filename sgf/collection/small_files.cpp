#include "sgf/collection/small_files.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kBytesAtATime = std::size_t{64} << 10U;

// A regular file gives less than is asked for only at its end, or on some network file systems at the end
// of a block.
std::string_view read_regular_file(FileStream file, std::span<char> into) {
  constexpr std::size_t kSmallestBlock = 512;
  for (std::size_t filled = 0;;) {
    const std::size_t count = file.read(into.subspan(filled));
    filled += count;
    if (count == 0 || filled % kSmallestBlock != 0 || filled == into.size()) return {into.data(), filled};
  }
}

}  // namespace

std::span<const SmallFiles::File> SmallFiles::load(std::span<const Batch::Item> items, std::size_t largest) {
  buffer_.resize(kBytesAtATime + largest + 1);
  files_.clear();
  std::size_t filled = 0;
  for (const Batch::Item& item : items) {
    if (item.kind != Batch::Item::Kind::Path) break;
    File& file = files_.emplace_back();
    try {
      file.bytes =
          read_regular_file(opener_.open(item.source->name), std::span(buffer_).subspan(filled, largest + 1));
    } catch (const ReadError& error) {
      file.failure =
          std::make_unique<Diagnostic>(Diagnostic{Code::Unreadable, Severity::Error, error.what()});
    }
    filled += file.bytes.size();
    if (filled > kBytesAtATime || file.bytes.size() > largest) break;
  }
  return files_;
}

}  // namespace sgfkit::sgf
