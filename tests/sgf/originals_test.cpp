#include <gmock/gmock.h>

#include "sgf/document/originals.h"
#include "sgf/record/rewrite.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using testing::Records;

std::string with_property(std::string_view text, std::string_view name, std::string_view value) {
  const Records records(text);
  return apply(records[0], set_property(records[0], name, value));
}

TEST(OriginalEntries, KnowTheirKindAndTheirProperty) {
  using Kind = Original::Kind;
  for (const auto& [text, kind, property] : {std::tuple{"RE:Jigo", Kind::Value, "RE"},
                                             {"C:a:b", Kind::Value, "C"},
                                             {"repeated:PB[name]", Kind::Repeated, "PB"},
                                             {"bytes:PW:e5b0", Kind::Bytes, "PW"},
                                             {"node:12:C[text]", Kind::Node, "C"},
                                             {"cut:", Kind::Cut, ""}}) {
    const Original entry = Original::parse(text);
    EXPECT_EQ(entry.kind, kind) << text;
    EXPECT_EQ(entry.property(), property);
    EXPECT_EQ(entry.to_string(), text);
  }
}

TEST(OriginalEntries, AreAddedToTheRootWithTheirEscapes) {
  const std::array entries{Original{Original::Kind::Text, R"(a]b\)"}};
  const auto added = [&](std::string_view text) {
    const Records records(text);
    return apply(records[0], {Originals(records->tree).add(entries)});
  };
  EXPECT_EQ(added("(;XO[RE:Jigo]SZ[9];B[aa])"), R"((;XO[RE:Jigo][text:a\]b\\]SZ[9];B[aa]))");
  EXPECT_EQ(added("(;SZ[9];B[aa]XO[cut:])"), R"((;SZ[9]XO[text:a\]b\\];B[aa]XO[cut:]))");
  const Records records(added("(;SZ[9])"));
  EXPECT_EQ(Originals(records->tree).among(records->tree.values).at(0).text, entries[0].text);
}

TEST(OriginalEntries, AreSoughtInTheRootOnly) {
  const Records records("(;XO[RE:Jigo][turned:x];B[aa]XO[cut:])");
  const Originals originals(records->tree);
  EXPECT_TRUE(originals.has(Original::Kind::Turned));
  EXPECT_TRUE(originals.has(Original::Kind::Value, "RE"));
  EXPECT_FALSE(originals.has(Original::Kind::Value, "KM"));
  EXPECT_FALSE(originals.has(Original::Kind::Cut));
}

TEST(OriginalEntries, AreRewrittenInEveryNodeAndOtherwiseKeepTheirBytes) {
  const Records records(R"((;XO[RE\:Jigo][text:a][PB:Old];B[aa]XO[text:b]C[c]))");
  const auto change = [](const Original& entry) -> std::optional<Original> {
    if (entry.kind == Original::Kind::Text) return std::nullopt;
    return entry.name == "PB" ? Original::parse("PB:New") : entry;
  };
  EXPECT_EQ(apply(records[0], Originals(records->tree).rewrite(change)),
            R"((;XO[RE\:Jigo][PB:New];B[aa]C[c]))");
}

TEST(SetProperty, ReplacesInPlaceAndKeepsWhatStoodThere) {
  EXPECT_EQ(with_property("(;PB[a] PW[b];B[aa])", "PB", "[c]"), R"((;PB[[c\]] PW[b]XO[PB:a];B[aa]))");
  EXPECT_EQ(with_property("(;PB[]PW[b])", "PB", "c"), "(;PB[c]PW[b])");
  EXPECT_EQ(with_property("(;PB[ a ])", "PB", "a"), "(;PB[ a ])");
}

TEST(SetProperty, PutsANewOneWhereItBelongs) {
  const std::string_view text = "(;GM[1]C[c];PB[a];B[aa])";
  EXPECT_EQ(with_property(text, "CA", "UTF-8"), "(;GM[1]CA[UTF-8]C[c];PB[a];B[aa])");
  EXPECT_EQ(with_property(text, "PW", "b"), "(;GM[1]C[c];PB[a]PW[b];B[aa])");
  EXPECT_EQ(with_property(text, "N", "n"), "(;GM[1]C[c]N[n];PB[a];B[aa])");
}

TEST(SetProperty, LeavesOneValueOrNone) {
  EXPECT_EQ(with_property("(;PB[a];PB[b]B[aa])", "PB", "c"), R"((;PB[c]XO[PB:a][repeated:PB[b\]];B[aa]))");
  EXPECT_EQ(with_property("(;SZ[9](;B[aa]C[x])(;B[bb]C[y]))", "C", ""),
            R"((;SZ[9]XO[repeated:C[x\]][repeated:C[y\]](;B[aa])(;B[bb])))");
}

}  // namespace
}  // namespace sgfkit::sgf
