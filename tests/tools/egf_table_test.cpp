// EGF tables as people publish them.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

constexpr std::string_view kCleanTable =
    "; EV[Spring]\n"
    "1 Pine Ada  3d NL Delf 2.5 3.5 2=/b0 3+/w0 4+/w0 |11111111\n"
    "2 Reed Bo   1d NL Delf 2.5 3.5 1=/w0 4+/w0 3+/b0 |11111112\n"
    "3 Fern Cy  10k DE 75Pa 1   5   4+/w0 1-/b0 2-/w0 |11111113\n"
    "4 Moss Di  11k DE Kiel 0   6   3-/b0 2-/b0 1-/b0 |11111114\n";

class PublishedTable : public Sandbox {
 protected:
  Outcome edited(const std::string& script, const std::string& options = "--csv") const {
    write("clean.h9", kCleanTable);
    return run("sed -E '" + script + "' clean.h9 > t.h9; sgfkit standings --pairings t.h9 " + options);
  }
};

TEST_F(PublishedTable, IsTheSameInEveryForm) {
  const Outcome clean = edited("");
  ASSERT_THAT(clean.out, HasSubstr("3,3,Cy Fern,10k,75Pa,DE,11111113,4+/w,1-/b,2-/w,1,2,0,1,5,"));
  for (const std::string script :
       {R"(s/\.5/?/g)", R"(s/\.5/=/g)", R"(s/\.5/½/g)", R"(s/\.5/,5/g)", "s/([0-9])k/\\1/",
        "s/([0-9])k/\\1 kyu/; s/([0-9])d/\\1D/", "s/^2/ /", R"(s/^([0-9])/\1./)", "s/ +/\\t/g",
        "s/([bw])0/\\1/g", R"(s/\/([bw])/\1/g)", R"(s/^(.{23})(.{8})(.*)\|/\1\3 \2|/)",
        R"(s/^(.{31})/\1 0= ? /; 1s/.*/;/)", R"(3s/\|/ 7 |/)"}) {
    const Outcome outcome = edited(script);
    EXPECT_EQ(outcome.out, clean.out) << script;
    EXPECT_EQ(outcome.status, 0) << script << outcome.err;
  }
}

TEST_F(PublishedTable, HasFreeRoundsAndMarks) {
  EXPECT_EQ(edited(R"(3s/4\+.w0/0=0/; 5s/2-.b0/?/)", "--json").column("round_2"),
            Json({"3+/w", "0=", "1-/b", nullptr}));
  EXPECT_EQ(edited("4s/1-.b0/&!/", "--json").column("round_2"), Json({"3+", "4+/w", "1-", "2-/b"}));
  EXPECT_THAT(edited("4s/1-.b0/&*/").err,
              HasSubstr("t.h9:4: the mark after the result of round 2 is not understood"));
  write("d.csv", "black,white,result\nCy Fern,Ada Pine,B+R\n");
  edited("4s/1-.b0/&!/", "--decisions d.csv --write-pairings copy");
  EXPECT_EQ(read("copy"), run("sed '2s/3+/3-/; 4s/1-/1+/' clean.h9").out);
}

TEST_F(PublishedTable, NamesWhatItDoesNotUnderstandAndGoesOn) {
  for (const auto& [script, message] : std::vector<std::pair<std::string, std::string>>{
           {"4s/1-.b0/1~b/", "t.h9:4: \"1~b\" is not a result"},
           {"4s/1-.b0//", "t.h9:4: it has 2 results, and the table has 3 rounds"},
           {"4s/1-.b0/9-/", "t.h9:4: round 2 names opponent 9"},
           {"4s/10k//", "t.h9:4: the line has no rank"},
           {"4s/1-.b0/1-w/", "t.h9:2: in round 2, Cy Fern has the same colour"}}) {
    const Outcome outcome = edited(script, "--json");
    EXPECT_EQ(outcome.status, 1) << script;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.column("wins"), Json({2, 2, 1, 0})) << script;
  }
  EXPECT_THAT(edited("4s/1-.b0/2-/").err,
              HasSubstr("t.h9:2: round 2 names Cy Fern, whose line names another opponent"));
  const Outcome titled = edited("1a Pl Name Rank Club Score");
  EXPECT_EQ(titled.status, 0);
  EXPECT_THAT(titled.err, HasSubstr("t.h9:2: this is no player's line"));
}

TEST_F(PublishedTable, ImpliesAtMostNineStonesLessItsReduction) {
  const std::string lines = "1 Ash Kim 3d SE Club 2+\n2 Birch Lou 12k SE Club 1-\n";
  for (const auto& [name, header, cell] :
       {std::tuple{"a.txt", "; HA[h2]\n", "2+/w7"}, {"a.h1", "", "2+/w8"}, {"a.h9", "", "2+"}}) {
    write(name, header + lines);
    EXPECT_EQ(run(std::string("sgfkit standings --json --pairings ") + name).column("round_1").at(0), cell);
  }
}

TEST_F(PublishedTable, KeepsAnOrderThatItsGamesDoNotGive) {
  write("t.h9", "1 A a 1d SE Club 0 2-\n2 B b 1d SE Club 1 1+\n");
  const Outcome outcome = run("sgfkit standings --json --pairings t.h9");
  EXPECT_EQ(outcome.column("name"), Json({"a A", "b B"}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(run("sgfkit standings --json --pairings t.h9 --system swiss").column("name"),
            Json({"b B", "a A"}));
}

TEST_F(PublishedTable, ShowsItsStartingOrder) {
  write(
      "t.h9",
      "1 A a 1d SE Club 2 1 3+\n2 B b 1d SE Club 3 1 4+\n3 C c 1d SE Club 1 0 1-\n4 D d 1d SE Club 4 0 2-\n");
  EXPECT_EQ(run("sgfkit standings --json --order score,start-order --pairings t.h9").column("start_order"),
            Json({2, 3, 1, 4}));
}

}  // namespace
}  // namespace sgfkit::testing
