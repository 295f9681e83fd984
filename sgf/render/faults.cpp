#include "sgf/render/faults.h"

#include <fmt/core.h>

#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/render/diagram.h"
#include "sgf/render/names.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr int kMostBoardsPerGame = 10;

void append_faults_json(const Record& record, std::span<const Diagnostic> diagnostics, std::string& out,
                        const std::function<void(JsonLine&)>& add_more) {
  JsonLine line(out);
  line.field("file", record.file())
      .field("game", record.frame.number)
      .field("verdict", name_in(kVerdictNames, worst(diagnostics)));
  line.field("rules", record.playable ? go::to_string(record.info.rules) : "");
  line.field("rules_inferred",
             record.playable ? Datum(record.info.rules_source == RulesSource::Inferred) : Datum());
  line.list("diagnostics");
  for (const Diagnostic& each : diagnostics) {
    line.object()
        .field("code", name(each.code))
        .field("severity", name(each.severity))
        .field("message", each.message);
    line.field("line", each.line).field("column", each.column);
    if (each.move > 0) line.field("move", each.move);
    if (each.point) line.field("point", to_sgf(*each.point));
    line.close();
  }
  if (add_more) add_more(line.close());
  line.finish();
}

Row fault_row(const Record& record, const Diagnostic& each) {
  return {{{"file"}, record.file()},
          {{"game"}, record.frame.number},
          {{"line"}, each.line},
          {{"column"}, each.column},
          {{"severity"}, name(each.severity)},
          {{"code"}, name(each.code)},
          {{"move"}, each.move > 0 ? Datum(each.move) : Datum(each.move).unknown()},
          {{"point"}, to_sgf(each.point.value_or(go::kPass))},
          {{"message"}, each.message}};
}

}  // namespace

void append_faults_header(Sink& out) {
  if (out.format() == Format::Csv) out.add_header(fault_row(blank_record(), {}));
}

void append_faults(const Record& record, std::span<const Diagnostic> diagnostics, const FaultLayout& layout,
                   Sink& out, const std::function<void(JsonLine&)>& add_more) {
  if (out.format() == Format::Json) return append_faults_json(record, diagnostics, out.text, add_more);
  if (out.format() == Format::Text)
    return append_faults_text(
        record, diagnostics, layout, out,
        [](const Diagnostic& /*each*/, const std::function<void()>& append) { append(); });
  for (const Diagnostic& each : diagnostics) out.add_row(fault_row(record, each));
}

void append_faults_text(const Record& record, std::span<const Diagnostic> diagnostics,
                        const FaultLayout& layout, Sink& out, const AroundFault& around) {
  int boards = 0;
  for (const Diagnostic& each : diagnostics) {
    if (each.severity == Severity::Note && each.move == 0 && !layout.notes) continue;
    around(each, [&] {
      out.text += format_diagnostic(record.file(), each, out.style());
      if (layout.boards && each.move > 0 && record.playable && ++boards <= kMostBoardsPerGame)
        out.text += draw_text({board_before(record, each.offset), each.point}, out.style());
    });
  }
}

std::string describe_verdicts(const FaultCounts& counts) {
  return fmt::format("{} ok, {} with warnings, {} with errors", with_commas(counts.games(Severity::Note)),
                     with_commas(counts.games(Severity::Warning)),
                     with_commas(counts.games(Severity::Error)));
}

std::vector<Row> fault_rows(const FaultCounts& counts) {
  std::vector<Row> rows;
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
    for (const CodeInfo& code : codes()) {
      const auto found = counts.by_code().find({severity, code.code});
      if (found == counts.by_code().end()) continue;
      rows.push_back({{{"", "Count", Align::Right, 10}, with_commas(found->second)},
                      {{"", "Severity", Align::Left, 7}, name(severity)},
                      {{"", "Code", Align::Left, 13}, code.name},
                      {{"", "Meaning"}, code.meaning}});
    }
  }
  return rows;
}

}  // namespace sgfkit::sgf
