#include <gtest/gtest.h>

#include "sgf/syntax/framer.h"
#include "sgf/syntax/parser.h"

namespace sgfkit::testing {
namespace {

using syntax::Tree;

Tree parse(std::string_view text, const syntax::TreeLimits& limits = {}) {
  Tree tree;
  syntax::parse(text, limits, tree);
  return tree;
}

/// Each node as its parent's number and its values: "-:19 0:aa".
std::string outline(const Tree& tree) {
  std::string text;
  for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
    text += node == 0 ? "-" : ' ' + std::to_string(tree.nodes[node].parent);
    for (const syntax::Value& value : tree.values_of(node))
      text += ':' + syntax::simple_text(tree.raw(value.span));
  }
  return text;
}

std::vector<std::string> frames(std::string_view text) {
  std::vector<std::string> found;
  while (const std::optional<std::size_t> next = syntax::Framer().find_next_game(text, true)) {
    found.emplace_back(text.substr(0, *next));
    text.remove_prefix(*next);
  }
  found.emplace_back(text);
  return found;
}

TEST(Parser, PutsTheMainLineFirst) {
  const Tree tree = parse("(;SZ[9];B[aa](;W[bb];B[cc])\n(;W[dd](;B[ee])(;B[ff])))");
  EXPECT_EQ(outline(tree), "-:9 0:aa 1:bb 2:cc 1:dd 4:ee 4:ff");
  EXPECT_EQ(tree.main_line, 4);
  EXPECT_TRUE(tree.problems.empty());
}

TEST(Parser, KeepsEveryPropertyWithItsPlace) {
  const Tree tree = parse("(;MULTIGOGM [1]\nAB[aa] [bb:cc]ZZ[])");
  EXPECT_EQ(outline(tree), "-:1:aa:bb:cc:");
  EXPECT_EQ(tree.values[2].key, syntax::key("AB"));
  EXPECT_EQ(tree.values[2].name, 16);
  EXPECT_EQ(tree.values[2].span.begin, 24);
}

TEST(Parser, UndoesEscapes) {
  EXPECT_EQ(outline(parse("(;C[a\\]b\\\\]GN[so\\\r\nft\thard\r\n(;)])")), "-:a]b\\:soft hard (;)");
}

TEST(Parser, ReadsOldNames) { EXPECT_EQ(parse("(;PlayerBlack[Ada])").values.back().key, syntax::key("PB")); }

TEST(Parser, NeedsNoStackForDeepTrees) {
  std::string text = "(;";
  for (int level = 0; level < 99'999; ++level) text += "(;";
  text += std::string(100'000, ')');
  EXPECT_EQ(parse(text).main_line, 100'000);
  EXPECT_EQ(parse(text, {.depth = 99'999}).problems.back().kind, syntax::Problem::Kind::TooDeep);
  EXPECT_EQ(parse(text, {.nodes = 99'999}).problems.back().kind, syntax::Problem::Kind::TooManyNodes);
}

TEST(Parser, KeepsWhatWasWhole) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"(;C[see [1] and [2], too];B[aa])", "-:see [1] and [2], too 0:aa"},
           {"(;C[ann [3k]: hi :)\nbob [2k]: (yo)];B[aa])", "-:ann [3k]: hi :) bob [2k]: (yo) 0:aa"},
           {"(;C[(fig. [1]) shows];B[aa])", "-:(fig. [1]) shows 0:aa"},
           {"(;B[aa] oops ;W[bb])", "-:aa 0:bb"},
           {"(;B[aa]);W[bb])", "-:aa 0:bb"},
           {"((;B[aa]();W[bb])", "-:aa 0:bb"},
           {"(SZ[9](B[aa])(;B[bb]);B[cc])", "-:9 0:aa 0:bb 0:cc"},
           {"(;B[aa];W[b", "-:aa 0"},
       }) {
    const Tree tree = parse(text);
    EXPECT_EQ(outline(tree), expected);
    EXPECT_FALSE(tree.problems.empty()) << text;
    EXPECT_EQ(frames(text + "\n(;GM[1]FF[4])"), (std::vector<std::string>{text + '\n', "(;GM[1]FF[4])"}));
  }
}

TEST(Framer, IgnoresGamesQuotedInComments) {
  EXPECT_EQ(frames("(;C[like (;GM[1\\]FF[4\\]) or )(;];B[aa])").size(), 1);
}

TEST(Framer, FindsTheNextGameByItsPlayers) {
  EXPECT_EQ(frames("(;PB[a]PW[b];B[aa]\n(;PB[c]PW[d];B[bb])").size(), 2);
  EXPECT_EQ(frames("(;SZ[19];B[aa](;PB[a]PW[b];W[bb])(;PB[c]PW[d];W[cc]))").size(), 1);
}

TEST(Framer, DoesNotDependOnHowTheTextArrives) {
  const std::string game = "(;C[" + std::string(9000, ')') + "](;B[aa])(;B[bb]))\n";
  const std::string text = game + game + game;
  syntax::Framer framer;
  std::optional<std::size_t> next;
  for (std::size_t size = 0; !next && size < text.size(); size += 7) {
    next = framer.find_next_game(std::string_view(text).substr(0, size), false);
  }
  EXPECT_EQ(next, game.size());
}

}  // namespace
}  // namespace sgfkit::testing
