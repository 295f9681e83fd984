// What a command reads: its inputs, how they are read, and which of their games are taken.
#pragma once

#include "sgf/collection/pipeline.h"
#include "tools/commands/common/filter_flags.h"

namespace sgfkit::tools {

/// Whatever reads an option throws UsageError if it makes no sense.
class Inputs {
 public:
  /// The filters and the reading options, which every command has.
  std::vector<OptionGroup> options();

  ReadOptions read_options() const;

  /// With the threads and the shard.
  PipelineOptions pipeline_options() const;

  /// Also throws InputError.
  const Filter& filter();
  const Aliases& aliases() { return filter().aliases(); }

  /// Before the run: more spellings, for the filter to know.
  void set_aliases(Aliases aliases) { filter_ = Filter(filter().options(), std::move(aliases)); }

  /// The board of --size, and else 19x19.
  go::Size board() const { return filters.size().value_or(go::Size()); }

  /// Whether this game is named, and no other.
  bool is_only_game(const Record& record) const;

  /// Whether no input is a pipe.
  bool can_read_twice() const;

  /// `what` cannot be put together from shards.
  void refuse_shards(std::string_view what) const;

  /// The options that change which games are taken and how they are read, as they were given.
  std::string describe_selection();

  /// Those options and the inputs, for another command that is to take the same games.
  std::string shell_arguments();

  /// Those that change how a record is read, and those that choose among the games, as an index keeps them.
  std::string describe_reading() const;
  std::string describe_choice();

  std::vector<std::string> paths;
  std::map<std::string, std::string> texts;  ///< The bytes of those paths that are no files.
  FilterFlags filters;
  std::size_t game = 0;
  std::string shard;
  std::string encoding;
  bool trusts_index = false;

 private:
  std::vector<GivenOption> selection();

  int threads_ = 0;
  std::string rules_;
  std::string komi_;
  Limits limits_;
  std::optional<Filter> filter_;
};

}  // namespace sgfkit::tools
