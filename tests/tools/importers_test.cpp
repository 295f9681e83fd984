// The files that sgfkit writes for others, read back by those programs' own rules and none of sgfkit's code.
#include <fmt/core.h>
#include <pugixml.hpp>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <utility>

#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

/// Each is "ROUND BLACK WHITE HANDICAP OUTCOME", with surnames.
using ImportedGames = std::set<std::string>;

std::string imported(int round, const std::string& black, const std::string& white, int handicap,
                     std::string_view outcome) {
  return fmt::format("{} {} {} {} {}", round, black, white, handicap, outcome);
}

std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<std::string> words_in(const std::string& line) {
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

struct TableLine {
  std::string surname;
  std::vector<std::string> results;
};

// An entry is <opponent's place><+, - or =>[/<colour>[<handicap>]], and both players must give the same game.
ImportedGames games_of_lines(const std::vector<TableLine>& lines) {
  const std::regex entry(R"((\d+)([-+=])(?:/([bw])(\d)?)?)");
  std::map<std::string, int> mentions;
  for (const TableLine& line : lines) {
    EXPECT_EQ(line.results.size(), lines.front().results.size()) << line.surname;
    for (int round = 0; const std::string& result : line.results) {
      ++round;
      std::smatch parts;
      EXPECT_TRUE(std::regex_match(result, parts, entry)) << result;
      if (parts[1] == "0") continue;
      const std::string& other = lines.at(std::stoul(parts[1]) - 1).surname;
      const bool is_black = parts[3] == "b";
      ++mentions[imported(round, is_black ? line.surname : other, is_black ? other : line.surname,
                          parts[4].matched ? std::stoi(parts[4]) : 0,
                          parts[2] == "="                 ? "draw"
                          : (parts[2] == "+") == is_black ? "B"
                                                          : "W")];
    }
  }
  ImportedGames games;
  for (const auto& [game, count] : mentions) {
    EXPECT_EQ(count, 2) << game;
    games.insert(game);
  }
  return games;
}

// Five players of a McMahon event, with a handicap game, a game without komi, a draw, a forfeit, a void game
// and byes. The pairing files have the boards and no results.
class Importers : public Sandbox {
 protected:
  struct Board {
    int round;
    int black;
    int white;
    int handicap;
    std::string result;
  };

  void SetUp() override {
    std::string records;
    for (const auto& [round, black, white, handicap, result] : boards_) {
      const std::string moves = handicap > 1 ? "AB[dd][pp][dp];W[cc];B[qq]" : ";B[dd];W[pp]";
      records += fmt::format("(;CA[UTF-8]RO[{}]PB[{} Kim Lou]PW[Kim Lou {}]HA[{}]KM[{}]RE[{}]{})", round,
                             surname(black), surname(white), handicap, handicap > 0 ? 0.5 : 6.5, result,
                             result == "B+F" ? "" : moves);
    }
    write("games.sgf", records);
    write("d.csv", "file,result\ngames.sgf#6,ok\n");
    write("e.xml", gotha_file());
    write("e.tour", pairgoth_file().dump(1));
  }

  void report(const std::string& pairings, const std::string& options) const {
    const Outcome outcome =
        run("sgfkit standings games.sgf --decisions d.csv --pairings " + pairings + ' ' + options);
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  }

  static std::string surname(int id) {
    return std::array{"Ångström", "van der Berg", "O'Neill-Smith", "Li", "Wolfeschlegel"}.at(
        static_cast<std::size_t>(id - 1));
  }

 private:
  std::string gotha_file() const {
    const auto key = [](int id) {
      return std::array{"ÅNGSTRÖM", "VANDERBERG", "O'NEILL-SMITH", "LI", "WOLFESCHLEGEL"}.at(
                 static_cast<std::size_t>(id - 1)) +
             std::string("KIMLOU");
    };
    std::string xml = R"(<?xml version="1.0" encoding="UTF-8"?><Tournament dataVersion="201"><Players>)";
    for (int id = 1; id <= 5; ++id)
      xml += fmt::format(
          R"(<Player name="{}" firstName="Kim Lou" rank="{}K" country="SE" club="Go 7" agaId="{}"/>)",
          surname(id), 3 * id, id == 4 ? "99999" : "");
    xml += "</Players><Games>";
    for (const Board& board : boards_)
      xml += fmt::format(
          R"(<Game roundNumber="{}" blackPlayer="{}" whitePlayer="{}" handicap="{}" result="RESULT_UNKNOWN"/>)",
          board.round, key(board.black), key(board.white), board.handicap);
    return xml + fmt::format(R"(</Games><ByePlayers><ByePlayer roundNumber="1" player="{}"/></ByePlayers>
      <TournamentParameterSet><GeneralParameterSet name="Spring; [Open]" location="Lund" komi="6.5" numberOfRounds="3"
       beginDate="2026-03-01" endDate="2026-03-02" genMMS2ValueAbsent="1"/><PlacementParameterSet><PlacementCriteria>
      <PlacementCriterion number="1" name="MMS"/><PlacementCriterion number="2" name="SOSM"/>
      </PlacementCriteria></PlacementParameterSet></TournamentParameterSet></Tournament>)",
                             key(5));
  }

  Json pairgoth_file() const {
    Json file{{"type", "INDIVIDUAL"},
              {"name", "Spring"},
              {"komi", 6.5},
              {"rounds", 3},
              {"pairing", {{"type", "MAC_MAHON"}}}};
    for (int id = 1; id <= 5; ++id)
      file["players"].push_back({{"id", id},
                                 {"name", surname(id)},
                                 {"firstname", "Kim Lou"},
                                 {"rank", -3 * id},
                                 {"rating", 2100 - 300 * id}});
    for (int id = 0; const Board& board : boards_)
      file["games"][static_cast<std::size_t>(board.round - 1)].push_back({{"id", ++id},
                                                                          {"t", 1},
                                                                          {"b", board.black},
                                                                          {"w", board.white},
                                                                          {"h", board.handicap},
                                                                          {"r", "?"}});
    return file;
  }

  std::vector<Board> boards_{{1, 2, 1, 3, "B+R"}, {1, 4, 3, 1, "W+T"}, {2, 1, 3, 0, "0"},
                             {2, 5, 2, 0, "B+F"}, {3, 5, 4, 0, "W+R"}, {3, 1, 2, 0, "Void"}};
};

// As at gemma.ujf.cas.cz/~cieply/GO/format.html: ASCII, with everything after a semicolon ignored.
TEST_F(Importers, OfTheEgfGetTheGamesThatWerePlayed) {
  report("e.xml", "--egf e.h9");
  std::vector<TableLine> lines;
  for (const std::string& line : lines_in(read("e.h9"))) {
    EXPECT_TRUE(std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= '~'; })) << line;
    const std::vector<std::string> words = words_in(line.substr(0, line.find_first_of(";|")));
    if (words.empty()) continue;
    EXPECT_EQ(words.at(0), std::to_string(lines.size() + 1));
    EXPECT_THAT(words.at(3), ::testing::MatchesRegex("[0-9]+[kdp]"));
    EXPECT_EQ(words.at(4) + ' ' + words.at(5), "SE Go_7");
    lines.push_back({words.at(1), {words.end() - 3, words.end()}});
  }
  EXPECT_EQ(games_of_lines(lines),
            (ImportedGames{"1 van_der_Berg Angstrom 3 B", "1 Li O'Neill-Smith 1 W",
                           "2 Angstrom O'Neill-Smith 0 draw", "3 Wolfeschlegel Li 0 W"}));
}

// OpenGotha takes the name from columns 5 to 27, and three characters from the next digit on for the rank.
// The country and four characters of club follow, and the results begin with the first word that has a sign.
TEST_F(Importers, OfOpenGothaFindTheColumnsOfTheEgfTable) {
  report("e.xml", "--egf e.h9");
  const std::regex columns(R"(.{4}(.{23})\D*(\d..) *(...) *(.{4})[^-+=/?!]* (\S*[-+=/?!].*))");
  std::vector<TableLine> lines;
  for (const std::string& line : lines_in(read("e.h9"))) {
    std::smatch parts;
    if (line.starts_with(';')) continue;
    ASSERT_TRUE(std::regex_match(line, parts, columns)) << line;
    EXPECT_EQ(words_in(parts[1]).at(1), "Kim_Lou");
    EXPECT_THAT(parts[2].str(), ::testing::MatchesRegex("[0-9]+k ?"));
    EXPECT_EQ(parts[3].str() + parts[4].str(), "SE Go_7");
    lines.push_back({words_in(parts[1]).at(0), words_in(parts[5])});
  }
  EXPECT_EQ(games_of_lines(lines).size(), 4);
}

// TOURNEY with its dates and rules, PLAYERS with "id Surname, Given rank", and GAMES with "white black winner
// handicap komi".
TEST_F(Importers, OfTheAgaGetTheGamesThatHaveAWinner) {
  report("e.xml", "--aga a.txt --rules aga");
  const std::vector<std::string> lines = lines_in(read("a.txt"));
  EXPECT_THAT(read("a.txt"), ::testing::ContainsRegex(
                                 "^TOURNEY [^\n]+\n\tstart=2026-03-01\n\tfinish=2026-03-02\n\trules=AGA\n"));
  EXPECT_EQ(lines.back(), "END");
  std::map<std::string, std::string> surnames;
  std::set<std::string> games;
  int round = 0;
  for (const std::string& line : std::span(lines).subspan(4)) {
    std::smatch parts;
    if (std::regex_match(line, parts, std::regex(R"(GAMES (\d+))"))) {
      round = std::stoi(parts[1]);
    } else if (round == 0 &&
               std::regex_match(line, parts, std::regex(R"((\d+)\s([^,]+), Kim Lou\s\d+[kd])"))) {
      EXPECT_TRUE(surnames.emplace(parts[1], parts[2]).second) << line;
    } else if (std::regex_match(line, parts, std::regex(R"((\d+)\s(\d+)\s([BW])\s([02-9])\s(-?\d+))"))) {
      games.insert(imported(round, surnames.at(parts[2]), surnames.at(parts[1]), std::stoi(parts[4]),
                            parts[3].str() + parts[5].str()));
    } else {
      EXPECT_THAT(line, ::testing::MatchesRegex("|PLAYERS|END|#.*"));
    }
  }
  EXPECT_EQ(surnames.size(), 5);
  EXPECT_EQ(games, (ImportedGames{"1 van der Berg Ångström 3 B0", "1 Li O'Neill-Smith 0 W0",
                                  "3 Wolfeschlegel Li 0 W6"}));
}

// OpenGotha knows ten results, and takes any other word for none.
TEST_F(Importers, OfOpenGothaFindOnlyTheResultsChanged) {
  report("e.xml", "--write-pairings copy");
  pugi::xml_document copy;
  ASSERT_TRUE(copy.load_string(read("copy").c_str()));
  std::vector<std::string> results;
  for (const pugi::xpath_node game : copy.select_nodes("//Game"))
    results.emplace_back(game.node().attribute("result").value());
  EXPECT_THAT(results,
              ::testing::ElementsAre("RESULT_BLACKWINS", "RESULT_WHITEWINS", "RESULT_EQUAL",
                                     "RESULT_BLACKWINS_BYDEF", "RESULT_WHITEWINS", "RESULT_BOTHLOSE_BYDEF"));
  EXPECT_EQ(std::regex_replace(read("copy"), std::regex("RESULT_\\w+"), "RESULT_UNKNOWN"), read("e.xml"));
}

// Pairgoth takes one of ?, b, w, =, X, # and 0, and refuses the whole file for anything else.
TEST_F(Importers, OfPairgothFindOnlyTheResultsChanged) {
  report("e.tour", "--write-pairings copy");
  Json copy = Json::parse(read("copy"));
  std::string results;
  for (Json& round : copy["games"]) {
    for (Json& game : round) results += std::exchange(game["r"], "?").get<std::string>();
  }
  EXPECT_EQ(results, "bw=bwX");
  EXPECT_EQ(copy, Json::parse(read("e.tour")));
}

}  // namespace
}  // namespace sgfkit::testing
