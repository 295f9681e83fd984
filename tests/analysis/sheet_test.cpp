// A referee must be able to recount every sheet from its picture.
#include "sgf/render/score_sheet.h"

#include <gmock/gmock.h>

#include <sstream>

#include "libgo/random.h"
#include "tests/support/diagrams.h"

namespace sgfkit::sgf {
namespace {

using go::Amount;
using go::Color;
using ::testing::HasSubstr;

// Each player keeps mostly to one side of a ragged border, and stops while there is still room.
go::Game random_ending(go::Size size, std::string_view rules, go::Random& random) {
  go::Game game(size, go::parse_rules(rules).value().rules);
  const auto below = [&](int count) {
    return static_cast<int>(random.below(static_cast<std::size_t>(count)));
  };
  for (int y = 0, border = size.width / 2; y < size.height; ++y) {
    border = std::clamp(border + below(3) - 1, 1, size.width - 2);
    game.play({Color::Black, {border - below(2), y}});
    game.play({Color::White, {border + 1 + below(2), y}});
    for (const Color player : go::kPlayers) game.play({player, {border + below(4) - 1 - sign(player), y}});
  }
  for (int stray = size.area() / 3; stray > 0; --stray) {
    const go::Point point(below(size.width), below(size.height));
    game.play({(point.x < size.width / 2) == (below(6) > 0) ? Color::Black : Color::White, point});
  }
  return game;
}

// How often any of some signs stand in a drawn board.
int count_signs(const Diagram& diagram, std::string_view signs) {
  std::istringstream text(draw_text(diagram, Style()));
  int count = 0;
  for (std::string line; std::getline(text, line);) {
    if (std::isdigit(line.at(2)) != 0)
      count += static_cast<int>(
          std::ranges::count_if(line, [&](char c) { return signs.find(c) != std::string_view::npos; }));
  }
  return count;
}

Amount line_of(const ScoreSheet& sheet, std::string_view label, Color player) {
  const std::vector<SheetLine> lines = sheet.lines();
  const auto line = std::ranges::find(lines, label, &SheetLine::label);
  return line != lines.end() ? line->points[player] : Amount();
}

void expect_column(const go::Game& before, const go::Game& after, const ScoreSheet& sheet, Color player) {
  const Diagram diagram = sheet.diagram();
  const bool is_black = player == Color::Black;
  const bool by_area = after.rules().counting == go::Counting::Area;
  const int dead = count_signs(diagram, is_black ? "o" : "x");
  const auto without_point = std::ranges::count_if(diagram.marks, [&](const auto& mark) {
    return mark.second == Mark::Prisoner && diagram.board.at(mark.first) != player;
  });
  const Amount territory(count_signs(diagram, is_black ? "bB" : "wW") + dead - without_point);
  const Amount others(by_area ? count_signs(diagram, is_black ? "X#" : "O@")
                              : dead + after.captures()[player]);
  EXPECT_EQ(line_of(sheet, "Territory", player), territory);
  EXPECT_EQ(line_of(sheet, "Dead stones taken", player), Amount(by_area ? 0 : dead));
  EXPECT_EQ(line_of(sheet, "Captured in play", player), Amount(by_area ? 0 : before.captures()[player]));
  EXPECT_EQ(line_of(sheet, "Total", player), territory + others + line_of(sheet, "Komi", player));
}

// No point of territory lies beside a living stone of the opponent.
void expect_closed_borders(const Diagram& diagram) {
  for (const auto& [point, mark] : diagram.marks) {
    const Color loser = mark == Mark::BlackPoint   ? Color::White
                        : mark == Mark::WhitePoint ? Color::Black
                                                   : diagram.board.at(point);
    for (const go::Point next : {go::Point(point.x - 1, point.y),
                                 {point.x + 1, point.y},
                                 {point.x, point.y - 1},
                                 {point.x, point.y + 1}}) {
      if (diagram.board.size().contains(next) && diagram.board.at(next) == loser) {
        EXPECT_TRUE(diagram.marks.contains(next));
      }
    }
  }
}

TEST(ScoreSheet, AddsUpFromItsOwnBoard) {
  go::Random random(12);
  std::size_t finished = 0;
  for (int round = 0; round < 40; ++round) {
    const go::Size size = std::to_array<go::Size>(
        {{5, 5}, {7, 7}, {9, 9}, {6, 11}, {11, 6}, {13, 13}, {8, 8}, {9, 19}})[static_cast<std::size_t>(
        round % 8)];
    const go::Game game = random_ending(size, round % 3 == 0 ? "chinese" : "japanese", random);
    const go::Ending ending = judge_ending(game, go::kPlayers[random.below(2)],
                                           {.komi = Amount(6), .on_korean_server = round % 5 == 0});
    const ScoreSheet sheet(game.board(), ending);
    SCOPED_TRACE(draw_text(sheet.diagram(), Style()) + sheet.text());

    go::Game after = game;
    for (const go::AddedMove& added : ending.added) {
      after.play({opponent(added.move.color)});
      ASSERT_TRUE(is_legal(after.play(added.move)));
    }
    EXPECT_EQ(sheet.diagram().board.hash(), after.board().hash());
    for (const Color player : go::kPlayers) expect_column(game, after, sheet, player);
    EXPECT_EQ(line_of(sheet, "Total", Color::Black) - line_of(sheet, "Total", Color::White),
              ending.score.margin());
    if (!ending.added.empty()) expect_closed_borders(sheet.diagram());
    finished += ending.added.empty() ? 0U : 1U;
  }
  EXPECT_GT(finished, 12);
}

TEST(ScoreSheet, NumbersTheAddedMovesAndSaysWhatTheyTook) {
  const testing::Picture picture(R"(o 1 X O .
                                    X X X O .
                                    . X 2 O .)");
  go::Game game = picture.game();
  go::Ending ending;
  ending.added = {{{Color::Black, picture.point('1')}, go::AddedMove::Purpose::Defence},
                  {{Color::White, picture.point('2')}}};
  for (const go::AddedMove& added : ending.added) game.play(added.move);
  ending.score = count(game, {}, {});
  ending.doubts = {{go::Doubt::Kind::NeedlessDefence, Color::Black, picture.point('1'), Amount(1), 0.25}};

  const ScoreSheet sheet(picture.game().board(), ending);
  EXPECT_THAT(draw_text(sheet.diagram(), Style()), HasSubstr("  3 b  X1 X  O  "));
  EXPECT_EQ(line_of(sheet, "Taken in finishing", Color::Black), Amount(1));
  EXPECT_EQ(line_of(sheet, "Captured in play", Color::Black), Amount());
  EXPECT_EQ(sheet.notes().front().text, "1 B B3 (defence; takes A3), 2 W C1");
  EXPECT_EQ(sheet.notes().back().text, "if Black need not defend at B3: B+1 (25%)");
}

}  // namespace
}  // namespace sgfkit::sgf
