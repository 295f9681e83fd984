#include "sgfkit/go/game.h"

#include <algorithm>
#include <cassert>

#include "libgo/lookahead.h"
#include "libgo/require.h"
#include "libgo/rows.h"
#include "libgo/vector_run.h"

namespace sgfkit::go {
namespace {

// Looking through this many positions is quicker than keeping a table of them, since few moves need to look.
constexpr std::size_t kScannedPositions = 512;

constexpr std::uint64_t situation(std::uint64_t hash, Color mover) {
  return hash + static_cast<std::uint64_t>(mover);
}

}  // namespace

Game::Game(Size size, const Rules& rules) { reset(size, rules); }

void Game::reset(Size size, const Rules& rules) {
  board_.reset(size);
  rules_ = rules;
  captures_ = {};
  steps_ = 0;
  removals_ = 0;
  if (history_.empty()) history_.emplace_back();
  changes_.clear();
  std::fill_n(vacated_.begin(), static_cast<std::size_t>(size.height) + 2 * Board::kMargin, Board::Row{});
  if (!late_positions_.empty()) late_positions_ = decltype(late_positions_)();
}

void Game::refuse_step() { throw std::out_of_range("the game has no such step"); }

Verdict Game::play(Move move) {
  require_player(move.color);
  if (!move.is_pass() && !board_.size().contains(move.point)) return Verdict::OffBoard;
  if (!move.is_pass() && board_.at(move.point) != Color::None) return Verdict::Occupied;
  const Verdict verdict = force(move);
  if (!is_legal(verdict)) rewind(steps() - 1);
  return verdict;
}

Verdict Game::force(Move move) {
  require_player(move.color);
  if (!board_.size().contains(move.point)) [[unlikely]] {
    record(move);
    return move.is_pass() ? Verdict::Legal : Verdict::OffBoard;
  }
  const Color before = board_.at(move.point);
  if (before != Color::None) [[unlikely]] {
    board_.edit(std::array{Placement{move.point, Color::None}});
    remember_removal(move.point, before);
  }
  changes_.push_back({move.point, before, move.color});
  const std::size_t first_lifted = changes_.size();
  board_.put_unchecked(move, changes_);

  const Verdict verdict = judge_stone(move, first_lifted);
  record(move);
  return before == Color::None ? verdict : Verdict::Occupied;
}

std::size_t Game::play_stones(std::span<const Move> moves) {
  const std::size_t scanned_steps = kScannedPositions - std::min(steps_ + 1, kScannedPositions);
  std::size_t played = VectorRun::play(*this, moves.first(std::min(moves.size(), scanned_steps)));
  while (played < moves.size()) {
    const std::span<const Move> rest = moves.subspan(played);

    const Board::Lookahead ahead(board_, vacated_, rest);
    if (ahead.reach() == 0) return played;
    for (std::size_t next = 0; next < ahead.reach();) {
      const std::size_t event = ahead.next_event(next);
      if (event > next) put_down(rest.subspan(next, event - next));
      if (event < ahead.reach() && force(rest[event]) != Verdict::Legal) [[unlikely]] {
        rewind(steps() - 1);
        return played + event;
      }
      next = event + 1;
    }
    played += ahead.reach();
  }
  return played;
}

// For stones that are known to lift nothing and to repeat nothing.
void Game::put_down(std::span<const Move> moves) {
  const std::size_t first = steps_ + 1;
  Entry* entry = add_steps(moves.size());
  auto changes_end = static_cast<std::uint32_t>(changes_.size());
  changes_.resize(changes_end + moves.size());
  Change* change = &changes_[changes_end];
  std::uint64_t hash = board_.hash_;
  for (const Move& move : moves) {
    const Point point = move.point;
    const Color color = move.color;
    board_.rows_[Board::row_of(point)].turn(bit(point), Color::None, color);
    hash ^= stone_key(point, color);
    *change++ = {point, Color::None, color};
    *entry++ = {hash, ++changes_end, move};
  }
  board_.hash_ = hash;
  if (steps_ >= kScannedPositions) index_late_positions(first);
}

// For a stone that is on the board, with what it lifted, and not yet in the history. Counts the captures too.
Verdict Game::judge_stone(Move move, std::size_t first_lifted) {
  const std::span<const Change> lifted = std::span(changes_).subspan(first_lifted);
  for (const Change& change : lifted) remember_removal(change.point, change.before);
  const bool suicide = !lifted.empty() && lifted.back().before == move.color;
  captures_[suicide ? opponent(move.color) : move.color] += static_cast<int>(lifted.size());
  if (suicide && !rules_.suicide) return Verdict::Suicide;
  // A lone stone's suicide leaves the board as it was, which only situational superko can allow.
  if (suicide && lifted.size() == 1) {
    const bool is_new = rules_.repetition == Repetition::Situational && !occurred(board_.hash(), move.color);
    return is_new ? Verdict::Legal : Verdict::Suicide;
  }
  // A position can only come back with a stone that has been there before, or with a suicide, which counts as
  // one.
  const bool revisits = (vacated_[Board::row_of(move.point)][move.color] & bit(move.point)) != 0;
  return revisits ? judge_repetition(move.color) : Verdict::Legal;
}

void Game::setup(std::span<const Placement> placements) {
  const Board before = board_;
  board_.edit(placements);
  for (int y = 0; y < board_.size().height; ++y) {
    for (int x = 0; x < board_.size().width; ++x) {
      const Point point(x, y);
      if (before.at(point) == board_.at(point)) continue;
      changes_.push_back({point, before.at(point), board_.at(point)});
      remember_removal(point, before.at(point));
    }
  }
  record({});
}

void Game::rewind(std::size_t count) {
  std::vector<Placement> restored;
  for (; steps() > count; --steps_) {
    const Entry& last = history_[steps_];
    const auto late = late_positions_.find(situation(last.hash, last.move.color));
    if (late != late_positions_.end() && late->second == steps()) late_positions_.erase(late);
    for (; changes_.size() > history_[steps() - 1].changes_end; changes_.pop_back()) {
      const Change& change = changes_.back();
      restored.push_back({change.point, change.before});
      if (last.move.color != Color::None && change.after == Color::None) --captures_[opponent(change.before)];
    }
  }
  if (!restored.empty()) board_.edit(restored);
  assert(board_.hash() == history_[steps_].hash && changes_.size() == history_[steps_].changes_end);
}

Verdict Game::judge_repetition(Color mover) const {
  const std::uint64_t hash = board_.hash();
  const Move previous = history_[steps_].move;
  if (previous.color == opponent(mover) && history_[steps() - 1].hash == hash) return Verdict::Ko;
  if (!occurred(hash, Color::None)) return Verdict::Legal;
  const bool forbidden = rules_.repetition == Repetition::Positional ||
                         (rules_.repetition == Repetition::Situational && occurred(hash, mover));
  return forbidden ? Verdict::Superko : Verdict::Cycle;
}

// Whether the position has stood with the opponent of `mover` to play; with None, whether it has stood at
// all.
bool Game::occurred(std::uint64_t hash, Color mover) const {
  // No position stood before there had been enough changes to put its stones down.
  const std::size_t changed = history_[steps_].changes_end;
  const std::size_t fewest_stones = changed - std::min(changed, 2 * removals_);
  for (std::size_t entry = std::min(steps_ + 1, kScannedPositions);
       entry-- > 0 && history_[entry].changes_end >= fewest_stones;) {
    if (history_[entry].hash != hash) [[likely]]
      continue;
    const bool opponent_went_on =
        entry < steps() && mover != Color::None && move(entry).color == opponent(mover);
    if (mover == Color::None || history_[entry].move.color == mover || opponent_went_on) return true;
  }
  if (late_positions_.empty()) return false;
  const auto after = [&](Color color) { return late_positions_.contains(situation(hash, color)); };
  return after(mover) || (mover == Color::None && (after(Color::Black) || after(Color::White)));
}

// Returns the first of the new entries.
inline Game::Entry* Game::add_steps(std::size_t count) {
  steps_ += count;
  if (steps_ >= history_.size()) [[unlikely]]
    history_.resize(2 * steps_);
  return &history_[steps_ + 1 - count];
}

inline void Game::record(Move move) {
  *add_steps(1) = {board_.hash(), static_cast<std::uint32_t>(changes_.size()), move};
  if (steps_ >= kScannedPositions) index_late_positions(steps_);
}

[[gnu::noinline]] void Game::index_late_positions(std::size_t first) {
  for (std::size_t step = std::max(first, kScannedPositions); step <= steps(); ++step) {
    late_positions_.try_emplace(situation(history_[step].hash, history_[step].move.color), step);
  }
}

inline void Game::remember_removal(Point point, Color color) {
  ++removals_;
  vacated_[Board::row_of(point)][color] |= bit(point);
}

}  // namespace sgfkit::go
