#include <gmock/gmock.h>

#include "sgf/text/convert.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

using sgf::Field;
using Readings = std::vector<std::pair<std::string, std::string>>;

/// Each text must be read as its partner, and a diagnostic must say so.
void expect_readings(Field field, const Readings& readings, const std::string& context = "") {
  for (const auto& [written, meant] : readings) {
    const Records records("(;" + context + std::string(sgf::property_name(field)) + '[' + written + "])");
    EXPECT_EQ(records->header.text(field), meant) << written;
    EXPECT_EQ(records->findings.find(sgf::Code::Dialect) != nullptr, written != meant) << written;
  }
}

TEST(Dialects, Results) {
  expect_readings(Field::Result, {{"b+r", "B+R"},
                                  {"W + 3,5", "W+3.5"},
                                  {"W+.5", "W+0.5"},
                                  {"B+3?", "B+3"},
                                  {"W+3半", "W+3.5"},
                                  {"White wins by resignation", "W+R"},
                                  {"Black resigns", "W+R"},
                                  {"Black loses on time", "W+T"},
                                  {"White won by half a point", "W+0.5"},
                                  {"B+2 3/4", "B+5.5"},
                                  {"W+1.25", "W+2.5"},
                                  {"黑胜1又1/4子", "B+2.5"},
                                  {"共213手，白中盘胜", "W+R"},
                                  {"黑胜四分之三子", "B+1.5"},
                                  {"白超时负", "B+T"},
                                  {"黑超时，白胜", "W+T"},
                                  {"黒半目勝ち", "B+0.5"},
                                  {"白十二目半勝", "W+12.5"},
                                  {"白番中押し勝ち", "W+R"},
                                  {"287수 흑 2집반승", "B+2.5"},
                                  {"백 시간승", "W+T"},
                                  {"Ｂ＋Ｒ", "B+R"},
                                  {"Jigo", "0"},
                                  {"持碁", "0"},
                                  {"Unfinished", "Void"},
                                  {"Unknown", "?"},
                                  {"W+0", "W+0"}});
  EXPECT_EQ(Records("(;RE[ask Ada])").findings(), "warning bad-value");
}

TEST(Dialects, Komi) {
  expect_readings(Field::Komi, {{"6,5", "6.5"},
                                {"6½", "6.5"},
                                {"6目半", "6.5"},
                                {"五目半", "5.5"},
                                {"3又3/4子", "7.5"},
                                {"2.75", "5.5"},
                                {"6집반", "6.5"},
                                {"650", "6.5"},
                                {"375", "7.5"},
                                {"65", "65"},
                                {"none", "0"},
                                {"50", "50"},
                                {"6.5 points", "6.5"},
                                {"-5,5", "-5.5"}});
  expect_readings(Field::Komi, {{"50", "0.5"}}, "AP[foxwq]");
}

TEST(Dialects, Dates) {
  expect_readings(Field::Date, {{"2009/1/25", "2009-01-25"},
                                {"2015年7月4日", "2015-07-04"},
                                {"2020년 11월 7일", "2020-11-07"},
                                {"昭和五十八年三月十七日", "1983-03-17"},
                                {"20180922", "2018-09-22"},
                                {"4 July 2015", "2015-07-04"},
                                {"July 4th, 2015", "2015-07-04"},
                                {"04.07.2015", "2015-07-04"},
                                {"7/25/2015", "2015-07-25"},
                                {"03/04/2015", "2015"},
                                {"2018-03-02T19:05:41Z", "2018-03-02"},
                                {"ca. 1700", "1700"},
                                {"1998-11-29..12-01", "1998-11-29,1998-12-01"},
                                {"1832-40", "1832,1840"},
                                {"ca. 800", "0800"}});
}

TEST(Dialects, RanksTimesSizesAndRules) {
  expect_readings(Field::BlackRank, {{"3 dan", "3d"},
                                     {"九段", "9d"},
                                     {"初段", "1d"},
                                     {"5급", "5k"},
                                     {"1K", "1k"},
                                     {"P9段", "9p"},
                                     {"6.3D", "6d"},
                                     {"Meijin", "Meijin"}});
  expect_readings(Field::Time, {{"3h", "10800"},
                                {"1h30m", "5400"},
                                {"1.5 hours", "5400"},
                                {"各2小时", "7200"},
                                {"0:45:00", "2700"},
                                {"10m 30s/move", "600"},
                                {"60 + 10/25", "3600"},
                                {"30s/mv", "0"},
                                {"Quickplay", "Quickplay"}});
  expect_readings(Field::Size, {{"19x19", "19"}, {"9 x 13", "9:13"}, {"十三路", "13"}});
  expect_readings(Field::Handicap, {{"二子", "2"}, {"互先", "0"}});
  expect_readings(Field::Rules,
                  {{"JPN", "Japanese"}, {"中国规则", "Chinese"}, {"New Zealand", "NZ"}, {"Ing Goe", "GOE"}});
  expect_readings(Field::Black, {{"moss (1523)", "moss"}}, "PW[fern (1610)]");
  expect_readings(Field::Black, {{"Ada (1923)", "Ada (1923)"}}, "PW[Tomas]");
}

TEST(Dialects, KataGoNamesItsAxes) {
  const auto rules = [](const std::string& text) {
    return to_string(Records("(;RU[" + text + "])")->info.rules);
  };
  EXPECT_EQ(rules("koSIMPLEscoreTERRITORYtaxSEKIsui0"), "japanese,cleanup=yes");
  EXPECT_EQ(rules("koSITUATIONALscoreAREAtaxNONEsui1fpok1komi7"), "nz");
  EXPECT_EQ(rules("koPOSITIONALscoreAREAtaxALLsui0button1whbN-1"),
            "chinese,compensation=n-1,seki-points=no,group-tax=yes,button=yes,cleanup=yes");
  EXPECT_EQ(rules(R"({"scoring": "TERRITORY", "ko": "SIMPLE", "suicide": false})"), "japanese,cleanup=yes");
  EXPECT_EQ(rules("ancient_territory"), "japanese,group-tax=yes,cleanup=yes");
}

TEST(Dialects, RulesThatAreNotReadWholeAreInDoubt) {
  for (const std::string text :
       {"Uchikomi", "AGA, territory", "koSPIGHTscoreAREA", R"({"scoring":"AREA","x":1})"})
    EXPECT_TRUE(Records("(;RU[" + text + "])")->rules_in_doubt) << text;
  for (const std::string text :
       {"", "Japanese rules", "Ing's SST", "日本ルール", "Japanese 1989", "aga button"})
    EXPECT_FALSE(Records("(;RU[" + text + "])")->rules_in_doubt) << text;
}

TEST(Dialects, Fox) {
  const std::string fox = "TC[3]TT[15]RU[Japanese]";
  expect_readings(Field::Komi, {{"0", "6.5"}}, fox + "HA[0]");
  expect_readings(Field::Komi, {{"0", "0"}}, fox + "HA[1]");
  expect_readings(Field::Komi, {{"0", "0"}}, "RU[Japanese]HA[0]");
  expect_readings(Field::Result, {{"B+0.0", "B+"}, {"W+0.02", "W+"}, {"W+0.03", "W+"}, {"W+0.50", "W+0.50"}},
                  fox);
  expect_readings(Field::Event, {{"\\u003cCup\\u003e", "<Cup>"}}, fox);
  EXPECT_EQ(Records("(;" + fox + ";B[aa];W[bb];W[cc])").findings(), "note turn-order 3");
}

TEST(Dialects, InvisibleMarksLeaveANameUnlessTheyAreAllOfIt) {
  expect_readings(
      Field::Black,
      {{"\uFEFFAda\u200B Pine\u3164\u00A0", "Ada Pine"}, {"\u3164", "\u3164"}, {"a\u200Db", "a\u200Db"}});
}

TEST(Plausibility, NamesHeadersThatCannotAllBeTrue) {
  for (const std::string header :
       {"KM[6.5]RE[B+3]", "KM[7]RE[W+0.5]", "KM[6.5]RE[0]", "RE[B+0.02]", "SZ[9]RE[B+150]", "KM[6.3]",
        "KM[150]", "BR[15d]", "WR[60级]", "DT[2015-02-30]", "DT[9000]", "DT[2001-05-02,01]"})
    EXPECT_EQ(Records("(;" + header + ')').findings(), "warning implausible") << header;
  for (const std::string header :
       {"KM[6.5]RE[B+3.5]", "RE[B+3]", "KM[5.5]RE[W+0]", "KM[7]RU[aga-button]RE[B+0.5]", "KM[-99.5]",
        "SZ[5]KM[25]", "BR[0p]WR[25th Honinbo]", "BR[1523]", "DT[2001-05-02,03]"})
    EXPECT_EQ(Records("(;" + header + ')').findings(), "") << header;
}

TEST(Dialects, TwoDifferentResultsAreAWarning) {
  EXPECT_EQ(Records("(;RE[B+R]RE[W+R])").findings(), "warning repeated");
  EXPECT_EQ(Records("(;AB[aa]AB[bb])").findings(), "note repeated");
}

std::string players(const std::string& black, const std::string& white, const std::string& encoding,
                    const std::string& label = "") {
  return text::encode("(;" + label + "PB[" + black + "]PW[" + white + "];B[aa])", encoding);
}

TEST(Encodings, TwoNamesAreEnoughToGuess) {
  for (const auto& [black, white, encoding] :
       std::vector<std::array<std::string, 3>>{{"王小明", "陈丽华", "GB18030"},
                                               {"許建功", "林書豪", "CP950"},
                                               {"山田十郎", "佐藤能", "CP932"},
                                               {"山田太郎", "さくら", "EUC-JP"},
                                               {"김민수", "박지영", "CP949"},
                                               {"Иван Петров", "Анна", "CP1251"},
                                               {"Иван Петров", "Анна", "KOI8-R"},
                                               {"René", "Zoë", "CP1252"},
                                               {"沈若溪", "𠮷田", "UTF-16BE"}}) {
    const Records records(players(black, white, encoding));
    EXPECT_EQ(records->player(go::Color::Black), black) << encoding;
    EXPECT_EQ(records->player(go::Color::White), white) << encoding;
  }
}

TEST(Encodings, EachGameOfACollectionHasItsOwn) {
  const Records records(text::encode("(;PB[山田]C[あと八十])", "CP932") +
                        players("김민수", "박지영", "CP949") + "(;PB[Zoë])");
  ASSERT_EQ(records.size(), 3);
  EXPECT_EQ(records[1].player(go::Color::Black), "김민수");
  EXPECT_EQ(records[2].player(go::Color::Black), "Zoë");
}

TEST(Encodings, ALabelIsTrustedUnlessTheTextSaysOtherwise) {
  EXPECT_EQ(Records(players("Łukasz", "Wójcik", "ISO-8859-2", "CA[ISO-8859-2]"))->player(go::Color::Black),
            "Łukasz");
  const Records mislabelled(players("王小明", "陈丽华", "GB18030", "CA[ISO-8859-1]"));
  EXPECT_EQ(mislabelled->player(go::Color::Black), "王小明");
  EXPECT_EQ(mislabelled.findings(), "warning encoding");
}

TEST(Encodings, ATossUpNamesTheOptionThatSettlesIt) {
  const std::string bytes = "(;PB[\xC0\xEE])";
  EXPECT_THAT(Records(bytes)->findings.diagnostics().at(0).message, ::testing::HasSubstr("--encoding"));
  EXPECT_EQ(Records(bytes, {.encoding = "CP949"})->player(go::Color::Black), "쟀");
}

TEST(Encodings, AGuessSwallowsNoBracket) {
  const Records records(text::encode("(;PB[Bob]PW[ﾀﾅｶ];B[pd];W[dd])", "CP932"));
  EXPECT_EQ(records->moves, 2);
  EXPECT_EQ(text::count_characters(records->player(go::Color::White)), 3);
}

TEST(Encodings, ANameThatIsUtf8OnlyByChanceIsInDoubt) {
  for (const std::string name : {"时越", "檀啸", "石毛"}) {
    const Records records(players(name, "AlphaGo", "GB18030"));
    EXPECT_EQ(records->player(go::Color::Black), name);
    EXPECT_TRUE(records->encoding_in_doubt) << name;
  }
  for (const std::string name : {"Zoë", "Ян", "Ștefan", "Lǚ"})
    EXPECT_EQ(Records("(;PB[" + name + "])").findings(), "") << name;
}

TEST(Encodings, DamagedUtf8IsUtf8) {
  for (const auto& [bytes, name] : std::vector<std::pair<std::string, std::string>>{
           {"井山裕太\xE9", "井山裕太\uFFFD"},
           {"\xE5\xB0?\xE5?\x95", "\uFFFD\uFFFD"},
           {"王元\xE5\x87", "王元\uFFFD"},
           {"Ва\xD1?илий", "Ва\uFFFDилий"},
           {"Jos\xC3\xA9 \xC3?lvarez N\xC3\xBA\xC3\xB1", "José \uFFFDlvarez Núñ"}}) {
    const Records records("(;PB[" + bytes + "]KM[6.5])");
    EXPECT_EQ(records->player(go::Color::Black), name);
    EXPECT_EQ(records->info.komi, go::Amount::parse("6.5"));
    EXPECT_THAT(records.findings(), ::testing::EndsWith("warning encoding"));
    EXPECT_FALSE(records->encoding_in_doubt) << name;
  }
  EXPECT_EQ(Records("(;CA[UTF-8]PB[Ren\xE9])")->player(go::Color::Black), "René");
}

}  // namespace
}  // namespace sgfkit::testing
