// Lets indexes stand among the inputs of a run.
#pragma once

#include <map>

#include "sgf/collection/pipeline.h"
#include "sgf/index/blocks/block_reader.h"
#include "sgf/index/index_file.h"

namespace sgfkit::sgf {

/// An index serves a run if it holds all that the run looks at, as its sources now have it. Otherwise its
/// sources take its place.
class IndexInputs {
 public:
  /// Without a `use`, the run needs the records. `reading` is as in IndexContents. A run that `trusts` an
  /// index does not look at its sources. Throws ReadError where an index can neither serve nor be followed.
  IndexInputs(const std::vector<std::string>& inputs, std::optional<IndexNeeds> use, std::string_view reading,
              bool trusts = false);

  const std::vector<std::string>& inputs() const { return inputs_; }

  /// Which indexes were followed, and which are out of date.
  const std::vector<std::string>& remarks() const { return remarks_; }

  /// How many there are, if indexes answer for all inputs.
  std::optional<std::uint64_t> games() const;

  bool is_any_serving() const { return !serving_.empty(); }

  /// Whether one serves without being trusted, though its sources are nowhere to be found.
  bool is_any_unconfirmed() const { return is_any_unconfirmed_; }

  /// The run must end before this object does.
  void attach(PipelineOptions& options) const;

 private:
  std::string find_staleness(const IndexFile& index);
  void follow(const IndexFile& index, const std::string& lack, bool is_stale, std::string_view reading);

  std::optional<IndexNeeds> use_;
  std::vector<std::string> inputs_;
  std::vector<std::string> remarks_;
  std::map<std::string, IndexFile> serving_;
  bool is_any_unconfirmed_ = false;
  std::map<std::string, std::string> faults_;  // of those that cannot be opened
};

/// By their paths from the present folder. Throws ReadError if one cannot be read again.
std::vector<std::string> readable_sources(const IndexFile& index);

/// The inputs, and the sources of any index among them.
std::vector<std::string> with_sources(std::vector<std::string> inputs);

}  // namespace sgfkit::sgf
