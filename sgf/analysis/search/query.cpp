#include "sgf/analysis/search/query.h"

#include <algorithm>

namespace sgfkit::sgf {
namespace {

using go::Color;
using go::Pattern;

int place(int length, int room, Pattern::Gap before, Pattern::Gap after) {
  return before ? 0 : after ? room - length : (room - length) / 2;
}

}  // namespace

Query Query::of_region(const go::Board& position, Rectangle region, bool slides) {
  const go::Size size = position.size();
  const auto [first, last] = region;
  const auto gap = [&](int lines) { return slides && lines > 0 ? Pattern::Gap() : lines; };
  Query query{{.size = {last.x - first.x + 1, last.y - first.y + 1},
               .cells = {},
               .left = gap(first.x),
               .right = gap(size.width - 1 - last.x),
               .top = gap(first.y),
               .bottom = gap(size.height - 1 - last.y)},
              go::Board(size),
              first};
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      query.pattern.cells.push_back(Pattern::allow(position.at({x, y})));
      query.board.edit(std::array{go::Placement{{x, y}, position.at({x, y})}});
    }
  }
  return query;
}

Query Query::of_pattern(Pattern pattern, go::Size size) {
  const go::Size area = pattern.size;
  go::Board board({pattern.left && pattern.right ? area.width : std::max(size.width, area.width),
                   pattern.top && pattern.bottom ? area.height : std::max(size.height, area.height)});
  const go::Point origin(place(area.width, board.size().width, pattern.left, pattern.right),
                         place(area.height, board.size().height, pattern.top, pattern.bottom));
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      for (const Color color : go::kPlayers) {
        if (pattern.at({x, y}) == Pattern::allow(color))
          board.edit(std::array{go::Placement{{origin.x + x, origin.y + y}, color}});
      }
    }
  }
  return {std::move(pattern), board, origin};
}

void Query::add_to_order(go::Move move) {
  if (const auto inside = go::Placing{.offset = origin}.to_pattern(move, board.size(), pattern.size))
    pattern.order.push_back(*inside);
}

bool Query::has_stone() const {
  return std::ranges::any_of(
      pattern.cells, [](Pattern::Allowed allowed) { return (allowed & Pattern::allow(Color::None)) == 0; });
}

std::optional<go::PatternMatch> Searcher::find(const go::Game& game) {
  const go::Size size = game.board().size();
  std::unique_lock lock(mutex_);
  const go::Matcher& matcher =
      matchers_.try_emplace({size.width, size.height}, query_.pattern, size, swaps_colors_).first->second;
  lock.unlock();
  return on_board(matcher.find(game));
}

void Searcher::search(go::Size size, std::string_view games_by_point, const go::GameSet& games,
                      const go::GameLoader& load, std::span<std::optional<go::PatternMatch>> matches) {
  std::unique_lock lock(mutex_);
  const go::BlockSearch& block_search =
      block_searches_.try_emplace({size.width, size.height}, query_.pattern, size, swaps_colors_)
          .first->second;
  lock.unlock();
  block_search.search(games_by_point, games, load, matches);
}

std::optional<go::PatternMatch> Searcher::on_board(std::optional<go::PatternMatch> match) const {
  if (match && !query_.moves.holds(match->move)) return std::nullopt;
  if (match && match->next)
    match->next->point = {match->next->point.x + query_.origin.x, match->next->point.y + query_.origin.y};
  return match;
}

}  // namespace sgfkit::sgf
