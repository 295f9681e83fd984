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
                                  {"W+ (but B does not lose)", "W+"},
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
                                {"65", "6.5"},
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
                                {"2015-02-30", "2015-02"}});
}

TEST(Dialects, RanksTimesSizesAndRules) {
  expect_readings(Field::BlackRank, {{"3 dan", "3d"},
                                     {"九段", "9d"},
                                     {"初段", "1d"},
                                     {"5급", "5k"},
                                     {"1K", "1k"},
                                     {"P9段", "9p"},
                                     {"Meijin", "Meijin"}});
  expect_readings(Field::Time, {{"3h", "10800"},
                                {"1h30m", "5400"},
                                {"1.5 hours", "5400"},
                                {"各2小时", "7200"},
                                {"0:45:00", "2700"},
                                {"10m 30s/move", "600"},
                                {"30s/mv", "30s/mv"}});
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
  EXPECT_EQ(rules("koSIMPLEscoreTERRITORYtaxSEKIsui0"), "japanese");
  EXPECT_EQ(rules("koSITUATIONALscoreAREAtaxNONEsui1"), "nz");
  EXPECT_EQ(rules("koPOSITIONALscoreAREAtaxALLsui0button1whbN-1"),
            "chinese,compensation=n-1,seki-points=no,group-tax=yes,button=yes");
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

TEST(Encodings, OneBadByteDoesNotSpoilUtf8) {
  const Records records("(;PB[井山裕太]PW[Ren\xE9])");
  EXPECT_EQ(records->player(go::Color::Black), "井山裕太");
  EXPECT_EQ(records->player(go::Color::White), "René");
}

}  // namespace
}  // namespace sgfkit::testing
