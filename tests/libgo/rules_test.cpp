#include <gtest/gtest.h>

#include "tests/support/diagrams.h"

namespace sgfkit::testing {
namespace {

using enum go::Color;
using enum go::Verdict;

/// Plays the numbered points of a picture in a given order, alternating, with - for a pass.
go::Verdict play(go::Game& game, const Picture& picture, go::Color first, std::string_view signs) {
  go::Verdict verdict = Legal;
  for (const char sign : signs) {
    EXPECT_TRUE(is_legal(verdict)) << "before " << sign;
    verdict = game.play({first, sign == '-' ? go::kPass : picture.point(sign)});
    first = opponent(first);
  }
  return verdict;
}

go::Verdict verdict(const Picture& picture, std::string_view rules, go::Color first, std::string_view signs) {
  go::Game game = picture.game(rules);
  return play(game, picture, first, signs);
}

TEST(Rules, AChainWithoutLibertiesIsCapturedWhole) {
  const Picture picture(R"(X o o X .
                           . X o 1 O
                           . . X O .)");
  go::Game game = picture.game();
  EXPECT_EQ(play(game, picture, Black, "1"), Legal);
  EXPECT_EQ(game.captures(), (go::PerColor<int>{3, 0}));
  for (const go::Point point : picture.points("o")) EXPECT_EQ(game.board().at(point), None);
}

TEST(Rules, DiagonalsDoNotJoin) {
  const Picture picture(R"(O X .
                           1 O .)");
  go::Game game = picture.game();
  play(game, picture, Black, "1");
  EXPECT_EQ(game.captures().black, 1);
}

TEST(Rules, ARefusedMoveChangesNothing) {
  const Picture picture(R"(1 O .
                           O x .)");
  go::Game game = picture.game();
  const std::uint64_t before = game.board().hash();
  EXPECT_EQ(game.play({White, picture.point('x')}), Occupied);
  EXPECT_EQ(game.play({White, {3, 0}}), OffBoard);
  game.setup(std::array{go::Placement{picture.point('x'), None}});
  EXPECT_EQ(game.play({Black, picture.point('1')}), Suicide);
  game.rewind(1);
  EXPECT_EQ(game.board().hash(), before);
  EXPECT_EQ(game.captures(), go::PerColor<int>{});
}

TEST(Rules, CapturesComeBeforeSuicide) {
  const Picture picture(R"(1 O X
                           O X .
                           X . .)");
  EXPECT_EQ(verdict(picture, "japanese", Black, "1"), Legal);
}

TEST(Rules, OnlySomeRulesAllowSuicideOfSeveralStones) {
  const Picture picture(R"(X 1 O .
                           O O . .
                           2 O . .)");
  for (const char* rules : {"japanese", "korean", "chinese", "aga"})
    EXPECT_EQ(verdict(picture, rules, Black, "1"), Suicide);
  for (const char* rules : {"nz", "ing", "tromp-taylor"}) {
    go::Game game = picture.game(rules);
    EXPECT_EQ(play(game, picture, Black, "1"), Legal);
    EXPECT_EQ(game.captures().white, 2);
  }
}

TEST(Rules, OnlyNewZealandAllowsALoneStonesSuicideAndNotAfterAPass) {
  const Picture picture(R"(1 O . 2
                           O . . 3)");
  for (const char* rules : {"ing", "tromp-taylor"}) EXPECT_EQ(verdict(picture, rules, Black, "1"), Suicide);
  go::Game game = picture.game("nz");
  EXPECT_EQ(play(game, picture, White, "2"), Legal);
  EXPECT_EQ(play(game, picture, Black, "1"), Legal);
  EXPECT_EQ(game.play({White, go::kPass}), Legal);
  EXPECT_EQ(play(game, picture, Black, "1"), Suicide);
}

TEST(Rules, AKoWaitsForAThreat) {
  const Picture picture(R"(. X O . 2
                           X o 1 O .
                           . X O . 3)");
  EXPECT_EQ(verdict(picture, "japanese", Black, "1o"), Ko);
  EXPECT_EQ(verdict(picture, "aga", Black, "1o"), Ko);
  EXPECT_EQ(verdict(picture, "japanese", Black, "123o"), Legal);
  EXPECT_EQ(verdict(picture, "japanese", Black, "1--o"), Cycle);
  EXPECT_EQ(verdict(picture, "aga", Black, "1--o"), Superko);
}

TEST(Rules, ASnapbackIsNoKo) {
  const Picture picture(R"(2 1 O X .
                           O O O X .
                           X X X . .)");
  go::Game game = picture.game();
  EXPECT_EQ(play(game, picture, Black, "121"), Legal);
  EXPECT_EQ(game.captures(), (go::PerColor<int>{5, 1}));
}

TEST(Rules, SendingTwoReturningOneRepeatsWithTheOtherSideToMove) {
  const Picture picture(R"(1 x 2 X .
                           O O X . .
                           . . . . .)");
  EXPECT_EQ(verdict(picture, "tromp-taylor", Black, "12x"), Superko);
  EXPECT_EQ(verdict(picture, "chinese", Black, "12x"), Superko);
  EXPECT_EQ(verdict(picture, "aga", Black, "12x"), Cycle);
  EXPECT_EQ(verdict(picture, "japanese", Black, "12x"), Cycle);
}

TEST(Rules, ATripleKoRepeatsAfterSixMoves) {
  const Picture picture(R"(. X O . . X O . . X O .
                           X o 1 O X 2 x O X 4 3 O
                           . X O . . X O . . X O .)");
  for (const auto& [rules, expected] : {std::pair{"nz", Superko}, {"japanese", Cycle}, {"ing", Cycle}}) {
    go::Game game = picture.game(rules);
    game.setup(std::array{go::Placement{picture.point('4'), White}});
    EXPECT_EQ(play(game, picture, Black, "123ox4"), expected) << rules;
  }
}

TEST(Rules, RepetitionIsFoundInVeryLongGames) {
  const Picture picture(R"(. X O . 2
                           X o 1 O .
                           . X O . 3)");
  go::Game game = picture.game("aga");
  play(game, picture, Black, std::string(600, '-'));
  EXPECT_EQ(play(game, picture, Black, "231--o"), Superko);
  game.rewind(601);
  EXPECT_EQ(play(game, picture, Black, "123o"), Legal);
}

TEST(Rules, BoardsRunFromOneLineToFiftyTwo) {
  EXPECT_EQ(go::Game({1, 1}).play({Black, {0, 0}}), Suicide);
  EXPECT_EQ(go::Game({52, 52}).play({Black, {51, 51}}), Legal);
  EXPECT_THROW(go::Game({53, 9}), std::invalid_argument);
}

TEST(Rules, AxesChangeAPreset) {
  const go::RuleSet set = go::parse_rules("aga,counting=territory").value();
  EXPECT_EQ(set.rules.counting, go::Counting::Territory);
  EXPECT_EQ(to_string(set), "aga,counting=territory");
  for (const char* text : {"", "aga,", "aga,ko", "aga,suicide=", "aga,ko=maybe", "chess"})
    EXPECT_FALSE(go::parse_rules(text)) << text;
}

TEST(Points, NamesSkipTheLetterI) {
  EXPECT_EQ(name(go::Point(15, 3), {}), "Q16");
  EXPECT_EQ(go::parse_point("j1", {9, 9}), go::Point(8, 8));
  EXPECT_EQ(go::parse_point(name(go::Point(51, 0), {52, 52}), {52, 52}), go::Point(51, 0));
  for (const char* text : {"I3", "K1", "A0", "A10", "A", "1"})
    EXPECT_FALSE(go::parse_point(text, {9, 9})) << text;
}

TEST(Amounts, AreExact) {
  EXPECT_EQ(go::Amount(6.5).to_string(), "6.5");
  EXPECT_EQ(go::Amount(-0.29F).to_string(), "-0.29");
  EXPECT_EQ(go::Amount::parse("-5.500000").value().to_string(), "-5.5");
  EXPECT_EQ((go::Amount::parse(".1").value() * 3 - go::Amount::parse("0.05").value()).to_string(), "0.25");
  for (const char* text : {"", ".", "-", "1.234", "6,5", "1e3", "12345678901"})
    EXPECT_FALSE(go::Amount::parse(text)) << text;
}

}  // namespace
}  // namespace sgfkit::testing
