#pragma once

#include "sgf/analysis/search/query.h"
#include "sgf/render/sink.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

class QueryFlags {
 public:
  std::vector<Option> options();

  /// `size` is the board for a sequence or a diagram. Throws UsageError or InputError.
  Query parse(go::Size size, Sink& out) const;

  bool swaps_colors() const { return swaps_; }
  std::vector<std::string> files() const { return {position_, diagram_}; }

 private:
  std::string position_, sequence_, region_, diagram_, moves_;
  bool in_order_ = false;
  bool slides_ = false;
  bool swaps_ = false;
};

}  // namespace sgfkit::tools
