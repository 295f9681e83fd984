#include "sgf/index/blocks/format.h"

#include <fmt/core.h>

#include "libgo/block_search.h"
#include "sgf/record/file_names.h"

namespace sgfkit::sgf {

std::string IndexContents::head() {
  std::string out(kIndexMagic);
  append_number<std::uint32_t>(kIndexVersion, out);
  return out;
}

std::string IndexContents::tail(Checksum checksum) const {
  std::string out;
  const auto append_list = [&](const auto& items, auto append) {
    append_number<std::uint64_t>(items.size(), out);
    for (const auto& item : items) append(item);
  };
  const auto text = [&](const std::string& each) { append_text(each, out); };
  const auto numbers = [&](std::initializer_list<std::uint64_t> all) {
    for (const std::uint64_t each : all) append_number<std::uint64_t>(each, out);
  };
  for (const std::string* each : {&base, &home, &reading, &selection}) text(*each);
  numbers({games, files, has_variations ? 1U : 0U});
  append_list(inputs, text);
  append_list(left_out, text);
  append_list(watched, [&](const SourceStamp& each) {
    text(each.path);
    numbers({each.stamp, each.entries});
  });
  append_list(blocks, [&](const Block& each) {
    numbers({each.offset, each.size, each.checksum, each.games});
  });
  numbers({reader, first_inode, last_change});
  numbers({out.size(), checksum(out)});
  return out;
}

IndexContents IndexContents::read(const ReadAt& index, std::uint64_t size, Checksum checksum) {
  constexpr std::size_t kEnd = 16;
  const auto part = [&](std::uint64_t offset, std::uint64_t count) {
    std::string bytes(static_cast<std::size_t>(std::min(count, size - offset)), '\0');
    index(offset, bytes);
    return bytes;
  };
  const std::string front = part(0, head().size());
  if (!front.starts_with(kIndexMagic)) throw DamageError("it does not begin as an index does");
  if (const auto version =
          ByteReader(std::string_view(front).substr(kIndexMagic.size())).number<std::uint32_t>();
      version != kIndexVersion)
    throw DamageError(
        fmt::format("it has version {}, and this sgfkit reads only version {}", version, kIndexVersion));
  const std::uint64_t end = std::max<std::uint64_t>(size, front.size() + kEnd) - kEnd;
  const std::string last = part(end, kEnd);
  ByteReader numbers(last);
  const auto tail_size = numbers.number<std::uint64_t>();
  const std::string tail = tail_size <= end - front.size() ? part(end - tail_size, tail_size) : "";
  if (tail.size() != tail_size || numbers.number<std::uint64_t>() != checksum(tail))
    throw DamageError("its end is cut off or changed");

  ByteReader in(tail);
  const auto number = [&] { return in.number<std::uint64_t>(); };
  IndexContents contents;
  for (std::string* each : {&contents.base, &contents.home, &contents.reading, &contents.selection})
    *each = in.text();
  contents.games = number();
  contents.files = number();
  contents.has_variations = number() != 0;
  for (auto left = number(); left > 0; --left) contents.inputs.emplace_back(in.text());
  for (auto left = number(); left > 0; --left) contents.left_out.emplace(in.text());
  for (auto left = number(); left > 0; --left)
    contents.watched.push_back({std::string(in.text()), number(), number()});
  for (auto left = number(); left > 0; --left) {
    const Block& block = contents.blocks.emplace_back(
        Block{number(), number(), number(), static_cast<std::uint32_t>(number())});
    if (block.offset > size || block.size > size - block.offset || block.games > go::kGamesInBlock)
      throw DamageError("its list of blocks is wrong");
  }
  for (std::uint64_t* each : {&contents.reader, &contents.first_inode, &contents.last_change})
    *each = in.empty() ? 0 : number();
  return contents;
}

}  // namespace sgfkit::sgf
