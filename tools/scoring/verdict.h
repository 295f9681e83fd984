// All that `score` has to say about one game, in each format.
#pragma once

#include "tools/output/table.h"
#include "tools/scoring/explain.h"
#include "tools/scoring/second_opinion.h"

namespace sgfkit::tools {

struct ScoreVerdict {
  const sgf::Record& record;
  Scoring scoring;
  std::vector<Explanation> explanations = explain(record, scoring);
  std::optional<Opinion> opinion{};

  /// "B+3.5, sure, as recorded".
  std::string summary() const;

  /// The same after the game's name, with a line break.
  std::string line() const;

  /// What goes below that line: the sum, the dead stones and the added moves.
  std::string details() const;

  void append_json(std::string& out) const;

  static std::vector<Column> columns();
  Row row() const;
};

/// The fields `dead`, `territory` and `unsettled`.
void add_marks(const go::Ending& ending, JsonLine& line);

/// Whether the recorded margin is the count's under another komi or other rules, so that the header may be at
/// fault.
bool is_right_on_other_terms(const ScoreVerdict& verdict);

/// "B Q16, W D4 (defends)".
std::string describe_added_moves(const go::Ending& ending, go::Size size);

}  // namespace sgfkit::tools
