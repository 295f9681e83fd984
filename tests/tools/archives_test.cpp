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

TEST_F(Archives, NumberedPartsAreReadAsOneAndOnce) {
  run("mkdir in; for n in $(seq 30); do echo \"(;PB[$n];B[aa])\" > $n.sgf; done; 7z a -mx0 -v200b in/a.7z "
      "*.sgf; "
      "7z a -v900b in/b.zip *.sgf; tar c *.sgf | split -a3 -b9k --numeric-suffixes=1 - in/c.tar.");
  for (const auto& [inputs, games] : {std::pair{"in", 90},
                                      {"in/a.7z.001", 30},
                                      {"in/a.7z.002", 30},
                                      {"in/*", 90},
                                      {"in/b.zip.001/7.sgf", 1}}) {
    const Outcome outcome = run(std::string("sgfkit info --json ") + inputs);
    EXPECT_EQ(outcome.rows().size(), games) << inputs;
    EXPECT_EQ(outcome.status, 0) << outcome.err;
  }
  EXPECT_EQ(run("sgfkit index in/a.7z.001 --out a.sgfx; sgfkit index --check a.sgfx").status, 0);
  EXPECT_EQ(run("echo >> in/a.7z.002; sgfkit index --check a.sgfx").status, 1);
}

TEST_F(Archives, AMissingPartIsNamed) {
  run("head -c 950 /dev/zero > a.sgf; 7z a -mx0 -v300b a.7z a.sgf; 7z a -mx0 -v400b a.zip a.sgf");
  const auto without = [&](const std::string& parts) {
    return run("rm -rf in; mkdir in; cp a.*.* in; cd in; rm " + parts + "; sgfkit check .").out;
  };
  for (const std::string part : {"a.7z.001", "a.7z.002", "a.7z.004", "a.zip.002"})
    EXPECT_THAT(without(part), HasSubstr("the part " + part + " of this split archive is missing"));
  EXPECT_THAT(without("a.7z.00[34]"), HasSubstr("2 parts of this split archive are missing: a.7z.003, .004"));
  EXPECT_THAT(without("a.zip.00[23]"), HasSubstr("the part a.zip.002 of this split archive is missing"));
  EXPECT_THAT(without("a.zip.002; touch a.zip.002"),
              HasSubstr("the part a.zip.002 of this split archive is cut short"));
  run("printf '(;)' > b.sgf; tar c b.sgf a.sgf | head -c 1024 > a.tar.001; seq 9999 > c.txt; tar cz c.txt | "
      "head -c 9000 > "
      "a.tgz.001");
  EXPECT_THAT(run("sgfkit check a.tar.001").out,
              HasSubstr("the part a.tar.002 of this split archive is missing"));
  EXPECT_THAT(run("sgfkit check a.tgz.001").out, HasSubstr("is a.tgz.002 missing?"));
}

TEST_F(Archives, JsonInAFolderIsReadOnlyIfItIsFromOgs) {
  run(R"(mkdir in; gzip < $ROOT/tests/cases/ogs-dump.json > in/dump.jsonl.gz; echo '{"name": 1}' > in/other.json)");
  EXPECT_THAT(run("sgfkit info --json in -o in/a.json && sgfkit info --json in -o in/a.json --overwrite").err,
              HasSubstr("2 games in 1 file, 2 other files passed over"));
  EXPECT_EQ(run("sgfkit edit in --set EV=Cup --out - | sgfkit info --json -").column("event"),
            Json({"Cup", "Cup"}));
  EXPECT_THAT(run("sgfkit check in/other.json").out, HasSubstr("is no game of OGS"));
  EXPECT_THAT(run("(echo 'cut\": 1}'; for n in $(seq 200); do zcat in/dump*; done) > piece.json; sgfkit "
                  "check piece.json")
                  .err,
              HasSubstr("400 ok"));
}

TEST_F(Archives, ThePartsOfASplitZipAreNamedAsSuch) {
  run("mkdir in; for n in $(seq 900); do echo \"(;C[$n])\" > $n.sgf; done; zip -q0 -s 64k in/a.zip *.sgf");
  const std::vector<Json> rows = run("sgfkit check --json in").rows();
  ASSERT_GE(rows.size(), 2);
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
