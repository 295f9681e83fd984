// Groups of copies, for people and for programs.
#pragma once

#include "tools/dedupe/copy_finder.h"
#include "tools/output/table.h"

namespace sgfkit::tools {

/// "date: 1990-01-02 or 1990-01-03", for each conflict. Printable.
std::vector<std::string> describe_conflicts(const CopyGroup& group);

class CopyListing {
 public:
  explicit CopyListing(Format format);

  std::string header() const;

  /// Counts the group, and returns its text.
  std::string add(const CopyGroup& group);

  /// "12 copies in 10 groups (…)".
  std::string summary() const;

 private:
  Format format_;
  Table table_;
  std::size_t groups_ = 0;
  std::array<std::size_t, 6> relations_{};
  std::array<std::size_t, kComparedFields.size()> conflicts_{};
};

}  // namespace sgfkit::tools
