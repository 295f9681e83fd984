// From a record to its count.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sgf/record/record.h"
#include "sgfkit/go/ending.h"
#include "tools/cli/command.h"
#include "tools/output/diagram.h"

namespace sgfkit::tools {

struct Scoring {
  enum class Status : std::uint8_t { Counted, Unfinished, Skipped, Error };

  Status status = Status::Error;
  std::string reason{};          ///< Why there is no count, or why it is not sure.
  std::string_view dead_from{};  ///< "auto", "marks", "none" or "given".
  go::Ending ending{};           ///< Empty without a count.

  /// Whether the count bears out the recorded result. Empty where they cannot be compared.
  std::optional<bool> agrees{};

  bool has_count() const { return status == Status::Counted || status == Status::Unfinished; }
  bool surely_disagrees() const { return ending.sure && agrees == false; }
};

std::string_view name(Scoring::Status status);

class Scorer {
 public:
  Option dead_option();
  Option all_option() { return {"--all", "", "Also estimate games that ended without a count", &all_}; }
  bool has_dead_option() const { return !dead_.empty(); }
  void score_all() { all_ = true; }

  /// Throws UsageError.
  void validate() const;

  /// The margin never depends on the recorded result.
  Scoring score(const sgf::Record& record) const;

 private:
  bool dead_is(std::string_view source) const { return dead_.size() == 1 && dead_.front() == source; }
  Scoring find_ending(const sgf::Record& record) const;
  Scoring count_given(const sgf::Record& record) const;

  std::vector<std::string> dead_;
  bool all_ = false;
};

/// The last position, with dead stones, territory and unsettled points.
Diagram scored_diagram(const sgf::Record& record, const go::Ending& ending);

}  // namespace sgfkit::tools
