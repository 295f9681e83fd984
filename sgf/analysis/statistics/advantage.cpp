#include "sgf/analysis/statistics/advantage.h"

#include <algorithm>

namespace sgfkit::sgf {
namespace {

int stones_given(const Record& record) {
  const go::Game& game = record.game;
  if (record.info.handicap > 0 || game.steps() < 2 || game.move(0).color != go::Color::None ||
      game.move(1).color != go::Color::White)
    return record.info.handicap;
  const auto is_black = [](const go::Change& change) { return change.after == go::Color::Black; };
  return std::ranges::all_of(game.changes(0), is_black) ? static_cast<int>(game.changes(0).size()) : 0;
}

}  // namespace

Advantage::Advantage(const Record& record)
    : Advantage(record.info.size, stones_given(record), record.info.komi) {}

Advantage::Advantage(go::Size size, int handicap, std::optional<go::Amount> points)
    : board(size.area() >= 16 * 16   ? 0
            : size.area() >= 11 * 11 ? 1
                                     : 2),
      extra_stones(static_cast<std::uint8_t>(std::clamp(handicap - 1, 0, 255))),
      komi(handicap > 0 ? 1 : kUnknownKomi) {
  if (points && *points <= go::Amount(50) && *points >= go::Amount(-500))
    komi = static_cast<std::int16_t>(points->hundredths() / 50);
}

std::optional<go::Amount> Advantage::komi_points() const {
  return komi == kUnknownKomi ? std::nullopt
                              : std::optional(go::Amount::from_hundredths(std::int64_t{komi} * 50));
}

}  // namespace sgfkit::sgf
