// The lines of KataGo's analysis engine, and of the journal that keeps what it said.
#pragma once

#include "sgf/analysis/common/evaluation.h"

namespace sgfkit::sgf {

struct EngineAnswer {
  std::string id{};
  std::string error{};
  std::string warning{};
  std::optional<std::size_t> turn{};  ///< Empty for a warning.
  Evaluation evaluation{};
};

/// Empty if it is no such line.
std::optional<EngineAnswer> read_engine_answer(std::string_view line);

struct JournalEntry {
  std::string game;    ///< A hash of all that the engine was told about it.
  std::string engine;  ///< The command, and the visits.
  Evaluations evaluations;

  /// With a line break. Its inverse gives nothing for any other line.
  std::string to_line() const;
  static std::optional<JournalEntry> read(std::string_view line);
};

}  // namespace sgfkit::sgf
