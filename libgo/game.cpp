#include "sgfkit/go/game.h"

#include <algorithm>

#include "libgo/placing.h"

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
  history_.assign(1, Entry{});
  changes_.clear();
  visits_.assign(static_cast<std::size_t>(size.area()), 0);
  if (!late_positions_.empty()) late_positions_ = decltype(late_positions_)();
}

Verdict Game::play(Move move) {
  if (!move.is_pass() && !board_.size().contains(move.point)) return Verdict::OffBoard;
  if (!move.is_pass() && board_.at(move.point) != Color::None) return Verdict::Occupied;
  const Verdict verdict = force(move);
  if (!is_legal(verdict)) rewind(steps() - 1);
  return verdict;
}

Verdict Game::force(Move move) {
  if (!board_.size().contains(move.point)) [[unlikely]] {
    record(move);
    return move.is_pass() ? Verdict::Legal : Verdict::OffBoard;
  }
  const Color before = board_.at(move.point);
  if (before != Color::None) [[unlikely]] {
    board_.edit(std::array{Placement{move.point, Color::None}});
  }
  changes_.push_back({move.point, before, move.color});
  const std::size_t first_lifted = changes_.size();
  board_.put(move, changes_);

  const Verdict verdict = judge_stone(move, first_lifted, mark_visit(move.point, move.color));
  record(move);
  return before == Color::None ? verdict : Verdict::Occupied;
}

std::size_t Game::play_stones(std::span<const Move> moves) {
  const Size size = board_.size();
  std::size_t played = 0;
  for (const Move& move : moves) {
    if (!size.contains(move.point) || board_.at(move.point) != Color::None) break;
    const bool smothers = board_.place(move);
    changes_.push_back({move.point, Color::None, move.color});
    Verdict verdict = Verdict::Legal;
    if (const bool revisits = mark_visit(move.point, move.color); smothers || revisits) [[unlikely]] {
      const std::size_t first_lifted = changes_.size();
      if (smothers) board_.capture_around(board_.index(move.point), changes_);
      verdict = judge_stone(move, first_lifted, revisits);
    }
    record(move);
    if (verdict != Verdict::Legal) [[unlikely]] {
      rewind(steps() - 1);
      break;
    }
    ++played;
  }
  return played;
}

// For a stone that is on the board, with what it lifted, and not yet in the history. Counts the captures too.
Verdict Game::judge_stone(Move move, std::size_t first_lifted, bool revisits) {
  const auto lifted = static_cast<int>(changes_.size() - first_lifted);
  const bool suicide = lifted > 0 && changes_.back().before == move.color;
  captures_[suicide ? opponent(move.color) : move.color] += lifted;
  if (suicide && (lifted == 1 || !rules_.suicide)) return Verdict::Suicide;
  // A position can only come back with a stone that has been there before, or with a suicide.
  return revisits || suicide ? judge_repetition(move.color) : Verdict::Legal;
}

void Game::setup(std::span<const Placement> placements) {
  const Board before = board_;
  board_.edit(placements);
  for (int y = 0; y < board_.size().height; ++y) {
    for (int x = 0; x < board_.size().width; ++x) {
      const Point point(x, y);
      if (before.at(point) == board_.at(point)) continue;
      changes_.push_back({point, before.at(point), board_.at(point)});
      mark_visit(point, board_.at(point));
    }
  }
  record({});
}

void Game::rewind(std::size_t count) {
  std::vector<Placement> restored;
  for (; steps() > count; history_.pop_back()) {
    const Entry& last = history_.back();
    const auto late = late_positions_.find(situation(last.hash, last.move.color));
    if (late != late_positions_.end() && late->second == steps()) late_positions_.erase(late);
    for (; changes_.size() > history_[steps() - 1].changes_end; changes_.pop_back()) {
      const Change& change = changes_.back();
      restored.push_back({change.point, change.before});
      if (last.move.color != Color::None && change.after == Color::None) --captures_[opponent(change.before)];
    }
  }
  if (!restored.empty()) board_.edit(restored);
}

Verdict Game::judge_repetition(Color mover) const {
  const std::uint64_t hash = board_.hash();
  const Move previous = history_.back().move;
  if (previous.color == opponent(mover) && history_[steps() - 1].hash == hash) return Verdict::Ko;
  if (!occurred(hash, Color::None)) return Verdict::Legal;
  const bool forbidden = rules_.repetition == Repetition::Positional ||
                         (rules_.repetition == Repetition::Situational && occurred(hash, mover));
  return forbidden ? Verdict::Superko : Verdict::Cycle;
}

// Whether the position has stood with the opponent of `mover` to play; with None, whether it has stood at
// all.
bool Game::occurred(std::uint64_t hash, Color mover) const {
  const std::span<const Entry> scanned =
      std::span(history_).first(std::min(history_.size(), kScannedPositions));
  const auto is_same = [hash](const Entry& each) { return each.hash == hash; };
  for (auto same = scanned.begin(); (same = std::find_if(same, scanned.end(), is_same)) != scanned.end();
       ++same) {
    const auto entry = static_cast<std::size_t>(same - scanned.begin());
    const bool opponent_went_on =
        entry < steps() && mover != Color::None && move(entry).color == opponent(mover);
    if (mover == Color::None || history_[entry].move.color == mover || opponent_went_on) return true;
  }
  if (late_positions_.empty()) return false;
  const auto after = [&](Color color) { return late_positions_.contains(situation(hash, color)); };
  return after(mover) || (mover == Color::None && (after(Color::Black) || after(Color::White)));
}

inline void Game::record(Move move) {
  history_.push_back({board_.hash(), static_cast<std::uint32_t>(changes_.size()), move});
  if (history_.size() > kScannedPositions) [[unlikely]] {
    late_positions_.try_emplace(situation(board_.hash(), move.color), steps());
  }
}

// Returns whether the colour had stood on the point already.
inline bool Game::mark_visit(Point point, Color color) {
  std::uint8_t& visitors = visits_[point.y * static_cast<std::size_t>(board_.size().width) + point.x];
  const bool again = (visitors & static_cast<std::uint8_t>(color)) != 0;
  visitors |= static_cast<std::uint8_t>(color);
  return again;
}

}  // namespace sgfkit::go
