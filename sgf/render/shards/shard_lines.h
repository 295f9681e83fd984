#pragma once

#include <map>
#include <optional>

#include "sgf/analysis/statistics/statistics.h"
#include "sgf/text/text_file.h"

namespace sgfkit::sgf {

/// Joins what `stats --json` printed for each shard. The same shard twice, one too few, or one that is cut
/// off would give a wrong total in silence, so they throw InputError.
class ShardMerger {
 public:
  void add_file(const std::string& name, std::string_view lines);

  /// Once, after the last file.
  Statistics finish(Remarks& remarks);

  const Grouping& grouping() const { return grouping_; }

 private:
  struct Part {
    std::string file_name;
    std::size_t file = 0;
    std::size_t lines = 0;
    std::size_t promised = 0;
  };

  void add_line(std::string_view line, const std::string& file_name, std::size_t number);

  Statistics statistics_;
  Grouping grouping_;
  std::map<std::string, Part> shards_;
  std::optional<std::string> options_;
  std::vector<std::string> empty_files_;
  std::size_t files_ = 0;
  std::size_t rows_ = 0;
  bool counts_lines_ = false;
};

}  // namespace sgfkit::sgf
