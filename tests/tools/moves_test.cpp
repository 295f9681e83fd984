#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Moves : public Sandbox {
 protected:
  Outcome list(const std::string& record, const std::string& options = "") const {
    write("a.sgf", record);
    return run("sgfkit moves --json a.sgf " + options);
  }

  // Gives Black a lead of as many points as moves have been played, and notes each query.
  void write_engine() const {
    write("engine.sh", R"sh(while read -r query; do
  echo "$query" >> queries
  id=${query#*\"id\":\"}; turns=${query#*analyzeTurns\":[}; turns=${turns%%]*}
  [[ $query == *\"C3\"* && -e broken ]] && exit
  for turn in $(tr , '\n' <<< "$turns" | tac); do
    echo "{\"id\":\"${id%%\"*}\",\"turnNumber\":$turn,\"rootInfo\":{\"winrate\":0.5,\"scoreLead\":$turn}}"
  done
done)sh");
  }
};

TEST_F(Moves, SayWhatTheyDid) {
  const Outcome rows = list("(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]C[a\\]\nb];W[];B[bb];W[ee];B[de])");
  EXPECT_EQ(rows.column("captured"), Json({1, 0, 0, 0, 0}));
  EXPECT_EQ(rows.column("liberties"), Json::parse("[1,null,3,2,2]"));
  EXPECT_EQ(rows.column("ko"), Json({true, false, false, false, false}));
  EXPECT_EQ(rows.column("atari"), Json({true, false, false, false, true}));
  EXPECT_EQ(rows.column("pass"), Json({false, true, false, false, false}));
  EXPECT_EQ(rows.rows()[0]["comment"], "a]\nb");
}

TEST_F(Moves, HaveATimeOnlyWhereTheClockSettlesIt) {
  for (const auto& [record, seconds] : std::vector<std::pair<std::string, std::string>>{
           {"TM[600];B[aa]BL[597.125];B[ab];B[ac]BL[500];B[ad]BL[490]", "[2.875,null,null,10]"},
           {"TM[60]OT[10 fischer];B[aa]BL[68];B[ab]BL[75]", "[null,3]"},
           {"TM[600];B[aa]BL[598];B[ab]BL[605];B[ac]BL[600]", "[null,null,null]"},
           {"TM[60]OT[5x30 byo-yomi];B[aa]BL[40];B[ab]BL[30]OB[5];B[ac]BL[30]OB[4]", "[20,null,null]"},
           {"TM[60]OT[3x30 byo-yomi];B[aa]BL[55];B[ab]BL[0];B[ac]BL[0]", "[5,null,null]"},
           {"TM[60]OT[2/300 Canadian];B[aa]BL[300]OB[2];B[ab]BL[280]OB[1];B[ac]BL[300]OB[2]",
            "[null,20,null]"}}) {
    EXPECT_EQ(list("(;" + record + ')').column("seconds"), Json::parse(seconds)) << record;
  }
}

TEST_F(Moves, CarryTheirOwnErrorsAndAnnotations) {
  const Outcome rows =
      list("(;SZ[9]XY[all];B[aa];W[!!]BM[1];B[aa]KT[3];W[])", "--show BM,KT,XY,captures_black");
  EXPECT_EQ(rows.column("error"), Json::parse(R"([null,"bad-move","occupied",null])"));
  EXPECT_EQ(rows.column("pass"), Json::parse("[false,null,false,true]"));
  EXPECT_EQ(rows.column("BM"), Json::parse(R"([null,"1",null,null])"));
  EXPECT_EQ(rows.column("KT"), Json::parse(R"([null,null,"3",null])"));
  EXPECT_EQ(rows.column("XY"), Json({"all", "all", "all", "all"}));
  EXPECT_EQ(rows.rows()[0]["captures_black"], 0);
}

TEST_F(Moves, HaveHeadersAndVariationsOnRequest) {
  const Outcome rows =
      list("(;PB[Ada]PC[Lund];B[ba](;W[dd])(;W[aa](;B[ee])(;B[ab])))", "--variations --show black,PC");
  EXPECT_EQ(rows.column("variation"), Json::parse(R"([null,null,"2","2.1","2.2"])"));
  EXPECT_EQ(rows.column("move"), Json({1, 2, 2, 3, 3}));
  EXPECT_EQ(rows.column("captured"), Json({0, 0, 0, 0, 1}));
  EXPECT_EQ(rows.rows()[4]["PC"], "Lund");
  EXPECT_EQ(rows.rows()[4]["black"], "Ada");
  EXPECT_EQ(list("(;)", "--show colour").status, 2);
}

TEST_F(Moves, GetAnEnginesVerdictsAndGoOnWhereTheyStopped) {
  write_engine();
  write("broken", "");
  const std::string games =
      "(;SZ[9]KM[7]PB[Ada]PW[Bo];B[ee];W[ff];B[ee];W[aa])(;SZ[9]KM[7]PB[Bo]PW[Ada];B[cg])";
  const std::string options = "--engine 'bash engine.sh' --journal j -j 1";
  const Outcome stopped = list(games, options);
  EXPECT_EQ(stopped.column("points_lost"), Json::parse("[-1,1,null,null,null]"));
  EXPECT_THAT(stopped.err, HasSubstr("a.sgf#2: the engine gave no evaluations"));
  EXPECT_EQ(stopped.status, 1);
  run(R"(rm broken queries; printf '{"game":"12' >> j)");
  EXPECT_EQ(list(games, options).column("score"), Json::parse("[1,2,null,null,1]"));
  EXPECT_EQ(run("wc -l < queries").out, "1\n");

  const Outcome sums =
      run("for k in 1 2; do sgfkit stats --journal j --by player --json --shard $k/2 a.sgf > $k; done; "
          "sgfkit stats --merge --sort key --json 1 2");
  EXPECT_EQ(sums.column("judged_moves"), Json({1, 2}));
  EXPECT_EQ(sums.column("points_lost"), Json({-1, 0}));
}

TEST_F(Moves, AskAnEngineAboutTheGameThatWasPlayed) {
  write_engine();
  const std::string engine = "--engine 'bash engine.sh'";
  EXPECT_EQ(list("(;KM[0.5]HA[2];B[pd];B[dp];W[qf];B[nc])", engine).column("score"),
            Json::parse("[null,null,1,2]"));
  EXPECT_THAT(read("queries"), HasSubstr(R"("initialStones":[["B","Q16"],["B","D4"]],"moves":[["W","R14"])"));
  const Outcome without_komi = list("(;B[pd])", engine);
  EXPECT_THAT(without_komi.err, HasSubstr("the record has no komi"));
  EXPECT_EQ(run("wc -l < queries").out, "1\n");
}

TEST_F(Moves, PassOnWhatAnEngineWarnsOf) {
  write_engine();
  write(
      "noisy.sh",
      R"(echo loading >&2; echo 'WARNING: unused keys' >&2; echo '{"id":"1","field":"rules","warning":"not supported"}'; bash engine.sh)");
  const std::string told = list("(;KM[7];B[pd])", "--engine 'sh noisy.sh'").err;
  EXPECT_THAT(told, ::testing::AllOf(HasSubstr("warns: WARNING: unused keys"),
                                     HasSubstr("warns: rules: not supported"), Not(HasSubstr("loading"))));
  EXPECT_THAT(list("(;KM[7];B[pd])", "--engine 'echo no such net >&2'").err, HasSubstr("no such net"));
}

TEST_F(Moves, RefuseWhatIsNoEngineOrNoJournal) {
  EXPECT_THAT(list("(;KM[7];B[aa])", "--engine 'echo hello'").err, HasSubstr("--engine: it"));
  EXPECT_THAT(list("(;B[aa])", "--engine cat --journal a.sgf").err, HasSubstr("not a line of a journal"));
  EXPECT_EQ(read("a.sgf"), "(;B[aa])");
}

}  // namespace
}  // namespace sgfkit::testing
