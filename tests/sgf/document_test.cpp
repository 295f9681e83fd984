#include <gmock/gmock.h>
#include <random>

#include "sgfkit/sgf/read.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;

constexpr const char* kOdd =
    "mail\r\n( ;CoPyright[x]  C[a\\]b\\\nc] AB [aa]\n[bb] (;B[pd] ;W[] ) ( ;B[dd]XX[1][2]))\n-- end";

TEST(Document, WritesWhatIsNotEditedAsItWasRead) {
  for (const std::string text : {kOdd, "(;B[aa](;W[bb]", "(;)", "(;C[never closed"})
    EXPECT_EQ(Document::parse(text)->to_string(), text);
  EXPECT_FALSE(Document::parse("no tree"));
  EXPECT_THROW(Document::parse("(;C[\xFF])"), std::invalid_argument);
}

TEST(Document, WalksVariationsAndEveryProperty) {
  Document document = *Document::parse(kOdd);
  const Node& root = document.root();
  EXPECT_THAT(root.names(), ElementsAre("CP", "C", "AB"));
  EXPECT_EQ(root.text("C"), "a]bc");
  EXPECT_EQ(root.text("PB"), std::nullopt);
  EXPECT_THAT(root.raw_values("AB"), ElementsAre("aa", "bb"));
  ASSERT_EQ(root.children().size(), 2);
  EXPECT_EQ(root.children()[1]->parent(), &root);
  EXPECT_THAT(root.children()[1]->raw_values("XX"), ElementsAre("1", "2"));
  ASSERT_EQ(document.main_line().size(), 3);
  EXPECT_EQ(document.main_line()[1]->move()->point, go::Point(15, 3));
  EXPECT_EQ(document.main_line()[2]->move()->point, go::kPass);
}

TEST(Document, TouchesOnlyWhatIsEdited) {
  Document document = *Document::parse("( ;PB[a]  PW[b]\n;B[aa] )");
  document.root().set("PB", "x]y\\");
  document.root().unset("PW");
  document.main_line().back()->add("C", "hi");
  EXPECT_EQ(document.to_string(), "( ;PB[x\\]y\\\\]  \n;B[aa]C[hi] )");
  EXPECT_EQ(document.changes().size(), 3);
}

TEST(Document, TakesBackTheValuesThatItGives) {
  Document document = *Document::parse(R"((;LB[aa:x\]y][bb:B]))");
  std::vector<std::string> labels = document.root().texts("LB");
  labels.pop_back();
  document.root().set_all("LB", labels);
  EXPECT_EQ(document.to_string(), R"((;LB[aa:x\]y]))");
}

TEST(Document, BuildsATreeFromNothing) {
  Document document;
  document.root().set("SZ", "9");
  document.root().add_child().set_move({go::Color::Black, {2, 2}});
  document.root().add_child().set_move({go::Color::Black, go::kPass});
  EXPECT_EQ(document.to_string(), "(;SZ[9](;B[cc])(;B[]))\n");
}

TEST(Document, RefusesWhatItCouldNotWrite) {
  Document document;
  Document other;
  EXPECT_THROW(document.root().set("c", "x"), std::invalid_argument);
  EXPECT_THROW(document.root().set("", "x"), std::invalid_argument);
  EXPECT_THROW(document.root().set("C", "\xFF"), std::invalid_argument);
  EXPECT_THROW(document.root().set_move({go::Color::None, {1, 1}}), std::invalid_argument);
  EXPECT_THROW(document.root().set_move({go::Color::Black, {19, 19}}), std::invalid_argument);
  EXPECT_THROW(document.root().remove_child(other.root().add_child()), std::invalid_argument);
  EXPECT_EQ(document.to_string(), "(;)\n");
}

std::string outline(const Node& node) {
  std::string text = "{";
  for (const std::string& name : node.names()) text += name + ::testing::PrintToString(node.raw_values(name));
  for (const Node* child : node.children()) text += outline(*child);
  return text + '}';
}

TEST(Document, ReadsBackAsTheTreeThatWasEdited) {
  std::mt19937 random(11);
  std::string text = kOdd;
  for (int round = 0; round < 2000; ++round) {
    Document document = *Document::parse(round % 8 == 0 ? kOdd : text);
    for (int edit = 0; edit < 3; ++edit) {
      Node* node = &document.root();
      while (!node->children().empty() && random() % 3 > 0)
        node = node->children()[random() % node->children().size()];
      switch (random() % 6) {
        case 0: node->set("C", "(;]\\"); break;
        case 1: node->unset(random() % 2 == 0 ? "B" : "AB"); break;
        case 2: node->add("AB", "cc"); break;
        case 3:
          if (node->parent() != nullptr) node->parent()->remove_child(*node);
          break;
        default: node->add_child().set_move({go::Color::White, {1, 2}});
      }
    }
    text = document.to_string();
    ASSERT_EQ(outline(Document::parse(text)->root()), outline(document.root())) << text;
  }
}

TEST(Document, NeverWritesADamagedTreeAsAnother) {
  for (const std::string text : {"(;PB[x]);B[aa];W[bb])", "(;B[aa](;W[bb])(;W[cc]", "(;B[aa]C[cut of"}) {
    Document document = *Document::parse(text);
    document.root().set("PW", "y");
    EXPECT_EQ(Document::parse(document.to_string())->root().text("PW"), "y");
    EXPECT_THROW(document.root().add_child(), std::runtime_error) << text;
  }
  Document bare = *Document::parse("(PB[x];B[aa])");
  bare.root().unset("PB");
  EXPECT_EQ(bare.to_string(), "(;;B[aa])");
}

TEST(Reader, LabelsADocumentThatItDecoded) {
  EXPECT_EQ(read_text("(;PB[Jos\xE9])", {.document = true}).at(0).document->to_string(),
            "(;PB[José]CA[UTF-8])");
  EXPECT_EQ(read_text("(;PB[José])", {.document = true}).at(0).document->to_string(), "(;PB[José])");
}

TEST(Document, TakesAVeryDeepTree) {
  std::string text;
  for (int depth = 0; depth < 50'000; ++depth) text += "(;B[aa]";
  Document document = *Document::parse(text + std::string(50'000, ')'));
  document.main_line().back()->set("C", "end");
  EXPECT_THAT(document.to_string(), ::testing::HasSubstr(";B[aa]C[end]))"));
}

TEST(Reader, GivesTheWholeGameInformationAndTheDocument) {
  const std::string bytes = "(;CA[ISO-8859-1]PB[Jos\xE9]BR[3d]EV[Cup]KM[6.5](;B[aa])(;B[bb]))";
  const GameRecord record = read_text(bytes, {.komi = go::Amount::parse("7"), .document = true}).at(0);
  EXPECT_EQ(record.properties.at("EV"), "Cup");
  EXPECT_EQ(record.ranks.black->to_string(), "3d");
  EXPECT_EQ(record.terms.komi.to_string(), "7");
  EXPECT_EQ(record.document->root().text("PB"), "José");
  EXPECT_EQ(record.document->root().children().size(), 2);
  EXPECT_EQ(read_text(record.document->to_string()).at(0).players.black, "José");
  EXPECT_EQ(read_text(bytes).at(0).document, nullptr);
}

TEST(Reader, ObeysOrRefusesItsOptions) {
  EXPECT_EQ(read_text("(;PB[\xC0\xEE])", {.encoding = "GBK"}).at(0).players.black, "李");
  EXPECT_FALSE(read_text("(;;;;B[aa])", {.max_nodes = 2}).at(0).playable);
  EXPECT_THROW(read_text("(;)", {.encoding = "no such thing"}), std::invalid_argument);
  EXPECT_THROW(read_files({}, {.threads = -1}, [](const GameRecord&) {}), std::invalid_argument);
}

}  // namespace
}  // namespace sgfkit::sgf
