#include "libgo/block_search.h"

#include <algorithm>
#include <cstring>

namespace sgfkit::go {
namespace {

// More than the points of any board. A stone that does not fit, and stays to the end, adds this.
constexpr int kHopeless = 0x4000;

template <typename Chunk>
[[gnu::always_inline]] inline bool intersect_by(const char* games_by_point,
                                                std::span<const std::uint32_t> offsets, GameSet& games) {
  constexpr std::size_t kChunks = sizeof(GameSet) / sizeof(Chunk);
  Chunk left[kChunks];  // NOLINT(modernize-avoid-c-arrays): std::array would lose the vector's alignment
  std::memcpy(&left, games.bytes.data(), sizeof left);
  for (const std::uint32_t offset : offsets) {
#pragma GCC unroll 16
    for (std::size_t index = 0; index < kChunks; ++index) {
      Chunk chunk;
      std::memcpy(&chunk, games_by_point + offset + index * sizeof chunk, sizeof chunk);
      left[index] &= chunk;
    }
  }
  std::memcpy(games.bytes.data(), &left, sizeof left);
  return games != GameSet();
}

bool intersect_plainly(const char* games_by_point, std::span<const std::uint32_t> offsets, GameSet& games) {
  return intersect_by<std::uint64_t>(games_by_point, offsets, games);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] bool intersect_with_avx2(const char* games_by_point,
                                                 std::span<const std::uint32_t> offsets, GameSet& games) {
  using Wide = std::uint64_t __attribute__((vector_size(32)));
  return intersect_by<Wide>(games_by_point, offsets, games);
}
#endif

}  // namespace

std::optional<std::size_t> GamesByPoint::offset(Point point, Color color) {
  if (point.x >= kLines || point.y >= kLines) return std::nullopt;
  return (((color == Color::White ? kLines : 0) + point.y) * kLines + point.x) * sizeof(GameSet);
}

void GamesByPoint::add(std::size_t game, const PackedGame& packed_game) {
  auto* const sets = reinterpret_cast<unsigned char*>(bytes_.data()) + game / 8;
  for (std::size_t index = 0; index < packed_game.size(); ++index) {
    const PackedGame::Word word = packed_game[index];
    if (const auto at = offset(word.point(), word.color()); at && word.puts_stone())
      sets[*at] |= static_cast<unsigned char>(1U << game % 8);
  }
}

std::vector<Intersect> intersectors() {
  std::vector<Intersect> all{intersect_plainly};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) all.push_back(intersect_with_avx2);
#endif
  return all;
}

BlockSearch::Layout BlockSearch::lay_out(const Pattern& pattern, Placing placing) {
  Layout layout{placing.symmetry.apply(pattern.size), 0, {}};
  for (int y = 0; y < layout.size.height; ++y) {
    for (int x = 0; x < layout.size.width; ++x) {
      const Pattern::Allowed allowed = pattern.at(placing.symmetry.inverse().apply({x, y}, layout.size));
      const auto misfit = [&](Color color) {
        return (allowed & Pattern::allow(placing.see(color))) == 0 ? 1 : 0;
      };
      layout.stones += misfit(Color::None);
      std::array<std::int16_t, 16>& effects = layout.effects.emplace_back();
      for (std::size_t index = 0; const Color color : kPlayers) {
        const auto added = static_cast<std::int16_t>(misfit(color) - misfit(Color::None));
        effects[PackedGame::kMove + index] = effects[PackedGame::kAdded + index] = added;
        effects[PackedGame::kLastingMove + index] = misfit(color) != 0 ? std::int16_t{kHopeless} : added;
        effects[PackedGame::kLifted + index++] = static_cast<std::int16_t>(-added);
      }
    }
  }
  return layout;
}

BlockSearch::BlockSearch(const Pattern& pattern, Size board, bool swap_colors)
    : board_(board), area_(pattern.size), order_(pattern.order) {
  for (const Placing placing : find_placings(pattern, board, swap_colors)) {
    if (placings_.empty() || placings_.back().placing.symmetry != placing.symmetry ||
        placings_.back().placing.swapped != placing.swapped)
      layouts_.push_back(lay_out(pattern, placing));
    for (int y = 0; y < area_.height; ++y) {
      for (int x = 0; x < area_.width; ++x) {
        const Color color = pattern.at({x, y}) == Pattern::allow(Color::Black) ? Color::Black : Color::White;
        const std::optional<std::size_t> set =
            GamesByPoint::offset(placing.to_board({x, y}, board), placing.see(color));
        if (set && pattern.at({x, y}) == Pattern::allow(color))
          sets_.push_back(static_cast<std::uint32_t>(*set));
      }
    }
    const Point first = placing.to_board({0, 0}, board);
    const Point last = placing.to_board({area_.width - 1, area_.height - 1}, board);
    placings_.push_back(
        {placing, {std::min(first.x, last.x), std::min(first.y, last.y)}, layouts_.size() - 1, sets_.size()});
  }
}

// The number of words after which the pattern first stands, if that is at most `limit`; otherwise 0.
std::size_t BlockSearch::follow(const PlacedPattern& placed, const PackedGame& packed_game,
                                std::size_t limit) const {
  const Layout& layout = layouts_[placed.layout];
  const auto width = static_cast<unsigned>(layout.size.width);
  const auto height = static_cast<unsigned>(layout.size.height);
  int misfits = layout.stones;
  for (std::size_t index = 0; index < limit;) {
    const PackedGame::Word word = packed_game[index++];
    const unsigned x = word.x() - placed.corner.x;
    const unsigned y = word.y() - placed.corner.y;
    // One test, since either half alone is hard to predict.
    if (((width - 1 - x) | (height - 1 - y) | x | y) < 64)
      misfits += layout.effects[y * width + x][word.kind_and_color()];
    if (misfits >= kHopeless / 2) break;
    if (misfits == 0 && (index == packed_game.size() || packed_game[index].begins_step()) &&
        is_in_order(placed.placing, packed_game, index))
      return index;
  }
  return 0;
}

bool BlockSearch::is_in_order(const Placing& placing, const PackedGame& packed_game, std::size_t end) const {
  auto wanted = order_.rbegin();
  while (wanted != order_.rend() && end-- > 0) {
    const PackedGame::Word word = packed_game[end];
    const std::optional<Move> move =
        word.is_move() ? placing.to_pattern({word.color(), word.point()}, board_, area_) : std::nullopt;
    if (move && *move != *wanted++) return false;
  }
  return wanted == order_.rend();
}

PatternMatch BlockSearch::describe(const PlacedPattern& placed, const PackedGame& packed_game,
                                   std::size_t end) const {
  PatternMatch match{0, placed.placing.swapped, std::nullopt};
  std::size_t steps = 0;
  for (std::size_t index = 0; index < end; ++index) {
    match.move += packed_game[index].is_move() ? 1 : 0;
    steps += packed_game[index].begins_step() ? 1U : 0U;
  }
  match.step = steps - 1;
  match.placing = placed.placing;
  std::size_t last = end - 1;
  while (last > 0 && !packed_game[last].begins_step()) --last;
  if (packed_game[last].is_move()) match.mover = packed_game[last].color();
  for (std::size_t index = end; index < packed_game.size() && !match.next; ++index) {
    const PackedGame::Word word = packed_game[index];
    if (word.is_move()) match.next = placed.placing.to_pattern({word.color(), word.point()}, board_, area_);
  }
  return match;
}

void BlockSearch::search(std::string_view games_by_point, const GameSet& games, const GameLoader& load,
                         std::span<std::optional<PatternMatch>> matches) const {
  std::vector<std::pair<const PlacedPattern*, GameSet>> hopes;
  GameSet hopeful;
  for (std::size_t begin = 0; const PlacedPattern& placed : placings_) {
    GameSet left = games;
    if (intersect_(games_by_point.data(), std::span(sets_).subspan(begin, placed.sets_end - begin), left)) {
      hopes.emplace_back(&placed, left);
      std::ranges::transform(hopeful.bytes, left.bytes, hopeful.bytes.begin(), std::bit_or<std::uint8_t>());
    }
    begin = placed.sets_end;
  }
  std::array<PackedGame, kGamesInBlock> packed_games;
  std::array<std::size_t, kGamesInBlock> ends{};  // of the earliest match so far
  load(hopeful, packed_games);
  each_game(hopeful, [&](std::size_t game) { ends[game] = packed_games[game].size(); });
  for (const auto& hope : hopes) {
    each_game(hope.second, [&](std::size_t game) {
      const std::size_t end = follow(*hope.first, packed_games[game], ends[game]);
      if (end == 0) return;
      const PatternMatch match = describe(*hope.first, packed_games[game], end);
      if (!matches[game] || end < ends[game] || is_preferred(match, *matches[game])) matches[game] = match;
      ends[game] = end;
    });
  }
}

}  // namespace sgfkit::go
