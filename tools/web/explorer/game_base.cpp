#include "tools/web/explorer/game_base.h"

#include <fmt/core.h>

#include "sgf/analysis/publishing/public_record.h"
#include "sgf/document/coordinates.h"
#include "sgf/index/blocks/block_reader.h"
#include "sgf/record/file_names.h"
#include "sgf/record/repair.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"

namespace sgfkit::web {
namespace {

// Keeps the bytes for as long as a copy of it lives. A block copies what it reads.
ReadAt reader_of(std::string bytes) {
  return [kept = std::make_shared<const std::string>(std::move(bytes))](std::uint64_t offset,
                                                                        std::span<char> into) {
    if (offset > kept->size() || into.size() > kept->size() - offset) throw DamageError("it is cut off");
    kept->copy(into.data(), into.size(), static_cast<std::size_t>(offset));
  };
}

std::string main_line_as_sgf(const go::PackedGame& moves) {
  std::string text;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const go::PackedGame::Word word = moves[index];
    if (word.is_move()) text += fmt::format(";{}[{}]", to_sgf(word.color()), to_sgf(word.point()));
    if (word.kind() != go::PackedGame::kSetup) continue;
    std::map<std::string, std::string> setup;
    for (; index + 1 < moves.size() && !moves[index + 1].begins_step(); ++index) {
      const go::PackedGame::Word change = moves[index + 1];
      const bool is_replaced = index + 2 < moves.size() && !moves[index + 2].begins_step() &&
                               moves[index + 2].point() == change.point();
      if (!is_replaced)
        setup[change.puts_stone() ? std::string(to_sgf(change.color())) : "E"] +=
            '[' + to_sgf(change.point()) + ']';
    }
    if (!text.empty()) text += ';';
    for (const auto& [color, points] : setup) text.append("A").append(color).append(points);
  }
  return text;
}

}  // namespace

void GameBase::require_room(std::size_t games, std::size_t bytes) const {
  if (games_.size() + waiting() + games > kMostExploredGames || bytes_ + bytes > kMostExploredBytes) {
    throw Refusal(fmt::format("the page takes up to {} and {} MB; the command line takes any number",
                              counted(kMostExploredGames, "game"), kMostExploredBytes >> 20U));
  }
}

void GameBase::add(std::string name, std::string_view bytes) {
  require_room(0, bytes.size());
  if (bytes.starts_with(kIndexMagic)) return add_index(name, bytes);
  const std::size_t before = frames_.size();
  try {
    for_each_frame(sources_.emplace_back(Source{std::move(name)}), bytes, [&](const Frame& frame) {
      require_room(1, 0);
      frames_.emplace_back(frame);
    });
  } catch (const Refusal&) {
    while (frames_.size() > before) frames_.pop_back();
    throw;
  }
  bytes_ += bytes.size();
}

void GameBase::add_index(const std::string& name, std::string_view bytes) {
  const ReadAt index = reader_of(std::string(bytes));
  IndexContents contents;
  try {
    contents = IndexContents::read(index, bytes.size(), stable_hash);
  } catch (const DamageError& error) {
    throw Refusal(fmt::format("the index cannot be used: {}; make it again", error.what()));
  }
  std::size_t games = 0;
  for (const IndexContents::Block& place : contents.blocks) games += place.games;
  require_room(games, 0);
  for (const IndexContents::Block& place : contents.blocks) waiting_blocks_.push_back({name, index, place});
  games_in_indexes_ += games;
  bytes_ += bytes.size();
}

std::vector<GameBase::Problem> GameBase::work() {
  std::vector<Problem> problems;
  if (!waiting_blocks_.empty()) {
    const WaitingBlock next = std::move(waiting_blocks_.front());
    waiting_blocks_.pop_front();
    games_in_indexes_ -= next.place.games;
    take_block(next, std::nullopt, problems);
    return problems;
  }
  std::string bytes;
  IndexWriter writer([&](std::string_view part) { bytes += part; });
  const std::size_t first = frames_read_;
  Record record;
  while (frames_read_ < frames_.size() && writer.contents.blocks.empty()) {
    frames_[frames_read_++].read({}, record);
    writer.add(IndexEntry(record));
  }
  writer.finish();
  if (frames_read_ > first)
    take_block({"", reader_of(std::move(bytes)), writer.contents.blocks.front()}, first, problems);
  return problems;
}

// All that is ever asked of the block is read now, so that no later call meets damage.
void GameBase::take_block(const WaitingBlock& waiting, std::optional<std::size_t> first_frame,
                          std::vector<Problem>& problems) {
  const std::size_t before = games_.size();
  try {
    const auto index = std::make_shared<ReadAt>(waiting.index);
    IndexBlock block([index](std::uint64_t offset, std::span<char> into) { (*index)(offset, into); },
                     waiting.place, stable_hash);
    block.games_by_point();
    for (std::size_t column = 0; column < kTextColumns; ++column) block.column(static_cast<Section>(column));
    Record game;
    std::uint32_t row = 0;
    read_block(block, {}, game, [&](const Record& record) {
      if (const Diagnostic* const loss = record.left_out())
        problems.push_back({label(GameName(record)), printable(loss->message)});
      const std::string_view moves = block.packed_game(row);
      if (record.playable) {
        const go::PerColor<std::string> players{Aliases().person(record, go::Color::Black),
                                                Aliases().person(record, go::Color::White)};
        games_.push_back({static_cast<std::uint32_t>(blocks_.size()),
                          row,
                          {names_.add(players.black), names_.add(players.white)},
                          record.info.size,
                          record.info.date.value_or(Date()),
                          record.info.result,
                          static_cast<std::uint32_t>(stable_hash(moves) +
                                                     stable_hash(players.black + '\n' + players.white)),
                          first_frame ? &frames_[*first_frame + row] : nullptr});
      }
      ++row;
    });
    *index = reader_of("");
    if (games_.size() > before) blocks_.push_back({std::move(block), before, games_.size()});
  } catch (const DamageError& error) {
    games_.resize(before);
    problems.push_back(
        {waiting.index_name,
         fmt::format("{} are lost, since the index is damaged at byte {}: {}; make it again",
                     counted(waiting.place.games, "game"), waiting.place.offset, error.what())});
  }
}

void GameBase::stop() {
  while (frames_.size() > frames_read_) frames_.pop_back();
  waiting_blocks_.clear();
  games_in_indexes_ = 0;
}

std::string GameBase::sgf_of(const Game& game) {
  if (game.frame != nullptr) {
    Record record;
    const ReadOptions options{.repairs = true};
    game.frame->read(options, record);
    return repair_record(record, options, {}).text;
  }
  syntax::Tree tree;
  unpack_properties(text(game, kPropertiesColumn), tree);
  std::string sgf = "(;CA[UTF-8]";
  syntax::Key last = 0;
  for (const syntax::Value& value : tree.values_of(0)) {
    if (value.key == syntax::kLongName || value.key == syntax::key("CA")) continue;
    if (std::exchange(last, value.key) != value.key) sgf += syntax::key_name(value.key);
    sgf.append("[").append(syntax::escape_bare_brackets(tree.raw(value.span))) += ']';
  }
  return sgf + main_line_as_sgf(moves(game)) + ")\n";
}

}  // namespace sgfkit::web
