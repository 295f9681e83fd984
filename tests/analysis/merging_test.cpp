#include <gmock/gmock.h>

#include <numeric>

#include "libgo/random.h"
#include "libgo/symmetry.h"
#include "sgf/analysis/editing/main_line.h"
#include "sgf/analysis/merging/merger.h"
#include "sgf/document/coordinates.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::string clean(const std::string& text) {
  const Source source;
  return text_to_merge({.source = &source, .bytes = text}, {});
}

MergedRecord merge(const std::vector<std::string>& texts) {
  Merger merger(clean(texts.front()), {});
  for (const std::string& text : std::span(texts).subspan(1)) merger.add(clean(text));
  return std::move(merger).finish();
}

constexpr std::string_view kOpening = ";B[pd];W[dp];B[pq];W[dd];B[fq];W[cn]";

std::string game(const std::string& header, const std::string& rest = "") {
  return "(;" + header + std::string(kOpening) + rest + ')';
}

TEST(Merging, TakesTheFullerValueAndListsAConflict) {
  const MergedRecord merged = merge({game("PB[Ada]DT[2004]RE[B+]KM[6.5]PC[Lund]"),
                                     game("PB[ADA]PW[Tomas]DT[2004-03-15]RE[B+R]KM[6.50]PC[Malmo]")});
  EXPECT_THAT(merged.contributions[0].headers, ElementsAre("PW", "DT", "RE"));
  ASSERT_EQ(merged.contributions[0].conflicts.size(), 1);
  EXPECT_EQ(merged.contributions[0].conflicts[0].other, "Malmo");
  EXPECT_THAT(merged.text, HasSubstr("PB[Ada]DT[2004-03-15]RE[B+R]KM[6.5]PC[Lund]"));
  EXPECT_THAT(merged.text, HasSubstr("[copy:PC[Malmo\\]]"));
}

TEST(Merging, TakesNoRulesThatGoWithAnotherKomi) {
  const MergedRecord merged = merge({game("KM[6.5]"), game("KM[7.5]RU[Chinese]")});
  EXPECT_EQ(testing::Records(merged.text)->info.rules.name, "japanese");
  EXPECT_EQ(merged.contributions[0].conflicts.size(), 2);
}

TEST(Merging, TakesNoKomiThatCannotGiveTheResult) {
  const MergedRecord merged = merge({game("RE[W+9]"), game("KM[7.5]RE[W+8.5]")});
  EXPECT_EQ(testing::Records(merged.text)->info.komi, std::nullopt);
  EXPECT_EQ(merged.contributions[0].conflicts.at(0).property, "KM");
}

TEST(Merging, ReadsEachCopyInItsOwnDialect) {
  const MergedRecord merged = merge({game("PB[Ada]"), game("AP[foxwq]KM[375]RU[Chinese]")});
  EXPECT_EQ(testing::Records(merged.text)->info.komi, go::Amount::parse("7.5"));
}

TEST(Merging, TurnsACopyAndSwapsItsColorsBack) {
  const MergedRecord merged = merge(
      {game("PB[Ada]"),
       "(;PW[Ada]PB[Tomas]RE[W+R];W[dd];B[pp];W[dq]TR[dq]WL[30](;B[pd];W[nq];B[qn])(;B[oq]C[Or this]))"});
  EXPECT_THAT(merged.text, HasSubstr("PW[Tomas]RE[B+R]"));
  EXPECT_THAT(merged.text, HasSubstr(";B[pq]TR[pq]BL[30](;W[dd];B[fq];W[cn])(;W[eq]C[Or this])"));
  EXPECT_TRUE(merged.contributions[0].has_turned_comments);
}

TEST(Merging, LengthensTheGameOnlyWithLegalMoves) {
  EXPECT_EQ(testing::Records(merge({game(""), game("", ";B[jj];W[kk]")}).text)->moves, 8);
  const MergedRecord illegal = merge({game(""), game("", ";B[jj];W[jj]")});
  EXPECT_EQ(illegal.text, "");
  EXPECT_EQ(illegal.contributions[0].conflicts.at(0).move, 7);

  const std::string counted = merge({game("", "TB[aa]"), game("", ";B[jj];W[kk]")}).text;
  EXPECT_EQ(testing::Records(counted)->moves, 6);
  EXPECT_THAT(counted, HasSubstr("(;)(;B[jj];W[kk])"));
  EXPECT_EQ(merge({counted, game("", ";B[jj];W[kk]")}).text, "");
}

TEST(Merging, BranchesOffWhereThePositionIsTheSame) {
  const std::string first = "(;;B[pd];W[dp];B[aa];W[ss];B[pq];W[dd];B[fq];W[cn];B[jj])";
  const MergedRecord merged =
      merge({first, "(;;B[pd];W[dp];B[pq];W[dd];B[fq];W[cn];B[aa]C[Late];W[ss];B[jj])"});
  EXPECT_THAT(merged.text, HasSubstr("(;B[pq];W[dd];B[fq];W[cn];B[aa]C[Late];W[ss])"));
  EXPECT_EQ(testing::Records(merged.text).findings(), "");
}

TEST(Merging, TakesTerritoryMarksOnlyForTheSamePosition) {
  EXPECT_THAT(merge({game(""), game("", "TB[aa:ab]")}).text, HasSubstr("TB[aa][ab]"));
  const MergedRecord other = merge({game(""), "(;PB[Ada];B[pd];W[dp];B[qq];W[dd];B[fq];W[cn]TB[aa])"});
  EXPECT_THAT(other.text, Not(HasSubstr("TB")));
  EXPECT_EQ(other.contributions[0].conflicts.at(0).property, "TB");
}

TEST(Merging, GivesAPointOneMarkAndOneLabel) {
  const MergedRecord merged = merge({game("", "TR[aa]LB[bb:A]"), game("", "SQ[aa][cc]LB[bb:B][cc:C]")});
  EXPECT_THAT(merged.text, HasSubstr("TR[aa]LB[bb:A][cc:C]SQ[cc]XO[copy:SQ[aa\\]][copy:LB[bb:B\\]]"));
  EXPECT_EQ(merged.contributions[0].conflicts.size(), 2);
}

TEST(Merging, KeepsACommentThatIsOnlyAPartOfASentence) {
  EXPECT_THAT(merge({game("C[It is not true that White wins]"), game("C[White wins]")}).text,
              HasSubstr("wins\n\nWhite wins]"));
  EXPECT_EQ(merge({game("C[Black resigns.\nWhite wins]"), game("C[White wins]")}).text, "");
}

TEST(Merging, GivesNoRankOrWinToTheOtherPlayer) {
  const MergedRecord merged = merge({game("PB[Ada]PW[Tomas]"), game("PB[Tomas]BR[9p]PW[Ada]RE[B+R]")});
  EXPECT_THAT(merged.contributions[0].headers, ElementsAre());
  EXPECT_EQ(merged.contributions[0].conflicts.size(), 4);
}

TEST(Merging, LeavesWhatItCannotTake) {
  EXPECT_EQ(merge({game(""), game("PB[Ada]", ";AB[jj]")}).contributions[0].obstacle,
            Contribution::Obstacle::OtherSetup);
  EXPECT_EQ(merge({game(""), "(;PB[Ada];B[aa];W[bb];B[cc];W[ee])"}).contributions[0].obstacle,
            Contribution::Obstacle::OtherGame);
  EXPECT_EQ(merge({game(""), game("", std::string(101, ';'))}).contributions[0].obstacle,
            Contribution::Obstacle::TooLong);
  EXPECT_EQ(merge({game("C[Well played]"), game("C[Well\nplayed]")}).text, "");
}

/// Copies of one game, each turned, mistyped and annotated in its own way. Every word occurs once.
class RandomCopies {
 public:
  explicit RandomCopies(std::uint64_t seed) : random_(seed) {
    std::vector<int> places(81);
    std::iota(places.begin(), places.end(), 0);
    for (int number = 0; number < 40; ++number) {
      const auto place = places.begin() + below(std::ssize(places));
      moves_.push_back(
          {number % 2 == 0 ? go::Color::Black : go::Color::White, {*place % 9 * 2, *place / 9 * 2}});
      places.erase(place);
    }
  }

  std::string next(bool is_first) {
    symmetry_ = is_first ? go::Symmetry() : go::kSymmetries[random_.below(8)];
    swaps_ = !is_first && below(4) == 0;
    std::vector<go::Move> moves(moves_.begin(), moves_.end() - (below(2) == 0 ? 0 : below(6)));
    const auto slip = moves.begin() + 2 + below(25);
    if (const int kind = below(6); kind == 0) {
      slip->point = {slip->point.x + 1, slip->point.y};
    } else if (kind == 1) {
      std::rotate(slip, slip + 2, slip + 4);
    } else if (kind == 2) {
      moves.erase(slip, slip + 2);
    }
    std::string text = "(;";
    for (const char* name : {"EV", "PC", "RO", "GC", "SO", "C", "ZZ"})
      text += below(3) == 0 ? word(name) : "";
    std::string closing;
    for (const go::Move move : moves) {
      if (below(12) == 0) {
        text += '(';
        closing = ")(" + variation(move.color, 2) + ')' + closing;
      }
      text += node(move);
    }
    return text + closing + ')';
  }

  std::vector<std::string> words;

 private:
  int below(std::ptrdiff_t limit) { return static_cast<int>(random_.below(static_cast<std::size_t>(limit))); }

  std::string word(const std::string& property) {
    return property + '[' + words.emplace_back("w" + std::to_string(words.size()) + "w") + ']';
  }

  std::string node(go::Move move) {
    return to_sgf(go::Move{swaps_ ? opponent(move.color) : move.color, symmetry_.apply(move.point, {})}) +
           (below(6) == 0 ? word("C") : "") + (below(25) == 0 ? ';' + word("C") : "");
  }

  // On few points, so that those of two copies often begin alike.
  std::string variation(go::Color color, int depth) {
    const std::string text = node({color, {1 + 2 * below(2), 1 + 2 * depth}});
    if (depth == 0 || below(3) == 0) return text + ';' + word("C");
    const std::string first = variation(opponent(color), depth - 1);
    return below(2) == 0 ? text + first
                         : text + '(' + first + ")(" + variation(opponent(color), depth - 1) + ')';
  }

  go::Random random_;
  std::vector<go::Move> moves_;
  go::Symmetry symmetry_;
  bool swaps_ = false;
};

TEST(Merging, LosesNothingOfAnyCopyAndAddsNothingTheSecondTime) {
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    RandomCopies copies(seed);
    std::vector<std::string> texts;
    for (std::size_t count = 0; count < 2 + seed % 3; ++count) texts.push_back(copies.next(count == 0));
    SCOPED_TRACE(::testing::PrintToString(texts));
    const MergedRecord merged = merge(texts);
    for (const Contribution& each : merged.contributions)
      ASSERT_EQ(each.obstacle, Contribution::Obstacle::None);
    const std::string text = merged.text.empty() ? texts.front() : merged.text;
    for (const std::string& word : copies.words) {
      ASSERT_THAT(text, HasSubstr(word));
      ASSERT_EQ(text.find(word), text.rfind(word)) << word << " in " << text;
    }
    const std::vector<go::Move> own = MainLine(testing::Records(texts.front())[0]).moves;
    const std::vector<go::Move> all = MainLine(testing::Records(text)[0]).moves;
    ASSERT_EQ(std::ranges::mismatch(own, all).in1, own.end());

    ASSERT_THAT(testing::Records(text).findings(), Not(HasSubstr("turn-order")));

    texts.insert(texts.begin(), text);
    ASSERT_EQ(merge(texts).text, "") << text;
  }
}

}  // namespace
}  // namespace sgfkit::sgf
