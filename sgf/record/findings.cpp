#include "sgf/record/findings.h"

#include <algorithm>

namespace sgfkit::sgf {

Severity worst(std::span<const Diagnostic> diagnostics) {
  return diagnostics.empty() ? Severity::Note
                             : std::ranges::max_element(diagnostics, {}, &Diagnostic::severity)->severity;
}

void Findings::reset(bool keep_repairs) {
  diagnostics_.clear();
  repairs_.clear();
  syntax_repairs_ = 0;
  counts_.fill(0);
  keep_repairs_ = keep_repairs;
}

Diagnostic& Findings::add(Code code, Severity severity, std::size_t offset, std::string message) {
  if (is_full(code, severity)) return dropped_;
  if (++counts_[kind(code, severity)] > kMostOfAKind) message += "; more like it are not listed";
  return diagnostics_.emplace_back(Diagnostic{code, severity, std::move(message), offset});
}

void Findings::repair(Code code, Edit edit) {
  if (keep_repairs_) repairs_.push_back({code, std::move(edit)});
}

void Findings::locate(std::string_view text, text::Location start) {
  if (diagnostics_.size() > 1) std::ranges::stable_sort(diagnostics_, {}, &Diagnostic::offset);
  std::size_t done = 0;
  for (Diagnostic& diagnostic : diagnostics_) {
    const std::size_t offset = std::min(diagnostic.offset, text.size());
    start.advance(text.substr(done, offset - done));
    done = offset;
    diagnostic.line = start.line;
    diagnostic.column = start.column;
  }
}

const Diagnostic* Findings::find(Code code) const {
  const auto found = std::ranges::find(diagnostics_, code, &Diagnostic::code);
  return found == diagnostics_.end() ? nullptr : &*found;
}

}  // namespace sgfkit::sgf
