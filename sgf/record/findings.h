// Collects a record's diagnostics, and the repairs that go with them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "sgf/document/originals.h"
#include "sgf/text/utf8.h"
#include "sgfkit/sgf/diagnostic.h"

namespace sgfkit::sgf {

struct Repair {
  Code code{};
  Edit edit;
};

/// The gravest of some diagnostics; Note for none.
Severity worst(std::span<const Diagnostic> diagnostics);

class Findings {
 public:
  /// How many diagnostics of one code and severity a game lists, so that its report stays in proportion.
  static constexpr std::size_t kMostOfAKind = 200;

  void reset(bool keep_repairs);

  /// Returns the diagnostic, for the caller to add a move and a point.
  Diagnostic& add(Code code, Severity severity, std::size_t offset, std::string message);

  /// Whether add() would drop a diagnostic of this kind, so that its message need not be made.
  bool is_full(Code code, Severity severity) const { return counts_[kind(code, severity)] > kMostOfAKind; }

  void repair(Code code, Edit edit);
  void repair_all(Code code, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) repair(code, edit);
  }

  /// The repairs so far are those of the syntax, which must be made before any other.
  void end_syntax_repairs() { syntax_repairs_ = repairs_.size(); }
  std::size_t syntax_repairs() const { return syntax_repairs_; }

  bool keeps_repairs() const { return keep_repairs_; }

  /// Sorts the diagnostics and gives them lines and columns. `text` begins at `start`.
  void locate(std::string_view text, text::Location start);

  /// For a text that was made from another: puts each diagnostic at the start of the line `line_of(offset)`.
  template <typename LineOf>
  void relocate(LineOf line_of) {
    for (Diagnostic& diagnostic : diagnostics_) {
      diagnostic.line = line_of(diagnostic.offset);
      diagnostic.column = 1;
    }
  }

  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  const std::vector<Repair>& repairs() const { return repairs_; }

  const Diagnostic* find(Code code) const;

 private:
  static std::size_t kind(Code code, Severity severity) {
    return static_cast<std::size_t>(code) * 3 + static_cast<std::size_t>(severity);
  }

  std::vector<Diagnostic> diagnostics_;
  std::vector<Repair> repairs_;
  std::size_t syntax_repairs_ = 0;
  std::array<std::uint8_t, 128> counts_{};
  Diagnostic dropped_;
  bool keep_repairs_ = false;
};

}  // namespace sgfkit::sgf
