// Which diagnostics count, and how many there were.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "sgfkit/sgf/diagnostic.h"
#include "tools/output/table.h"

namespace sgfkit::tools {

std::vector<std::string> code_names();

sgf::Severity worst(std::span<const sgf::Diagnostic> diagnostics);

/// "ok", "warning" or "error". Notes leave a game ok.
std::string_view verdict_name(sgf::Severity worst);

class Policy {
 public:
  /// Both are lists of the names of codes.
  Policy(std::vector<std::string> ignored, std::vector<std::string> promoted)
      : ignored_(std::move(ignored)), promoted_(std::move(promoted)) {}

  std::vector<sgf::Diagnostic> apply(std::vector<sgf::Diagnostic> diagnostics) const;

 private:
  std::vector<std::string> ignored_;
  std::vector<std::string> promoted_;
};

class FaultCounts {
 public:
  /// Counts one game.
  void add(std::span<const sgf::Diagnostic> diagnostics);
  void merge(const FaultCounts& other);

  /// How many games had nothing graver, and, above Note, something as grave.
  std::size_t games(sgf::Severity worst) const { return games_[static_cast<std::size_t>(worst)]; }

  /// "12 ok, 1 with warnings, 0 with errors".
  std::string verdicts() const;

  /// A row for each code, the gravest first.
  static std::vector<Column> columns();
  std::vector<Row> rows() const;

 private:
  std::array<std::size_t, 3> games_{};
  std::map<std::pair<sgf::Severity, sgf::Code>, std::size_t> by_code_;
};

}  // namespace sgfkit::tools
