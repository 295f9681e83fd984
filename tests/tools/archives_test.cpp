#include "sgf/text/convert.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using Archives = Sandbox;

TEST_F(Archives, WhatFollowsACompressedStreamIsReadOrReported) {
  for (const std::string packer : {"gzip", "bzip2", "xz", "zstd"}) {
    SCOPED_TRACE(packer);
    run("echo '(;B[aa])' | " + packer +
        " > one; cat one one > two; (cat one; echo '(;B[bb]) and more') > more");
    EXPECT_EQ(run("sgfkit check --json two").column("verdict"), Json({"ok", "ok"}));
    const Outcome outcome = run("sgfkit check more");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("[unreadable]"));
  }
  run("echo '(;B[aa])' | gzip > one; (cat one; head -c 512 /dev/zero; cat one; head -c 9 /dev/zero) > "
      "padded");
  EXPECT_EQ(run("sgfkit check --json padded").column("verdict"), Json({"ok", "ok"}));
}

TEST_F(Archives, AZipBeforeAnotherIsNotDroppedInSilence) {
  run("echo '(;)' | tee a.sgf > b.sgf; zip -q a.zip a.sgf; zip -q b.zip b.sgf; zip -q -fz large.zip a.sgf");
  EXPECT_EQ(run("cat a.zip b.zip | sgfkit check --json -").column("verdict"), Json({"ok", "error"}));
  EXPECT_EQ(run("sgfkit check large.zip").status, 0);
}

TEST_F(Archives, BothVersionsOfRarAreRead) {
  run("mkdir in; echo UmFyIRoHAM+QcwAADQAAAAAAAACJx3QAgCUACAAAAAgAAAADFNu2zQAAIVAU"
      "MAUApIEAAGEuc2dmKDtQQltyXSnEPXsAQAcA | base64 -d > in/4.rar");
  run("echo UmFyIRoHAQDFGjMyAwEAAGX+9pASAgIIBAggFNu2zQAABWEuc2dmKDtQQltyXSkZsjo1AwUAAA== | base64 -d > "
      "in/5.RAR");
  const Outcome outcome = run("sgfkit info --json in");
  EXPECT_EQ(outcome.column("file"), Json({"in/4.rar/a.sgf", "in/5.RAR/a.sgf"}));
  EXPECT_EQ(outcome.column("black"), Json({"r", "r"}));
}

TEST_F(Archives, ThePartsOfASplitOneAreNamedAsSuch) {
  run("mkdir in; for n in $(seq 900); do echo \"(;C[$n])\" > $n.sgf; done; zip -q0 -s 64k in/a.zip *.sgf; "
      "7z a -v100b in/b.7z 1.sgf");
  const std::vector<Json> rows = run("sgfkit check --json in").rows();
  ASSERT_GE(rows.size(), 4);
  for (const Json& row : rows)
    EXPECT_THAT(row["diagnostics"][0]["message"], HasSubstr("split archive")) << row;
}

TEST_F(Archives, TheEncodingOptionDecodesNamesAndSparesUtf8) {
  for (const auto& [name, encoding] :
       {std::pair<std::string, std::string>{"棋谱", "GBK"}, {"十段戦", "CP932"}}) {
    write("in/" + text::encode(name, encoding) + ".sgf", "(;PB[井山裕太])");
    run("cd in; LC_ALL=C zip -q ../a.zip *; tar cf ../a.tar *; rm *");
    const Outcome outcome = run("sgfkit info --json --encoding " + encoding + " a.zip a.tar; rm a.zip");
    EXPECT_EQ(outcome.column("file"), Json({"a.zip/" + name + ".sgf", "a.tar/" + name + ".sgf"}));
    EXPECT_EQ(outcome.column("black"), Json({"井山裕太", "井山裕太"}));
  }
}

}  // namespace
}  // namespace sgfkit::testing
