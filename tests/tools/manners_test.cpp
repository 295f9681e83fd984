// The command line as a newcomer meets it.
#include "sgf/text/strings.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Manners : public Sandbox {
 protected:
  Manners() { write("g.sgf", "(;SZ[9]PB[Ann]PW[Bo]RE[B+R];B[ee];W[cc])"); }

  static std::size_t widest(const std::string& lines) {
    std::size_t width = 0;
    for (const std::string_view line : text::split(lines, '\n'))
      width = std::max<std::size_t>(width, static_cast<std::size_t>(std::ranges::count_if(
                                               line, [](char c) { return (c & 0xC0) != 0x80; })));
    return width;
  }

  std::vector<std::string> command_names() const {
    const std::string listed = run("sgfkit help | sed -n '/^Learn/q; s/^  \\([a-z][a-z]*\\)  .*/\\1/p'").out;
    std::vector<std::string> names;
    for (const std::string_view name : text::split(text::trim(listed), '\n')) names.emplace_back(name);
    EXPECT_GE(names.size(), 16);
    return names;
  }
};

TEST_F(Manners, AloneItListsTheCommandsByTask) {
  const Outcome outcome = run("sgfkit");
  EXPECT_THAT(outcome.out, HasSubstr("Keep an archive:\n  check "));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(run("sgfkit help").status, 0);
}

TEST_F(Manners, ShortHelpFitsATerminalAndFullHelpIsWrapped) {
  for (const std::string& name : command_names()) {
    const std::string help = run("sgfkit " + name + " -h").out;
    EXPECT_TRUE(help.starts_with("Examples:\n")) << name;
    EXPECT_LE(std::ranges::count(help, '\n'), 40) << name;
    EXPECT_LE(widest(help), 80) << name;
    const std::string full = run("COLUMNS=100 sgfkit help " + name).out;
    EXPECT_LE(widest(full), 100) << name;
    for (const std::string option : {"-o, --out", "-q, --quiet", "--color WHEN", "--max-nodes N"})
      EXPECT_THAT(full, HasSubstr(option)) << name;
  }
}

TEST_F(Manners, ASlipGetsASuggestion) {
  for (const auto& [slip, meant] : std::vector<std::pair<std::string, std::string>>{
           {"scor g.sgf", "did you mean score?"},
           {"validate g.sgf", "did you mean check?"},
           {"g.sgf", "sgfkit check g.sgf"},
           {"score --bord g.sgf", "did you mean --board?"},
           {"score -board g.sgf", "did you mean --board?"},
           {"stats --by plyer g.sgf", "did you mean player?"},
           {"check --rules japnese g.sgf", "did you mean japanese?"},
           {"info --date 2020..1990 g.sgf", "did you mean 1990..2020?"},
           {"check --kifu g.sgf", "show has it"}}) {
    const Outcome outcome = run("sgfkit " + slip);
    EXPECT_EQ(outcome.status, 2) << slip;
    EXPECT_THAT(outcome.err, HasSubstr(meant)) << slip;
  }
}

TEST_F(Manners, WhatIsPlainlyMeantIsAccepted) {
  EXPECT_EQ(run("sgfkit info --json --winner B --ending resign g.sgf").rows().size(), 1);
  EXPECT_EQ(run("sgfkit info --json --winner W g.sgf").rows().size(), 0);
  const Outcome outcome = run("sgfkit stats --player Ann --by colour g.sgf");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, run("sgfkit stats --player Ann --by color g.sgf").out);
}

TEST_F(Manners, ResultsGoToAFileThatReplacesNothingUnasked) {
  EXPECT_EQ(run("sgfkit info g.sgf -o t.csv").out, "");
  EXPECT_EQ(read("t.csv"), run("sgfkit info g.sgf --csv").out);
  EXPECT_THAT(run("sgfkit stats g.sgf -o t.csv").err, HasSubstr("--overwrite"));
  EXPECT_EQ(run("sgfkit stats g.sgf -o t.csv --overwrite").status, 0);
  EXPECT_EQ(read("t.csv"), run("sgfkit stats g.sgf --csv").out);
  const std::string game = read("g.sgf");
  EXPECT_EQ(run("cp g.sgf g.txt; sgfkit info g.txt -o g.txt --overwrite").status, 2);
  EXPECT_EQ(read("g.txt"), game);
  EXPECT_EQ(run("sgfkit info missing.sgf -o new.txt").status, 2);
  EXPECT_FALSE(std::filesystem::exists(path("new.txt")));
}

TEST_F(Manners, TheNameOfTheOutputSaysWhatItIs) {
  run("sgfkit show g.sgf -o board.svg; sgfkit openings g.sgf --min 1 -o tree.sgf; sgfkit fix g.sgf -o "
      "clean.sgf");
  EXPECT_THAT(read("board.svg"), HasSubstr("<svg"));
  EXPECT_THAT(read("tree.sgf"), ::testing::StartsWith("(;"));
  EXPECT_THAT(read("clean.sgf"), HasSubstr("PB[Ann]"));
  EXPECT_THAT(run("sgfkit show g.sgf -o board.png").err, HasSubstr("no .png file"));
  EXPECT_THAT(run("sgfkit standings g.sgf -o table.html").err, HasSubstr("--html writes one"));
}

TEST_F(Manners, QuietKeepsResultsAndErrors) {
  const Outcome outcome = run("sgfkit check -q g.sgf $ROOT/samples/faulty/ko.sgf");
  EXPECT_THAT(outcome.out, HasSubstr("retakes the ko"));
  EXPECT_EQ(outcome.err, "");
  const Outcome missing = run("sgfkit info -q missing.sgf");
  EXPECT_THAT(missing.err, HasSubstr("missing.sgf"));
}

TEST_F(Manners, ColorIsForTerminalsUnlessAskedFor) {
  const std::string command = "sgfkit check $ROOT/samples/faulty/ko.sgf";
  EXPECT_THAT(run(command).out, Not(HasSubstr("\x1B[")));
  EXPECT_THAT(run("NO_COLOR=1 " + command + " --color always").out, HasSubstr("\x1B["));
  const auto on_terminal = [&](const std::string& line) {
    return run("export ROOT; script -qec '" + line + "' /dev/null").out;
  };
  EXPECT_THAT(on_terminal("NO_COLOR= " + command), HasSubstr("\x1B["));
  EXPECT_THAT(on_terminal("NO_COLOR=1 " + command), Not(HasSubstr("\x1B[")));
  EXPECT_THAT(on_terminal(command + " --colour never"), Not(HasSubstr("\x1B[")));
}

TEST_F(Manners, CompletionsArePrinted) {
  EXPECT_EQ(run("source <(sgfkit completions bash); COMP_WORDS=(sgfkit sco); COMP_CWORD=1; "
                "$(complete -p sgfkit | awk '{print $(NF-1)}') sgfkit sco sgfkit; echo $COMPREPLY")
                .out,
            "score\n");
  for (const std::string shell : {"zsh", "fish", "powershell"})
    EXPECT_THAT(run("sgfkit completions " + shell).out, HasSubstr("mark-dead")) << shell;
}

TEST_F(Manners, LikeWarningsAreCountedAndErrorsStayWhole) {
  std::string games;
  for (int game = 0; game < 3000; ++game) games += "(;SZ[9];B[aa]W[bb])\n";
  for (int game = 0; game < 8; ++game) games += "(;SZ[9];B[aa];W[aa])\n";
  write("many.sgf", games);
  const auto lines_with = [&](const std::string& options, const std::string& word) {
    return run("sgfkit check many.sgf " + options + " | grep -c '" + word + "'").out;
  };
  EXPECT_EQ(lines_with("", "warning: "), "5\n");
  EXPECT_EQ(lines_with("", "error: "), "8\n");
  EXPECT_EQ(lines_with("--all-warnings", "warning: "), "3000\n");
  EXPECT_EQ(lines_with("--json", "semicolon"), "3000\n");
  const Outcome outcome = run("sgfkit check many.sgf");
  EXPECT_THAT(outcome.out + outcome.err, HasSubstr("2,995 [semicolon]; --all-warnings lists them"));
  EXPECT_EQ(outcome.out, run("sgfkit check many.sgf -j 1").out);
}

}  // namespace
}  // namespace sgfkit::testing
