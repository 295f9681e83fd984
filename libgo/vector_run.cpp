#include "libgo/vector_run.h"

#ifdef __x86_64__

#include <algorithm>

#include "libgo/vector_points.h"

namespace sgfkit::go {

// A move looks at the opponent's liberties alone. So a suicide is seen a move late, and is then taken back.
class Game::VectorRun::Player {
 public:
  [[SGFKIT_AVX512]] static std::size_t play(Game& game, std::span<const Move> moves) {
    const std::size_t first = game.steps_;
    Player player(game, moves);
    do {
      player.play_quiet_moves();
    } while (player.play_next_move());
    player.finish();
    return game.steps_ - first;
  }

 private:
  // A stone that is further from a liberty than this, along its chain, gets a closer look.
  static constexpr int kStepsToLiberty = 2;

  struct Side {
    VectorPoints stones;
    VectorPoints vacated;
  };

  [[SGFKIT_AVX512]] Player(Game& game, std::span<const Move> moves)
      : game_(game),
        next_(moves.data()),
        end_(next_ + moves.size()),
        hash_(game.board_.hash_),
        mover_(next_->color) {
    const std::size_t changed = game.changes_.size();
    if (game.history_.size() <= game.steps_ + moves.size())
      game.history_.resize(2 * (game.steps_ + moves.size()));
    // No more can be lifted than are on the board or will be put there.
    game.changes_.resize(changed + 2 * moves.size() +
                         std::min(changed, static_cast<std::size_t>(game.board_.size().area())));
    entry_ = &game.history_[game.steps_];

    empty_ = load(game.board_.rows_, Color::None);
    if (changed == 0 && game.removals_ == 0) return;
    own_ = {load(game.board_.rows_, mover_), load(game.vacated_, mover_)};
    other_ = {load(game.board_.rows_, opponent(mover_)), load(game.vacated_, opponent(mover_))};
  }

  [[SGFKIT_AVX512]] VectorPoints load(const Board::Rows& rows, Color color) const {
    VectorPoints::Words words{};
    const auto height = static_cast<std::size_t>(game_.board_.size().height);
#pragma GCC unroll 19
    for (std::size_t y = 0; y < VectorPoints::kMostLines; ++y)
      VectorPoints::add_row(words, y, y < height ? rows[Board::kMargin + y][color] : 0);
    return VectorPoints(words);
  }

  [[SGFKIT_AVX512]] static void store(const VectorPoints& points, Color color, Board::Rows& rows) {
    const VectorPoints::Words words = points.words();
#pragma GCC unroll 19
    for (std::size_t y = 0; y < VectorPoints::kMostLines; ++y)
      rows[Board::kMargin + y][color] = VectorPoints::row(words, y);
  }

  static bool is_next(Move move, Color color) {
    return move.color == color &&
           Size{VectorPoints::kMostLines, VectorPoints::kMostLines}.contains(move.point);
  }

  [[SGFKIT_AVX512]] static VectorPoints near_liberties(const VectorPoints& stones,
                                                       const VectorPoints& empty) {
    VectorPoints alive = empty.beside(stones);
    for (int step = 1; step < kStepsToLiberty; ++step) alive = alive | alive.beside(stones);
    return alive;
  }

  /// The opponent's chains without a liberty that are on some of the points. `alive` holds at least those
  /// stones that touch an empty point, and none of a chain without a liberty.
  [[SGFKIT_AVX512]] VectorPoints chains_without_liberty(const VectorPoints& points,
                                                        VectorPoints alive) const {
    for (VectorPoints chains = (points & other_.stones) - alive;;) {
      const VectorPoints joined = chains.beside(other_.stones) - chains;
      if (joined.empty()) return chains;
      alive = alive | alive.beside(other_.stones);
      chains = (chains | joined) - alive;
    }
  }

  // Those that plainly lift nothing and repeat nothing. It works on copies, which stay in registers.
  [[SGFKIT_AVX512, gnu::noinline]] void play_quiet_moves() {
    VectorPoints own = own_.stones;
    VectorPoints own_vacated = own_.vacated;
    VectorPoints other = other_.stones;
    VectorPoints other_vacated = other_.vacated;
    Color mover = mover_;
    VectorPoints empty = empty_;
    VectorPoints last = last_;
    std::uint64_t hash = hash_;
    Entry* entry = entry_;
    std::uint32_t changed = entry->changes_end;
    Change* const changes = game_.changes_.data();
    const Move* next = next_;
    for (const Move* const end = end_; next != end && is_next(*next, mover); ++next) {
      const Move move = *next;

      const VectorPoints stone = VectorPoints::at(move.point);
      const VectorPoints left = empty - stone;
      const VectorPoints doubtful = (VectorPoints::around(move.point) & other) | last;
      if (!((doubtful - near_liberties(other, left)) | (stone - (empty - own_vacated))).empty()) break;
      hash ^= stone_key(move.point, move.color);
      changes[changed] = {move.point, Color::None, move.color};
      *++entry = {hash, ++changed, move};
      own = own | stone;
      empty = left;
      last = stone;
      std::swap(own, other);
      std::swap(own_vacated, other_vacated);
      mover = static_cast<Color>(static_cast<unsigned>(mover) ^ 3U);  // opponent(), of a player
    }
    own_ = {own, own_vacated};
    other_ = {other, other_vacated};
    mover_ = mover;
    empty_ = empty;
    last_ = last;
    hash_ = hash;
    entry_ = entry;
    next_ = next;
  }

  // Returns whether the run goes on.
  [[SGFKIT_AVX512]] bool play_next_move() {
    if (next_ == end_ || !is_next(*next_, mover_)) return false;
    const Move move = *next_++;
    const VectorPoints stone = VectorPoints::at(move.point);
    if ((stone & empty_).empty()) return false;
    const VectorPoints alive = near_liberties(other_.stones, empty_ - stone);
    const VectorPoints near = VectorPoints::around(move.point);
    const VectorPoints taken = chains_without_liberty(near | last_, alive);
    if (!(last_ & taken).empty() && (chains_without_liberty(last_, alive) & near).empty()) return false;

    Change* const change = &game_.changes_[entry_->changes_end];
    *change = {move.point, Color::None, move.color};
    const std::span lifted(change + 1, taken.list(opponent(mover_), change + 1));
    sort_lifted(lifted);
    hash_ ^= stone_key(move.point, move.color);
    for (const Change& each : lifted) hash_ ^= stone_key(each.point, each.before);
    game_.removals_ += lifted.size();
    game_.captures_[move.color] += static_cast<int>(lifted.size());
    if (!(stone & own_.vacated).empty()) {
      note_position();
      repeats_ = game_.judge_repetition(move.color) != Verdict::Legal;
    }
    entry_[1] = {hash_, entry_->changes_end + 1 + static_cast<std::uint32_t>(lifted.size()), move};
    ++entry_;

    own_.stones = own_.stones | stone;
    other_.stones = other_.stones - taken;
    other_.vacated = other_.vacated | taken;
    empty_ = (empty_ - stone) | taken;
    last_ = stone;
    std::swap(own_, other_);
    mover_ = opponent(mover_);
    return !repeats_;
  }

  void note_position() {
    game_.steps_ = static_cast<std::size_t>(entry_ - game_.history_.data());
    game_.board_.hash_ = hash_;
  }

  [[SGFKIT_AVX512]] void finish() {
    note_position();
    game_.changes_.resize(entry_->changes_end);
    store(empty_, Color::None, game_.board_.rows_);
    store(own_.stones, mover_, game_.board_.rows_);
    store(own_.vacated, mover_, game_.vacated_);
    store(other_.stones, opponent(mover_), game_.board_.rows_);
    store(other_.vacated, opponent(mover_), game_.vacated_);
    if (repeats_ || !chains_without_liberty(last_, empty_.beside(other_.stones)).empty())
      game_.rewind(game_.steps_ - 1);
  }

  Side own_{};  // who moves next
  Side other_{};
  VectorPoints empty_;
  VectorPoints last_;  // the stone of the run's last move
  Game& game_;
  const Move* next_;
  const Move* end_;
  std::uint64_t hash_;
  Color mover_;
  Entry* entry_ = nullptr;  // of the last step
  bool repeats_ = false;    // the last move has brought back a position
};

std::size_t Game::VectorRun::play(Game& game, std::span<const Move> moves) {
  static const bool has_avx512 =
      __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const Size size = game.board_.size();
  const bool fits = std::max(size.width, size.height) <= VectorPoints::kMostLines;
  return has_avx512 && fits && !moves.empty() && is_player(moves.front().color) ? Player::play(game, moves)
                                                                                : 0;
}

}  // namespace sgfkit::go

#else

std::size_t sgfkit::go::Game::VectorRun::play(Game& /*game*/, std::span<const Move> /*moves*/) { return 0; }

#endif
