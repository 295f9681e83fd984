// The games that the explorer searches. Records and indexes alike are kept as blocks of an index.
#pragma once

#include <deque>

#include "sgf/analysis/players/name_numbers.h"
#include "sgf/index/blocks/block.h"
#include "tools/web/desk/loaded_games.h"

namespace sgfkit::web {

class GameBase {
 public:
  /// A game that can be played, with what every search asks of it.
  struct Game {
    std::uint32_t block = 0;
    std::uint32_t row = 0;
    go::PerColor<std::uint32_t> players;  ///< In names().
    go::Size size;
    Date date;  ///< The year is 0 if it is unknown.
    std::optional<Result> result;
    std::uint32_t key = 0;              ///< Made of its moves and names, so that a link outlasts its number.
    const OwnedFrame* frame = nullptr;  ///< Null if it came from an index.
  };

  struct Block {
    IndexBlock columns;
    std::size_t first_game = 0;
    std::size_t end_game = 0;
  };

  struct Problem {
    std::string name;
    std::string cause;
  };

  /// Takes a file of records, or an index, for work() to read. Throws Refusal, and then keeps nothing of it.
  void add(std::string name, std::string_view bytes);

  /// Reads up to one block of what was added. Returns what could not be read.
  std::vector<Problem> work();

  std::size_t waiting() const { return frames_.size() - frames_read_ + games_in_indexes_; }

  /// Forgets what is waiting.
  void stop();

  const std::vector<Game>& games() const { return games_; }
  std::deque<Block>& blocks() { return blocks_; }
  const NameNumbers& names() const { return names_; }

  std::string_view text(const Game& game, Section column) {
    return blocks_[game.block].columns.column(column)[game.row];
  }
  go::PackedGame moves(const Game& game) {
    return go::PackedGame(blocks_[game.block].columns.packed_game(game.row));
  }

  /// In UTF-8. From an index, it has the first node's short values and the main line.
  std::string sgf_of(const Game& game);

 private:
  struct WaitingBlock {
    std::string index_name;
    ReadAt index;
    IndexContents::Block place;
  };

  void add_index(const std::string& name, std::string_view bytes);
  void take_block(const WaitingBlock& waiting, std::optional<std::size_t> first_frame,
                  std::vector<Problem>& problems);
  void require_room(std::size_t games, std::size_t bytes) const;

  std::deque<Source> sources_;
  std::deque<OwnedFrame> frames_;
  std::size_t frames_read_ = 0;
  std::deque<WaitingBlock> waiting_blocks_;
  std::size_t games_in_indexes_ = 0;  // that wait
  std::size_t bytes_ = 0;
  std::deque<Block> blocks_;
  std::vector<Game> games_;
  NameNumbers names_;
};

}  // namespace sgfkit::web
