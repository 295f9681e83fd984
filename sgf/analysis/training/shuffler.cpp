#include "sgf/analysis/training/shuffler.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "libgo/packed_game.h"
#include "libgo/symmetry.h"

namespace sgfkit::sgf {
namespace {

std::size_t at(int cell) { return static_cast<std::size_t>(cell); }

std::int8_t sign_for(unsigned color, unsigned mover) {
  return static_cast<std::int8_t>((color == mover ? 1 : 0) - (color == (mover ^ 3U) ? 1 : 0));
}

}  // namespace

Shuffler::Shuffler(const ShuffleOptions& options, std::function<void(PositionBatch)> take)
    : options_(options), take_(std::move(take)), random_(options.seed.value_or(0)), board_(options.size) {
  if (!options.seed) options_.games_held = options_.positions_held = 1;
  const go::Size size = options.size;
  for (std::size_t index = 0; index < go::kSymmetries.size(); ++index) {
    const go::Symmetry symmetry = go::kSymmetries[index];
    if (options.orientation.value_or(index) != index || symmetry.apply(size) != size) continue;
    std::vector<std::int16_t>& source = sources_.emplace_back(at(size.area()));
    std::vector<std::int16_t>& place = places_.emplace_back(board_.cells().size());
    for (int point = 0; point < size.area(); ++point) {
      const int cell =
          board_.grid().cell(symmetry.inverse().apply({point % size.width, point / size.width}, size));
      source[at(point)] = static_cast<std::int16_t>(cell);
      place[at(cell)] = static_cast<std::int16_t>(point);
    }
  }
  if (sources_.empty()) throw std::invalid_argument("that orientation does not fit the board");
  points_.reserve(options_.positions_held * board_.cells().size());
}

void Shuffler::add(TrainingGame game) {
  if (games_.size() < options_.games_held) return games_.push_back(std::move(game));
  unfold(std::exchange(games_[random_.below(games_.size())], std::move(game)));
}

void Shuffler::finish() {
  for (; !games_.empty(); games_.pop_back()) {
    std::swap(games_[random_.below(games_.size())], games_.back());
    unfold(games_.back());
  }
  std::vector<std::size_t> slots(positions_.size());
  std::iota(slots.begin(), slots.end(), 0);
  for (; !slots.empty(); slots.pop_back()) {
    std::swap(slots[random_.below(slots.size())], slots.back());
    emit(slots.back());
  }
  if (batch_.positions > 0) take_(std::exchange(batch_, {}));
}

// Only chains on or beside a point that changed can have other liberties.
void Shuffler::count_liberties(std::span<const int> changed) {
  for (const bool clears : {true, false}) {
    for (const int cell : changed) {
      const std::array<int, 4> others = board_.grid().around(cell);
      for (const int each : {cell, others[0], others[1], others[2], others[3]}) {
        if (clears) liberties_[at(each)] = 0;
        if (clears || liberties_[at(each)] != 0 || !is_player(board_[each])) continue;
        int count = 0;
        for (const int stone : board_.region(each, count))
          liberties_[at(stone)] = static_cast<std::uint8_t>(std::min(count, PositionBatch::kMostLiberties));
      }
    }
  }
}

void Shuffler::unfold(const TrainingGame& game) {
  const go::Size size = options_.size;
  board_.clear();
  liberties_.assign(board_.cells().size(), 0);
  owners_.assign(board_.cells().size(), 0);
  for (int point = 0; point < std::ssize(game.owners); ++point)
    owners_[at(board_.grid().cell({point % size.width, point / size.width}))] =
        static_cast<std::uint8_t>(game.owners[at(point)]);
  Position position{.winner = game.winner, .has_owners = !game.owners.empty()};
  position.recent.fill(-1);
  const go::PackedGame packed_game(game.packed_game);
  std::vector<int> changed;
  int ko = -1;
  for (std::size_t index = 0; index < packed_game.size();) {
    const go::PackedGame::Word first = packed_game[index];
    if (first.is_move()) {
      ko = position.mover == opponent(first.color()) ? ko : -1;
      position.mover = first.color();
      position.next = static_cast<std::int16_t>(first.puts_stone() ? board_.grid().cell(first.point()) : -1);
      hold(position, game, ko);
      std::shift_right(position.recent.begin(), position.recent.end(), 1);
      position.recent.front() = position.next;
    }
    changed.clear();
    do {
      const go::PackedGame::Word word = packed_game[index++];
      if (!word.puts_stone() && word.kind() != go::PackedGame::kLifted) continue;
      board_.set(word.point(), word.puts_stone() ? word.color() : go::Color::None);
      changed.push_back(board_.grid().cell(word.point()));
    } while (index < packed_game.size() && !packed_game[index].begins_step());
    count_liberties(changed);
    ko = first.is_move() && changed.size() == 2 && board_[changed[0]] == first.color() &&
                 board_.is_ko(changed[0], 1)
             ? changed[1]
             : -1;
  }
}

// The loops over all cells have no branches, so that the compiler takes many at a time.
void Shuffler::hold(const Position& position, const TrainingGame& game, int ko) {
  const std::size_t cells = board_.cells().size();
  std::size_t slot = positions_.size();
  if (slot < options_.positions_held) {
    positions_.emplace_back();
    points_.resize(points_.size() + cells);
  } else {
    emit(slot = random_.below(slot));
  }
  positions_[slot] = position;

  // A stone beside such a cell would have a liberty, or capture, or be allowed to die with its chain.
  scratch_.resize(cells);
  const auto* __restrict const stones = reinterpret_cast<const std::uint8_t*>(board_.cells().data());
  const std::uint8_t* __restrict const liberties = liberties_.data();
  const std::uint8_t* __restrict const owners = owners_.data();
  std::uint8_t* __restrict const helps = scratch_.data();
  const auto own = static_cast<std::uint8_t>(position.mover);
  const auto other = static_cast<std::uint8_t>(own ^ 3U);
  const std::uint8_t fewest = game.allows_suicide ? 1 : 2;
  for (std::size_t cell = 0; cell < cells; ++cell)
    helps[cell] = static_cast<std::uint8_t>(int{stones[cell] == 0} |
                                            (int{stones[cell] == own} & int{liberties[cell] >= fewest}) |
                                            (int{stones[cell] == other} & int{liberties[cell] == 1}));
  std::uint8_t* __restrict const points = points_of(slot);
  const std::size_t row = at(board_.grid().stride());
  for (std::size_t cell = row; cell < cells - row; ++cell) {
    const int is_legal =
        int{stones[cell] == 0} & (helps[cell - row] | helps[cell - 1] | helps[cell + 1] | helps[cell + row]);
    points[cell] =
        static_cast<std::uint8_t>(stones[cell] | owners[cell] << 2U | (liberties[cell] | is_legal) << 4U);
  }
  if (ko >= 0) points[ko] &= 0x0FU;
}

void Shuffler::emit(std::size_t slot) {
  const std::size_t area = at(options_.size.area());
  const std::size_t start = batch_.positions++ * area;
  for (std::vector<std::int8_t>* plane :
       {&batch_.stones, &batch_.liberties, &batch_.recent, &batch_.legal, &batch_.ownership}) {
    plane->reserve(options_.batch * area);
    plane->resize(start + area);
  }
  const std::size_t orientation = random_.below(sources_.size());
  const Position& position = positions_[slot];
  const auto mover = static_cast<unsigned>(position.mover);
  std::array<std::uint8_t, std::size_t{go::kMaxLines} * go::kMaxLines> turned;
  const std::uint8_t* const points = points_of(slot);
  std::ranges::transform(sources_[orientation], turned.begin(),
                         [points](std::int16_t cell) { return points[cell]; });
  const auto fill = [&](std::vector<std::int8_t>& plane, auto value) {
    std::transform(turned.begin(), turned.begin() + static_cast<std::ptrdiff_t>(area), &plane[start], value);
  };
  fill(batch_.stones, [mover](std::uint8_t point) { return sign_for(point & 3U, mover); });
  fill(batch_.ownership, [mover](std::uint8_t point) { return sign_for(point >> 2U & 3U, mover); });
  fill(batch_.liberties,
       [](std::uint8_t point) { return static_cast<std::int8_t>((point & 3U) != 0 ? point >> 4U : 0); });
  fill(batch_.legal,
       [](std::uint8_t point) { return static_cast<std::int8_t>((point & 0xF3U) == 0x10U ? 1 : 0); });

  const std::vector<std::int16_t>& place = places_[orientation];
  for (std::size_t age = position.recent.size(); age > 0; --age) {
    if (position.recent[age - 1] >= 0)
      batch_.recent[start + at(place[at(position.recent[age - 1])])] = static_cast<std::int8_t>(age);
  }
  batch_.next_move.push_back(position.next >= 0 ? place[at(position.next)] : options_.size.area());
  batch_.to_move.push_back(static_cast<std::int8_t>(sign(position.mover)));
  batch_.winner.push_back(sign_for(static_cast<unsigned>(position.winner), mover));
  batch_.has_ownership.push_back(position.has_owners ? 1 : 0);
  if (batch_.positions == options_.batch) take_(std::exchange(batch_, {}));
}

}  // namespace sgfkit::sgf
