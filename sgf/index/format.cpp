#include "sgf/index/format.h"

#include <fmt/core.h>

#include "libgo/sieve.h"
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
  append_list(watched, [&](const Watched& each) {
    text(each.path);
    numbers({each.stamp, each.entries});
  });
  append_list(blocks, [&](const Block& each) {
    numbers({each.offset, each.size, each.checksum, each.games});
  });
  numbers({out.size(), checksum(out)});
  return out;
}

IndexContents IndexContents::read(std::string_view index, Checksum checksum) {
  constexpr std::size_t kEnd = 16;
  if (!index.starts_with(kIndexMagic)) throw DamageError("it does not begin as an index does");
  ByteReader front(index.substr(kIndexMagic.size()));
  if (const auto version = front.number<std::uint32_t>(); version != kIndexVersion)
    throw DamageError(
        fmt::format("it has version {}, and this sgfkit reads only version {}", version, kIndexVersion));
  const std::size_t room = front.rest().size() - std::min(front.rest().size(), kEnd);
  ByteReader end(front.rest().substr(room));
  const auto size = end.number<std::uint64_t>();
  if (size > room || end.number<std::uint64_t>() != checksum(front.rest().substr(room - size, size)))
    throw DamageError("its end is cut off or changed");

  ByteReader in(front.rest().substr(room - size, size));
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
    if (block.offset > index.size() || block.size > index.size() - block.offset ||
        block.games > go::kSievedGames)
      throw DamageError("its list of blocks is wrong");
  }
  return contents;
}

}  // namespace sgfkit::sgf
