// What `fix` does to make a record valid FF[4], and what it keeps of the old one.
#include "sgf/record/repair.h"

#include <gtest/gtest.h>

#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

constexpr std::string_view kStart = "(;GM[1]FF[4]CA[UTF-8]SZ[9]";

std::string repaired_file(const std::string& bytes) {
  return sgf::repair_record(Records(bytes, {.repairs = true})[0], {}, {}).text;
}

void expect_repaired(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [before, after] : cases)
    EXPECT_EQ(repaired_file(std::string(kStart) + before + ')'), std::string(kStart) + after + ')');
}

TEST(Repairing, PutsTheFormatFirst) {
  EXPECT_EQ(repaired_file("(;PB[a]SZ[9])"), "(;GM[1]FF[4]CA[UTF-8]PB[a]SZ[9])");
  EXPECT_EQ(repaired_file(";GM[1]SZ[9:9]PB[a])"), "(;GM[1]SZ[9]FF[4]CA[UTF-8]PB[a]XO[SZ:9:9])");
}

TEST(Repairing, LeavesOneNodeOfGameInformationOnAPath) {
  expect_repaired({{";PB[a]KM[3.75];B[aa]", "XO[KM:3.75];PB[a]KM[7.5]RU[Chinese];B[aa]"},
                   {"PB[a];B[aa]RE[B+R]", "PB[a]RE[B+R];B[aa]"},
                   {"PB[a];B[aa]PB[b]", "PB[a]XO[repeated:PB[b\\]];B[aa]"},
                   {"PB[a](;B[aa])(;B[bb]GN[x])", "PB[a](;B[aa])(;B[bb]XO[misplaced:GN[x\\]])"},
                   {"(;PB[a])(;PB[b])", "(;PB[a])(;PB[b])"}});
}

TEST(Repairing, PartsSetupFromMoves) {
  expect_repaired({{"AB[aa]W[bb]WL[3]C[x]", "AB[aa]C[x];W[bb]WL[3]"},
                   {";B[aa](;W[bb]AE[aa])(;W[cc])", ";B[aa](;AE[aa];W[bb])(;W[cc])"},
                   {";B[aa]PL[W]", "XO[misplaced:PL[W\\]];B[aa]"}});
}

TEST(Repairing, ConvertsOlderProperties) {
  EXPECT_EQ(repaired_file("(;GM[1]FF[3]CA[UTF-8]SZ[9]VW[aa][cd];B[aa]L[bb][cc]M[dd])"),
            std::string(kStart) + "VW[aa:cd]XO[FF:3];B[aa]LB[bb:a][cc:b]MA[dd])");
  expect_repaired({{"VW[aa][cd]", "VW[aa][cd]"}});
}

TEST(Repairing, GivesEachValueItsForm) {
  expect_repaired({{"KM[]HA[ ]TM[]GN[];B[aa]TB[]", "GN[];B[aa]"},
                   {"KM[much]RE[ask Ada]", "KM[much]RE[ask Ada]"},
                   {"TM[30s/mv]", "TM[0]XO[TM:30s/mv]OT[30s/mv]"},
                   {"KM[.5]DT[2001-02-03, 04]", "KM[0.5]DT[2001-02-03,04]XO[DT:2001-02-03, 04]"},
                   {";B[aa]BL[2h4m]BM[]", "XO[BL:2h4m];B[aa]BL[7440]BM[1]"},
                   {"C[a][b]TR[cb:aa]", "C[a\nb]TR[aa:cb]XO[TR:cb:aa]"},
                   {"AB[aa:ab]AW[aa]", "AB[ab]AW[aa]XO[AB:aa:ab]"},
                   {"LB[aa:1][aa:2][zz:3]", "LB[aa:1]XO[invalid:LB[aa:1\\][aa:2\\][zz:3\\]]"},
                   {"AB[zz];B[zz]", "AB[zz];B[zz]"}});
}

TEST(Repairing, KeepsTheBytesOfBrokenCharactersBesideThem) {
  expect_repaired(
      {{"PB[\xE5\xB0?山人\xE5?\x95];B[aa]C[\uFFFD好\xE4\xBA]",
        "PB[\uFFFD山人\uFFFD]XO[bytes:PB:e5b03f e53f95];B[aa]C[\uFFFD好\uFFFD]XO[bytes:C:efbfbd e4ba]"}});
}

TEST(Repairing, KeepsRulesThatSayMoreThanAName) {
  for (const std::string rules :
       {"aga-button", "StoneScoring", "Chinese-OGS", "koSIMPLEscoreTERRITORYtaxSEKIsui0", "AGA, territory",
        "Japanese 1989", "Uchikomi"})
    expect_repaired({{"RU[" + rules + ']', "RU[" + rules + ']'}});
  EXPECT_EQ(Records(repaired_file("(;RU[Tianyi]KM[2.75])"))->info.rules.name, "chinese");
}

}  // namespace
}  // namespace sgfkit::testing
