// Header values in words. tests/cases/phrases.jsonl has real ones, with model-labelled readings.
#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "libgo/random.h"
#include "sgf/record/repair.h"
#include "sgf/render/games.h"
#include "sgf/text/strings.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

struct RealPhrase {
  std::string property;
  std::string value;
  std::string context;
  std::string field;
  nlohmann::json right;

  std::string game(const std::string& text) const {
    return "(;CA[UTF-8]" + context + property + '[' + text + "])";
  }
};

std::vector<RealPhrase> real_phrases() {
  std::vector<RealPhrase> phrases;
  std::ifstream file(SGFKIT_ROOT "/tests/cases/phrases.jsonl");
  for (std::string line; std::getline(file, line);) {
    const nlohmann::json each = nlohmann::json::parse(line);
    phrases.push_back(
        {each["property"], each["value"], each.value("with", ""), each["field"], each["right"]});
  }
  return phrases;
}

/// A field of info, or null where it is unknown.
nlohmann::json info_field(const std::string& game, const std::string& field) {
  std::string line;
  append_row(info_row(Records(game)[0], {}), sgf::Format::Json, line);
  const nlohmann::json row = nlohmann::json::parse(line);
  return field == "rules" && row["rules_inferred"] ? nullptr : row[field];
}

std::string repaired_game(const std::string& game) {
  return repair_record(Records(game, {.repairs = true})[0], {}, {}).text;
}

std::string without_history(std::string game) {
  const Records records(game);
  for (const std::span<const syntax::Value> property : records->tree.properties_of(0)) {
    const syntax::Span span = extent(property);
    if (property.front().key == syntax::key("XO")) game.erase(span.begin, span.end - span.begin);
  }
  return game;
}

TEST(Phrases, RealValuesAreReadRightOrNotAtAll) {
  const std::vector<RealPhrase> phrases = real_phrases();
  ASSERT_GT(phrases.size(), 300);
  int unread = 0;
  for (const RealPhrase& phrase : phrases) {
    const std::string game = phrase.game(phrase.value);
    const nlohmann::json read = info_field(game, phrase.field);
    const bool is_right = std::ranges::count(phrase.right, read) > 0;
    EXPECT_TRUE(is_right || read.is_null()) << game << " is read as " << read;
    unread += is_right ? 0 : 1;
    EXPECT_EQ(info_field(without_history(repaired_game(game)), phrase.field), read) << game;
  }
  EXPECT_LE(unread, 3);
}

TEST(Phrases, AnUnknownWordAnywhereMakesAValueUnknown) {
  go::Random random(23);
  int tried = 0;
  for (const RealPhrase& phrase : real_phrases()) {
    const nlohmann::json read = info_field(phrase.game(phrase.value), phrase.field);
    if (read.is_null() || phrase.field == "black") continue;
    for (std::size_t at = 0; at <= phrase.value.size(); ++at) {
      if (at < phrase.value.size() && !text::first_character(std::string_view(phrase.value).substr(at)).valid)
        continue;
      std::string word = "zq";
      while (random.below(4) > 0) word += static_cast<char>('a' + random.below(26));
      for (const std::string& added :
           {word, ' ' + word + ' ', " (" + word + ") ", std::string("ぬぺ"), std::string("鑫")}) {
        const std::string value = std::string(phrase.value).insert(at, added);
        const nlohmann::json again = info_field(phrase.game(value), phrase.field);
        // Where a name may stand, of a player or a newspaper, the word becomes a part of it.
        const bool may_be_name =
            phrase.property == "PB" || (added == "鑫" && text::is_one_of(phrase.property, {"HA", "DT"}));
        EXPECT_TRUE(again.is_null() || (may_be_name && again == read))
            << phrase.game(value) << " is read as " << again;
        ++tried;
      }
    }
  }
  EXPECT_GT(tried, 10'000);
}

TEST(Phrases, AnUnknownValueIsShownAndNeverRewritten) {
  for (const auto& [header, left_over] : std::vector<std::pair<std::string, std::string>>{
           {"RE[黑贴6.5目]", "贴6.5目"},
           {"RE[White wins the toss]", "toss"},
           {"KM[6.5 or 7.5]", "or 7.5"},
           {"HA[2 games]", "games"},
           {"DT[1990-04-28 or 30]", "or 30"},
           {"BR[7p or 8p]", "or 8p"},
           {"TM[25m B; 15m W]", "B; 15m W"},
           {"RU[Japanese, White wins ties]", "White wins ties"}}) {
    const std::string game = "(;GM[1]FF[4]CA[UTF-8]SZ[19]" + header + "AB[dd][pp];W[pd])";
    EXPECT_THAT(
        Records(game)->findings.diagnostics(),
        ::testing::Contains(::testing::Field(
            &sgf::Diagnostic::message, ::testing::HasSubstr('"' + left_over + "\" is not understood"))));
    EXPECT_THAT(repaired_game(game), ::testing::HasSubstr("SZ[19]" + header));
  }
}

TEST(Phrases, ClausesMustAgree) {
  for (const std::string text : {"Black wins, White wins", "Jigo (White wins)", "B+R, B+3.5", "Black time",
                                 "W 2", "185手", "黑185子胜", "黑181胜", "黑胜(81)"})
    EXPECT_EQ(Records("(;RE[" + text + "])")->info.result, std::nullopt) << text;
  for (const std::string text : {"White resigned, Black wins", "林小川执黑中盘胜", "Ada won by resignation",
                                 "B+R (178 moves)", "Black by resignation"})
    EXPECT_EQ(info_field("(;PB[Ada]PW[Bo]RE[" + text + "])", "result"), "B+R") << text;
  EXPECT_EQ(info_field("(;PB[白洪淅]PW[b]RE[白洪淅中盘胜])", "result"), "B+R");
  for (const std::string name : {"王建业五段", "Leela 40k"})
    EXPECT_EQ(info_field("(;PB[" + name + "])", "black"), name);
  EXPECT_EQ(info_field("(;HA[吴先二先])", "handicap"), nullptr);
  EXPECT_EQ(info_field("(;BR[8p & 2p])", "black_rank"), nullptr);
}

TEST(Phrases, WhatIsVagueIsReadAndKeepsItsWords) {
  for (const auto& [header, date] : std::vector<std::pair<std::string, std::string>>{
           {"DT[ca. 1700]", "1700"}, {"DT[03/04/2015]", "2015"}, {"DT[2015-02-30]", "2015-02"}}) {
    EXPECT_EQ(info_field("(;" + header + ')', "date"), date);
    EXPECT_THAT(repaired_game("(;" + header + ')'), ::testing::HasSubstr(header));
  }
  EXPECT_THAT(repaired_game("(;DT[1929.07.29,30,31])"),
              ::testing::HasSubstr("DT[1929-07-29,1929-07-30,1929-07-31]"));
}

TEST(Phrases, ANumberIsReinterpretedOnlyOnEvidence) {
  const std::string engine = "RU[koSIMPLEscoreAREAtaxNONEsui0]";
  for (const auto& [header, komi] :
       std::vector<std::pair<std::string, double>>{{"KM[65]RE[B+2.5]", 6.5},
                                                   {"KM[65]RE[B+2]", 65},
                                                   {"KM[65]RE[B+R]", 65},
                                                   {"KM[55]RE[B+2.5]RU[aga-button]", 55},
                                                   {"KM[3.75]", 7.5},
                                                   {"KM[3.75]RU[Japanese]", 3.75},
                                                   {"KM[3.75]" + engine, 3.75},
                                                   {"KM[3.75]RU[Chinese]AP[KataGo:1.15]", 3.75},
                                                   {"KM[3又3/4子]RU[Japanese]", 7.5},
                                                   {"KM[650]", 6.5},
                                                   {"KM[650]" + engine, 650},
                                                   {"KM[250]", 250}})
    EXPECT_EQ(info_field("(;" + header + ')', "komi"), komi) << header;
  EXPECT_TRUE(Records("(;KM[65]RE[B+R])")->komi_in_doubt);
  EXPECT_FALSE(Records("(;KM[65]RE[B+R]" + engine + ')')->komi_in_doubt);
}

TEST(Phrases, RepairedNumbersMeanTheSameWithoutTheirHistory) {
  for (const std::string header :
       {"AP[foxwq]RU[Chinese]KM[375]RE[B+1.25]", "AP[foxwq]RU[Chinese]KM[0]HA[2]RE[W+2.50]",
        "AP[foxwq]RU[Japanese]KM[none]", "AP[foxwq]RU[Japanese]KM[0]HA[互先]", "RU[Tianyi]KM[2.75]RE[B+0.25]",
        "RE[黑胜2子]", "KM[65]RE[B+2.25]", "KM[65]RE[黑胜2.5子]", "AP[foxwq]RU[数子法]RE[B+2.25]",
        // As version 1 of XO has them.
        "AP[foxwq]RU[Chinese]KM[0]HA[2]RE[W+5]XO[RE:W+2.50]", "AP[foxwq]RU[Japanese]KM[0]XO[KM:650]"}) {
    const std::string game = "(;" + header + ')';
    for (const std::string field : {"komi", "result"})
      EXPECT_EQ(info_field(without_history(repaired_game(game)), field), info_field(game, field)) << game;
    EXPECT_EQ(Records(without_history(repaired_game(game)))->info.rules.name, Records(game)->info.rules.name)
        << game;
  }
  EXPECT_EQ(info_field("(;AP[foxwq]RU[Chinese]KM[0]HA[2]RE[W+5]XO[RE:W+2.50])", "result"), "W+5");
  EXPECT_EQ(info_field("(;AP[foxwq]RU[Japanese]KM[0]XO[KM:650])", "komi"), 0);
}

}  // namespace
}  // namespace sgfkit::testing
