// Which diagnostics count, and how many there were.
#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "sgf/record/findings.h"

namespace sgfkit::sgf {

struct FaultPolicy {
  std::vector<Code> ignored{};
  std::vector<Code> promoted{};  ///< To errors.

  std::vector<Diagnostic> apply(std::vector<Diagnostic> diagnostics) const;
};

class FaultCounts {
 public:
  /// Counts one game.
  void add(std::span<const Diagnostic> diagnostics);
  void merge(const FaultCounts& other);

  /// How many games had nothing graver, and, above Note, something as grave.
  std::size_t games(Severity worst) const { return games_[static_cast<std::size_t>(worst)]; }
  const std::map<std::pair<Severity, Code>, std::size_t>& by_code() const { return by_code_; }

 private:
  std::array<std::size_t, 3> games_{};
  std::map<std::pair<Severity, Code>, std::size_t> by_code_;
};

}  // namespace sgfkit::sgf
