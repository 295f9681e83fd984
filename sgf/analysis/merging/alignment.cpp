#include "sgf/analysis/merging/alignment.h"

#include <algorithm>

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostMovesOutOfOrder = 30;

go::Game game_after_moves(const MainLine& line, std::size_t moves, const go::Rules& rules = {}) {
  go::Game game = game_from(line.start.size(), stones_of(line.start), rules);
  for (const go::Move move : std::span(line.moves).first(moves)) game.force(move);
  return game;
}

std::vector<std::uint64_t> positions_of(const MainLine& line) {
  go::Game game = game_after_moves(line, 0);
  std::vector<std::uint64_t> positions{game.board().hash()};
  for (const go::Move move : line.moves) {
    game.force(move);
    positions.push_back(game.board().hash());
  }
  return positions;
}

}  // namespace

Alignment::Alignment(const MainLine& own, const MainLine& copy, const std::vector<int>& partners)
    : own_(own),
      copy_(copy),
      partners_{0},
      own_positions_(positions_of(own)),
      copy_positions_(positions_of(copy)) {
  for (const int number : partners)
    partners_.push_back(number > 0 ? std::optional(static_cast<std::size_t>(number)) : std::nullopt);
  pair_mistyped_moves();
}

// One stone on another point, between moves that both records have, is the same move.
void Alignment::pair_mistyped_moves() {
  for (std::size_t number = 1; number <= copy_.moves.size(); ++number) {
    const std::optional<std::size_t> before = partners_[number - 1];
    const std::optional<std::size_t> after =
        number < copy_.moves.size() ? partners_[number + 1] : own_.moves.size() + 1;
    if (partners_[number] || !before || after != *before + 2) continue;
    const go::Move own = own_.moves[*before];
    const go::Move other = copy_.moves[number - 1];
    if (own.color == other.color && !own.is_pass() && !other.is_pass()) partners_[number] = *before + 1;
  }
}

void Alignment::pair_rest(std::size_t after) {
  for (std::size_t number = after + 1; number <= copy_.moves.size(); ++number)
    partners_[number] = own_.moves.size() - (copy_.moves.size() - number);
  own_positions_ = positions_of(own_);
}

bool Alignment::has_same_position(std::size_t number) const {
  const std::optional<std::size_t> own = partners_[number];
  return own && own_positions_[*own] == copy_positions_[number];
}

std::optional<std::size_t> Alignment::last_in_common(std::size_t number) const {
  for (std::size_t back = 0; back <= std::min(number, kMostMovesOutOfOrder); ++back) {
    if (has_same_position(number - back)) return number - back;
  }
  return std::nullopt;
}

std::size_t Alignment::branch_point(std::size_t first, std::size_t last) const {
  if (const std::optional<std::size_t> common = last_in_common(first - 1)) return *common;
  std::size_t from = first - 1;
  if (is_legal_after(from, last)) return from;
  while (from > 0 && !has_same_position(from)) --from;
  return from;
}

bool Alignment::is_legal_after(std::size_t from, std::size_t last, const go::Rules& rules) const {
  go::Game game = game_after_moves(own_, partners_[from].value(), rules);
  return std::ranges::all_of(std::span(copy_.moves).subspan(from, last - from),
                             [&](go::Move move) { return is_legal(game.play(move)); });
}

}  // namespace sgfkit::sgf
