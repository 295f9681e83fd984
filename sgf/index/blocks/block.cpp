#include "sgf/index/blocks/block.h"

#include <unordered_map>
#include <utility>

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kHeaviestBlock = std::size_t{16} << 20U;
constexpr std::size_t kMostLeftOut = 1000;
constexpr std::size_t kTableSize = std::size_t{kSections} * 16;

std::string pack_column(const std::vector<IndexEntry>& entries, std::size_t column) {
  std::unordered_map<std::string_view, std::size_t> ids(entries.size());
  std::string out;
  std::string ends(4, '\0');
  std::string bytes;
  const std::string* last = nullptr;
  std::size_t id = 0;
  for (const IndexEntry& entry : entries) {
    const std::string& text = entry.texts[column];
    if (last == nullptr || *last != text) {
      const auto [found, is_new] = ids.try_emplace(text, ids.size());
      if (is_new) append_number<std::uint32_t>((bytes += text).size(), ends);
      id = found->second;
    }
    last = &text;
    append_number<std::uint16_t>(id, out);
  }
  append_number<std::uint32_t>(ids.size(), out);
  return out.append(ends).append(bytes);
}

}  // namespace

IndexWriter::IndexWriter(std::function<void(std::string_view)> write, Checksum checksum)
    : write_(std::move(write)), checksum_(checksum), written_(IndexContents::head().size()) {
  write_(IndexContents::head());
}

void IndexWriter::add(IndexEntry entry) {
  contents.games += entry.numbers[kGameNumber] > 0 ? 1U : 0U;
  contents.has_variations |= entry.has_variations;
  contents.left_out.merge(entry.left_out);
  if (contents.left_out.size() > kMostLeftOut) contents.left_out = {"*"};
  weight_ += entry.packed_game.size();
  for (const std::string& text : entry.texts) weight_ += text.size();
  entries_.push_back(std::move(entry));
  if (entries_.size() == go::kGamesInBlock || weight_ > kHeaviestBlock) write_block();
}

void IndexWriter::write_block() {
  std::array<std::string, kSections> sections;
  for (std::size_t column = 0; column < kTextColumns; ++column)
    sections[column] = pack_column(entries_, column);
  std::string& numbers = sections[kNumbersSection];
  for (std::size_t column = 0; column < kGameEnd; ++column) {
    for (const IndexEntry& entry : entries_) append_number<std::uint32_t>(entry.numbers[column], numbers);
  }
  go::GamesByPoint games_by_point;
  for (std::size_t game = 0; const IndexEntry& entry : entries_) {
    append_number<std::uint32_t>((sections[kGamesSection] += entry.packed_game).size(), numbers);
    games_by_point.add(game++, go::PackedGame(entry.packed_game));
  }
  for (const IndexEntry& entry : entries_)
    append_number<std::uint32_t>(checksum_(entry.packed_game), numbers);
  sections[kGamesByPointSection] = games_by_point.bytes();

  std::string table;
  std::uint64_t size = kTableSize;
  for (const std::string& section : sections) {
    append_number<std::uint64_t>(section.size(), table);
    append_number<std::uint64_t>(&section == &sections[kGamesSection] ? 0 : checksum_(section), table);
    size += section.size();
  }
  write_(table);
  for (const std::string& section : sections) write_(section);
  contents.blocks.push_back({std::exchange(written_, written_ + size), size, checksum_(table),
                             static_cast<std::uint32_t>(entries_.size())});
  entries_.clear();
  weight_ = 0;
}

void IndexWriter::finish() {
  if (!entries_.empty()) write_block();
  write_(contents.tail(checksum_));
}

TextColumn::TextColumn(std::string_view bytes, std::size_t games) {
  ByteReader in(bytes);
  ids_ = in.bytes(2 * games).data();
  texts_ = in.number<std::uint32_t>();
  ends_ = in.bytes(4 * (std::uint64_t{texts_} + 1)).data();
  bytes_ = in.rest();
}

void TextColumn::refuse() { throw DamageError("a column points outside itself"); }

IndexBlock::IndexBlock(ReadAt index, const IndexContents::Block& place, Checksum checksum)
    : index_(std::move(index)), checksum_(checksum), games_(place.games) {
  if (place.size < kTableSize) throw DamageError("its table is cut off");
  ByteReader table(load(place.offset, kTableSize));
  if (checksum(table.rest()) != place.checksum) throw DamageError("the checksum of its table is wrong");
  offsets_[0] = place.offset + kTableSize;
  for (std::size_t section = 0; section < kSections; ++section) {
    const auto size = table.number<std::uint64_t>();
    if (size > place.offset + place.size - offsets_[section]) throw DamageError("a section is cut off");
    offsets_[section + 1] = offsets_[section] + size;
    checksums_[section] = table.number<std::uint64_t>();
  }
  if (checked(kNumbersSection).size() != 4 * games_ * kNumbers ||
      offsets_[kGamesByPointSection + 1] - offsets_[kGamesByPointSection] != go::GamesByPoint::kBytes)
    throw DamageError("a section has the wrong size");
}

std::string_view IndexBlock::load(std::uint64_t offset, std::uint64_t size) {
  const auto count = static_cast<std::size_t>(size);
  char* const bytes = loaded_.emplace_back(std::make_unique_for_overwrite<char[]>(count)).get();
  index_(offset, {bytes, count});
  return {bytes, count};
}

std::string_view IndexBlock::checked(Section section) {
  if (is_checked_[section]) return sections_[section];
  sections_[section] = load(offsets_[section], offsets_[section + 1] - offsets_[section]);
  if (section != kGamesSection && checksum_(sections_[section]) != checksums_[section])
    throw DamageError("the checksum of a section is wrong");
  is_checked_[section] = true;
  return sections_[section];
}

std::string_view IndexBlock::load_game(std::size_t game, bool is_one_of_few) {
  const std::size_t begin = game == 0 ? 0 : number(kGameEnd, game - 1);
  const std::size_t end = number(kGameEnd, game);
  if (begin > end || end > offsets_[kGamesSection + 1] - offsets_[kGamesSection])
    throw DamageError("a game's moves lie outside their section");
  const std::string_view bytes = is_one_of_few && !is_checked_[kGamesSection]
                                     ? load(offsets_[kGamesSection] + begin, end - begin)
                                     : checked(kGamesSection).substr(begin, end - begin);
  if (static_cast<std::uint32_t>(checksum_(bytes)) != number(kGameChecksum, game))
    throw DamageError("the checksum of a game's moves is wrong");
  return bytes;
}

std::string_view IndexBlock::packed_game(std::size_t game) { return load_game(game, false); }

void IndexBlock::load_games(const go::GameSet& games, std::span<go::PackedGame> packed_games) {
  constexpr std::size_t kGamesForOneRead = 12;  // that the system copies in the time that a call takes
  std::size_t count = 0;
  go::each_game(games, [&](std::size_t /*game*/) { ++count; });
  const bool are_few = (loaded_.size() + count) * kGamesForOneRead < games_;
  go::each_game(games,
                [&](std::size_t game) { packed_games[game] = go::PackedGame(load_game(game, are_few)); });
}

IndexEntry IndexBlock::entry(std::size_t game) {
  IndexEntry entry;
  for (std::size_t index = 0; index < entry.texts.size(); ++index)
    entry.texts[index] = column(static_cast<Section>(index))[game];
  for (std::size_t index = 0; index < entry.numbers.size(); ++index)
    entry.numbers[index] = number(static_cast<Number>(index), game);
  entry.packed_game = packed_game(game);
  return entry;
}

}  // namespace sgfkit::sgf
