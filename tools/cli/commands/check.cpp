#include <fmt/core.h>
#include "sgf/render/faults.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"

namespace sgfkit::cli {
namespace {

std::vector<std::string> code_names() {
  std::vector<std::string> names;
  for (const CodeInfo& info : codes()) names.emplace_back(info.name);
  return names;
}

std::vector<Code> parse_codes(const std::vector<std::string>& names) {
  const std::vector<std::string> all = code_names();
  return chosen<Code>(std::vector<std::string_view>(all.begin(), all.end()), names);
}

class CheckCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"check",
         "Replay every variation, and name each illegal move and each fault in the files",
         {{"sgfkit check games.tar.gz", "Check a whole archive"},
          {"sgfkit check --board game.sgf", "Show the position at each fault"},
          {"sgfkit check --strict --ignore turn-order club/", "Fail on any warning but one"}},
         {{"Options",
           {
               {"--board", "", "Draw the position before each faulty move", &layout_.boards},
               {"--notes", "", "Also list notes on dialects and headers", &layout_.notes},
               {"--strict", "", "Exit with 1 on warnings too, and where there is no game", &strict_},
               {"--ignore", "CODES", "Do not report these codes", &ignored_, code_names()},
               {"--promote", "CODES", "Report these codes as errors", &promoted_, code_names()},
               format_.json(),
               format_.csv(),
           }}}});
  }

  Exit run() override {
    layout_.format = format_.get();
    const FaultPolicy policy{.ignored = parse_codes(ignored_), .promoted = parse_codes(promoted_)};
    print(faults_header(layout_.format));

    FaultCounts total;
    const auto check = [&](const Record& record, FaultCounts& counts, std::string& out) {
      const std::vector<Diagnostic> diagnostics = policy.apply(record.findings.diagnostics());
      counts.add(diagnostics);
      append_faults(record, diagnostics, layout_, out);
    };
    reading_.run(Work<FaultCounts>{check, [&](const FaultCounts& counts) { total.merge(counts); }},
                 {.reports_losses = true});

    std::string summary = fmt::format("{}: {}\n", reading_.summary(), describe_verdicts(total));
    for (const Row& row : fault_rows(total)) append_row(row, Format::Text, summary);
    print_message(summary);
    return reading_.exit(total.games(Severity::Error) > 0 ||
                         (strict_ && (total.games(Severity::Warning) > 0 || reading_.found_nothing())));
  }

 private:
  Reading reading_;
  FormatOption format_;
  FaultLayout layout_{.style = terminal_style()};
  bool strict_ = false;
  std::vector<std::string> ignored_;
  std::vector<std::string> promoted_;
};

}  // namespace

std::unique_ptr<Command> make_check() { return std::make_unique<CheckCommand>(); }

}  // namespace sgfkit::cli
