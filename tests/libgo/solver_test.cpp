// In these pictures x and o are taken to be dead, and ? is the point in question.
#include <gmock/gmock.h>

#include "libgo/counting/survey.h"
#include "libgo/judge/solver_factors.h"
#include "libgo/random.h"
#include "libgo/solver/defences.h"
#include "libgo/solver/kos.h"
#include "libgo/solver/races.h"
#include "libgo/weights.h"
#include "sgf/text/strings.h"
#include "tests/support/diagrams.h"

namespace sgfkit::testing {
namespace {

using enum go::Color;

struct Position {
  explicit Position(std::string_view text)
      : picture(text),
        grid(picture.size()),
        board(grid, grid.stones(picture.game().board())),
        dead(whole_chains(grid, picture.game().board(), picture.points("xo"))) {}

  go::Cell asked() const { return grid.cell(picture.point('?')); }

  Picture picture;
  go::Grid grid;
  go::ReadingBoard board;
  go::Plane<go::Flag> dead;
};

// The answer must be the same whether or not the finish has that defence.
std::optional<bool> black_must_defend(std::string_view text, int nodes = 200'000) {
  Position position(text);
  go::Solver solver(nodes);
  const go::DefenceQuestion question{position.asked(), Black, 8, nodes};
  const std::optional<bool> is_needed =
      is_defence_needed(position.board, position.dead, {}, question, solver);
  EXPECT_EQ(is_defence_needed(position.board, position.dead, {{Black, position.picture.point('?')}}, question,
                              solver),
            is_needed);
  return is_needed;
}

TEST(Solver, KnowsThatSixInTheCornerDieWithoutOutsideLiberties) {
  EXPECT_EQ(black_must_defend(R"(. . . X O . O
                                 . ? . X O O .
                                 X X X X O . O
                                 O O O O O O O)"),
            true);
  EXPECT_EQ(black_must_defend(R"(. . . . . X O . O
                                 . ? . . X X O O .
                                 X X X X X O O . O
                                 O O O O O O O O O)"),
            false);
}

TEST(Solver, KnowsThatATigersMouthNeedsNoMore) {
  constexpr std::string_view kMouth = R"(. O O O O O O O .
                                         O O X X O X X O O
                                         X X . X X . X X X
                                         . . . . ? . . . .
                                         . . . . . . . . .)";
  EXPECT_EQ(black_must_defend(kMouth), false);
  EXPECT_EQ(black_must_defend(kMouth, 3), std::nullopt);
}

TEST(Solver, GivesAKoToThePlayerWithThreats) {
  Position position(R"(. X X O O . O
                       X X ? X O O O
                       . X X O O . O)");
  const go::Window window =
      go::WindowCutter(position.board, position.dead, {{Black, position.picture.point('?')}})
          .cut({position.asked()}, 1);
  go::Solver solver(1000);
  EXPECT_EQ(solver.holds(window, {.player = White, .first = White}, 1000), true);
  EXPECT_TRUE(solver.has_met_ko());
  EXPECT_EQ(
      solver.holds(window, {.player = White, .first = White, .ko_threats = {.black = 1, .white = 0}}, 1000),
      false);
  EXPECT_EQ(
      solver.holds(window, {.player = White, .first = White, .ko_threats = {.black = 1, .white = 1}}, 1000),
      true);
  EXPECT_EQ(solver.holds(window, {.player = White, .first = Black}, 1000), false);
}

TEST(Solver, CountsOneKoThreatForEachWeakChain) {
  Position weak(R"(O O O O O O O O O O O
                   O X X O O . O O X X O
                   X . . X O O O X . . X
                   X X X X X X X X X X X
                   . . . . . . . . . . .)");
  EXPECT_EQ(lead_in_ko_threats(weak.board, weak.dead, White, {}), 2);
  EXPECT_EQ(lead_in_ko_threats(weak.board, weak.dead, Black, {}), -2);
}

// Black holds the ko at ?, and has one threat at the top. White threatens two chains.
constexpr std::string_view kKoWithThreats = R"(. . . . . . O O . . . . .
                                               . O . . . O X O . . O . .
                                               O O O O O X ? X O O O O O
                                               O X X O X X X X X O X X O
                                               X . . X X . . . X X . . X
                                               X X X X X . X . X X X X X
                                               . . . . . . . . . . . . .)";

TEST(Solver, GivesTheLastKoBetterOddsWithMoreThreats) {
  const auto ko_factor = [](const std::string& text) {
    const Picture picture(text);
    const go::Game game = picture.game();
    const go::Net net(go::net_weights());
    go::FinalPosition position(game, White, {}, net);
    const go::JudgeInput input = gather_judge_input(position);
    const std::vector<float> factors = go::SolverFactors().find(
        position, input.possibilities, judge_for(position).weigh(input.evidence), {});
    for (std::size_t index = 0; const go::DoubtfulRegion& region : input.possibilities.regions) {
      for (const go::RegionOption& option : region.options) {
        if (option.kind == go::RegionOption::Kind::Follow && option.change == region.changes.back())
          return factors[index];
        ++index;
      }
    }
    return 0.0F;
  };
  Position weak(kKoWithThreats);
  EXPECT_EQ(challengers_lead(weak.board, weak.dead, weak.asked()), 1);
  std::string solid(kKoWithThreats);
  text::replace_all(solid, "X . . X", "X X X X");
  EXPECT_GT(ko_factor(solid), 0);
  EXPECT_GT(ko_factor(std::string(kKoWithThreats)), ko_factor(solid));
}

TEST(Solver, SavesDeadStonesThatWinTheirRaceAsSecond) {
  Position level(R"(O . O X . o X X .
                    . O O X X o X . X
                    O O O O O X X X X)");
  EXPECT_THAT(find_rescues(level.board, level.dead, 10'000), ::testing::IsEmpty());

  Position far_ahead(R"(. . . o X X . O . O
                        o o o o X X X O O .
                        . X X X O O O O . O
                        X X . X O . O O O O
                        . X X X O O O . O O)");
  const std::vector<go::Rescue> saved = find_rescues(far_ahead.board, far_ahead.dead, 10'000);
  ASSERT_EQ(saved.size(), 1);
  EXPECT_EQ(far_ahead.board.chain(saved[0].victim), far_ahead.board.chain(far_ahead.grid.cell({4, 0})));
}

TEST(Solver, GivesTheSameVerdictsWithoutItsTable) {
  Position position(R"(O O O O O O O . O
                       O X X . O X X O .
                       O X . X X . X O O
                       O O X . . . X X X
                       . O X X . X . . .)");
  go::WindowCutter cutter(position.board, position.dead, {});
  go::Solver with_table(100'000);
  go::Solver without(1);
  go::Random random(1);
  int proofs = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const go::Cell seed = position.grid.cells()[random.below(position.grid.cells().size())];
    const go::Window window = cutter.cut({seed}, 4);
    const go::Claim claim{.player = White, .first = trial % 2 == 0 ? White : Black};
    const std::optional<bool> plainly = without.holds(window, claim, 200'000);
    if (!plainly) continue;
    EXPECT_EQ(with_table.holds(window, claim, 100'000), plainly) << trial;
    proofs += *plainly ? 1 : 0;
  }
  EXPECT_GT(proofs, 0);
}

}  // namespace
}  // namespace sgfkit::testing
