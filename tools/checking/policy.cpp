#include "tools/checking/policy.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/output/text.h"

namespace sgfkit::tools {

using sgf::Severity;

std::vector<std::string> code_names() {
  std::vector<std::string> names;
  for (const sgf::CodeInfo& code : sgf::codes()) names.emplace_back(code.name);
  return names;
}

Severity worst(std::span<const sgf::Diagnostic> diagnostics) {
  return diagnostics.empty()
             ? Severity::Note
             : std::ranges::max_element(diagnostics, {}, &sgf::Diagnostic::severity)->severity;
}

std::string_view verdict_name(Severity worst) { return worst == Severity::Note ? "ok" : name(worst); }

std::vector<sgf::Diagnostic> Policy::apply(std::vector<sgf::Diagnostic> diagnostics) const {
  const auto listed = [](const std::vector<std::string>& names, const sgf::Diagnostic& diagnostic) {
    return std::ranges::find(names, name(diagnostic.code)) != names.end();
  };
  std::erase_if(diagnostics, [&](const sgf::Diagnostic& each) { return listed(ignored_, each); });
  for (sgf::Diagnostic& each : diagnostics) {
    if (listed(promoted_, each)) each.severity = Severity::Error;
  }
  return diagnostics;
}

void FaultCounts::add(std::span<const sgf::Diagnostic> diagnostics) {
  ++games_[static_cast<std::size_t>(worst(diagnostics))];
  for (const sgf::Diagnostic& each : diagnostics) ++by_code_[{each.severity, each.code}];
}

void FaultCounts::merge(const FaultCounts& other) {
  for (std::size_t severity = 0; severity < games_.size(); ++severity)
    games_[severity] += other.games_[severity];
  for (const auto& [kind, count] : other.by_code_) by_code_[kind] += count;
}

std::string FaultCounts::verdicts() const {
  return fmt::format("{} ok, {} with warnings, {} with errors", with_commas(games(Severity::Note)),
                     with_commas(games(Severity::Warning)), with_commas(games(Severity::Error)));
}

std::vector<Column> FaultCounts::columns() {
  return {{"", "Count", Align::Right, 10},
          {"", "Severity", Align::Left, 7},
          {"", "Code", Align::Left, 13},
          {"", "Meaning"}};
}

std::vector<Row> FaultCounts::rows() const {
  std::vector<Row> all;
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
    for (const sgf::CodeInfo& code : sgf::codes()) {
      const auto found = by_code_.find({severity, code.code});
      if (found != by_code_.end())
        all.push_back({with_commas(found->second), name(severity), code.name, code.meaning});
    }
  }
  return all;
}

}  // namespace sgfkit::tools
