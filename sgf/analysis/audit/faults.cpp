#include "sgf/analysis/audit/faults.h"

#include <algorithm>

namespace sgfkit::sgf {

std::vector<Diagnostic> FaultPolicy::apply(std::vector<Diagnostic> diagnostics) const {
  std::erase_if(diagnostics,
                [&](const Diagnostic& each) { return std::ranges::count(ignored, each.code) > 0; });
  for (Diagnostic& each : diagnostics) {
    if (std::ranges::count(promoted, each.code) > 0) each.severity = Severity::Error;
  }
  return diagnostics;
}

void FaultCounts::add(std::span<const Diagnostic> diagnostics) {
  ++games_[static_cast<std::size_t>(worst(diagnostics))];
  for (const Diagnostic& each : diagnostics) ++by_code_[{each.severity, each.code}];
}

void FaultCounts::merge(const FaultCounts& other) {
  for (std::size_t severity = 0; severity < games_.size(); ++severity)
    games_[severity] += other.games_[severity];
  for (const auto& [kind, count] : other.by_code_) by_code_[kind] += count;
}

}  // namespace sgfkit::sgf
