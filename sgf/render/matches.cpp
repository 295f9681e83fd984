#include "sgf/render/matches.h"

#include <fmt/format.h>

#include "sgf/document/coordinates.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {

Row match_row(const Record& record, const Aliases& aliases, const go::PatternMatch& match, go::Size size) {
  const std::optional<go::Move>& next = match.next;
  return {{{"file"}, record.file()},
          {{"game"}, record.frame.number},
          {{"date", "Date", Align::Left, 10}, record.info.date},
          {{"black", "Black", Align::Left, 20}, aliases.player(record, go::Color::Black)},
          {{"white", "White", Align::Left, 20}, aliases.player(record, go::Color::White)},
          {{"result", "Result", Align::Left, 7}, record.info.result},
          {{"move", "Move", Align::Right, 4}, match.move},
          {{"next"}, next ? to_sgf(next->point) : ""},
          {{"next_color"}, next ? to_sgf(next->color) : ""},
          {{"colors_swapped"}, match.colors_swapped},
          {{"", "Next", Align::Left, 5},
           next ? fmt::format("{} {}", to_sgf(next->color), go::name(next->point, size)) : ""},
          {{"", "File"}, label(GameName(record))}};
}

void add_branches(std::span<const int> branches, Row& row) {
  row.insert(row.end() - 1,
             {{"variation", "Variation", Align::Left, 16}, fmt::format("{}", fmt::join(branches, "."))});
}

void add_outcome(const std::optional<Result>& result, go::Color side, Row& row) {
  Outcomes game;
  game.add(result, side);
  row.insert(row.end() - 1, {{{"color"}, name_in(kWinnerNames, side)},
                             {{"outcome", "Outcome", Align::Left, 7},
                              game.wins > 0     ? "won"
                              : game.losses > 0 ? "lost"
                              : game.draws > 0  ? "drawn"
                                                : ""}});
}

// A point keeps one letter for both colours.
LetteredContinuations::LetteredContinuations(const Continuations& continuations, const go::Board& board,
                                             bool has_side)
    : diagram{board} {
  constexpr std::size_t kMostShown = 12;
  constexpr std::string_view kLine = "{:<13}{:>9}{:>12}{:>14}";
  const auto add = [&](std::string_view heading, const Outcomes& outcomes) {
    legend.push_back(fmt::format(fmt::runtime(kLine), heading, with_commas(outcomes.games),
                                 percent(outcomes.rate()), interval(outcomes.rate())));
  };
  legend.push_back(fmt::format(kLine, "Next", "Games", has_side ? "Won" : "Black wins", "95% interval"));
  const std::vector<Continuation> all = continuations.result();
  for (const auto& [move, outcomes] : std::span(all).first(std::min(all.size(), kMostShown))) {
    const std::string& letter =
        diagram.labels.try_emplace(move.point, 1, static_cast<char>('a' + diagram.labels.size()))
            .first->second;
    add(fmt::format("{}  {} {}", letter, go::name(move.color), go::name(move.point, board.size())), outcomes);
  }
  add("All matches", continuations.all());
}

}  // namespace sgfkit::sgf
