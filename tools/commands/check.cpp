#include <fmt/core.h>

#include "sgf/record/coordinates.h"
#include "sgf/record/position.h"
#include "tools/checking/policy.h"
#include "tools/commands/commands.h"
#include "tools/output/diagram.h"
#include "tools/output/json.h"
#include "tools/output/messages.h"
#include "tools/run/reading.h"

namespace sgfkit::tools {
namespace {

using Diagnostics = std::vector<sgf::Diagnostic>;

constexpr int kMostBoardsPerGame = 10;

void append_json(const sgf::Record& record, const Diagnostics& diagnostics, std::string& out) {
  JsonLine line(out);
  line.field("file", record.file())
      .field("game", record.frame.number)
      .field("verdict", verdict_name(worst(diagnostics)));
  line.field("rules", record.playable ? go::to_string(record.info.rules) : "");
  line.field("rules_inferred",
             record.playable ? Datum(record.info.rules_source == sgf::RulesSource::Inferred) : Datum());
  line.list("diagnostics");
  for (const sgf::Diagnostic& each : diagnostics) {
    line.object()
        .field("code", name(each.code))
        .field("severity", name(each.severity))
        .field("message", each.message);
    line.field("line", each.line).field("column", each.column);
    if (each.move > 0) line.field("move", each.move);
    if (each.point) line.field("point", sgf::to_sgf(*each.point));
    line.close();
  }
  line.finish();
}

void append_csv(const sgf::Record& record, const Diagnostics& diagnostics, const Table& table,
                std::string& out) {
  for (const sgf::Diagnostic& each : diagnostics) {
    table.append({record.file(), record.frame.number, each.line, each.column, name(each.severity),
                  name(each.code), each.move > 0 ? Datum(each.move) : Datum(),
                  sgf::to_sgf(each.point.value_or(go::kPass)), each.message},
                 out);
  }
}

class Check final : public Command {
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
               {"--board", "", "Draw the position before each faulty move", &board_},
               {"--notes", "", "Also list notes on dialects and headers", &notes_},
               {"--strict", "", "Exit with 1 on warnings too, and where there is no game", &strict_},
               {"--ignore", "CODES", "Do not report these codes", &ignored_, code_names()},
               {"--promote", "CODES", "Report these codes as errors", &promoted_, code_names()},
               format_.json(),
               format_.csv(),
           }}}});
  }

  Exit run() override {
    const Format format = format_.get();
    const Policy policy(ignored_, promoted_);
    const Table table(
        {{"file"}, {"game"}, {"line"}, {"column"}, {"severity"}, {"code"}, {"move"}, {"point"}, {"message"}},
        format);
    if (format == Format::Csv) print(table.header());

    FaultCounts total;
    const auto check = [&](const sgf::Record& record, FaultCounts& counts, std::string& out) {
      const Diagnostics diagnostics = policy.apply(record.findings.diagnostics());
      counts.add(diagnostics);
      switch (format) {
        case Format::Text: return append_text(record, diagnostics, out);
        case Format::Csv: return append_csv(record, diagnostics, table, out);
        case Format::Json: return append_json(record, diagnostics, out);
      }
    };
    reading_.run(Work<FaultCounts>{check, [&](const FaultCounts& counts) { total.merge(counts); }},
                 {.tells_losses = true});

    std::string summary = fmt::format("{}: {}\n", reading_.summary(), total.verdicts());
    for (const Row& row : total.rows()) Table(FaultCounts::columns(), Format::Text).append(row, summary);
    tell(summary);
    return reading_.exit(total.games(sgf::Severity::Error) > 0 ||
                         (strict_ && (total.games(sgf::Severity::Warning) > 0 || reading_.found_nothing())));
  }

 private:
  void append_text(const sgf::Record& record, const Diagnostics& diagnostics, std::string& out) const {
    int boards = 0;
    for (const sgf::Diagnostic& each : diagnostics) {
      if (each.severity == sgf::Severity::Note && each.move == 0 && !notes_) continue;
      out += format_diagnostic(record.file(), each, style_);
      if (board_ && each.move > 0 && record.playable && ++boards <= kMostBoardsPerGame) {
        out += draw_text({sgf::board_before(record, each.offset), each.point}, style_);
      }
    }
  }

  Reading reading_;
  FormatOption format_;
  Style style_ = Style::of_stdout();
  bool board_ = false;
  bool notes_ = false;
  bool strict_ = false;
  std::vector<std::string> ignored_;
  std::vector<std::string> promoted_;
};

}  // namespace

std::unique_ptr<Command> make_check() { return std::make_unique<Check>(); }

}  // namespace sgfkit::tools
