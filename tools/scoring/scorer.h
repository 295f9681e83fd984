// From a record to its count.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sgf/record/record.h"
#include "sgfkit/go/score.h"
#include "tools/cli/command.h"

namespace sgfkit::tools {

struct Scoring {
  enum class Status : std::uint8_t { Counted, Unfinished, Skipped, Error };

  Status status = Status::Error;
  std::string reason{};              ///< Why there is no count.
  std::optional<go::Score> score{};  ///< Of the position that was counted.
  std::string_view dead_from{};      ///< "marks", "none" or "given".
  double confidence = 0;             ///< That the margin is exact.
  bool sure = false;

  /// Whether the count bears out a recorded result. Empty where they cannot be compared.
  std::optional<bool> agrees(const std::optional<sgf::Result>& recorded) const;
};

std::string_view name(Scoring::Status status);

class Scorer {
 public:
  Option dead_option();
  Option all_option() { return {"--all", "", "Also score games that ended without a count", &all_}; }

  /// Throws UsageError.
  void validate() const;

  /// The margin never depends on the recorded result.
  Scoring score(const sgf::Record& record) const;

 private:
  bool dead_is(std::string_view source) const { return dead_.size() == 1 && dead_.front() == source; }
  Scoring count_given(const sgf::Record& record) const;

  std::vector<std::string> dead_;
  bool all_ = false;
};

}  // namespace sgfkit::tools
