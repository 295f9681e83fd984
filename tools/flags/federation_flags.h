// The options that fill in what a federation's file needs, and the records do not say.
#pragma once

#include "sgf/tournament/files/federations.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

class FederationFlags {
 public:
  std::vector<Option> options();

  /// Throws UsageError.
  FederationOptions parse(const ReadOptions& reading) const;

  /// A line for each that has no effect on the files that are written.
  std::vector<std::string> find_idle(bool has_egf, bool has_aga) const;

 private:
  FederationOptions federation_;
  std::string clock_;
};

}  // namespace sgfkit::tools
