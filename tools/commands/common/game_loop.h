// The loop over the games of a command's inputs.
#pragma once

#include "sgf/collection/identity.h"
#include "sgf/index/blocks/block_reader.h"
#include "sgf/render/sink.h"
#include "tools/commands/common/inputs.h"

namespace sgfkit::tools {

class OutputFiles;

enum class Exit : std::uint8_t { Clean = 0, Faults = 1, Failure = 2 };

struct Nothing {};

/// A command's work on the games. `Part` is whatever it gathers from one batch of them.
template <typename Part = Nothing>
struct Work {
  /// Runs in parallel, for each game. What it gives to `out` comes out in the order of the input.
  std::function<void(const Record& record, Part& part, Sink& out)> each;

  /// Runs for one part at a time, in the order of the input.
  std::function<void(Part& part)> merge = [](Part& /*part*/) {};

  /// Runs in place of `each` for the games that are not asked for.
  std::function<void(const Record& record, Part& part)> filtered_out = [](const Record& /*record*/,
                                                                          Part& /*part*/) {};
};

/// How a command wants its games.
struct RunOptions {
  bool slow = false;              ///< A game takes milliseconds, not microseconds.
  bool repairs = false;           ///< It needs the repairs.
  bool reports_failures = false;  ///< It reports unreadable games itself.
  bool writes = false;            ///< It rewrites files, and so needs each of them whole.
  bool is_quiet = false;          ///< Another run follows, which will say what is missing.

  /// To be read in place of the command's own, and without its filters and shard.
  const std::vector<std::string>* other_inputs = nullptr;

  /// Files and folders to pass over where they lie inside an input, sorted.
  std::vector<FileIdentity> leaves_out{};

  /// What it looks at, if that is little enough for an index to serve it. The filters' needs are added.
  std::optional<IndexNeeds> index{};

  std::function<bool(const std::string& path)> should_visit{};  ///< As in PipelineOptions.
};

/// What a run has met.
struct RunSummary : Totals {
  std::size_t files = 0;
  std::size_t games = 0;
  std::size_t after_game_option = 0;  ///< Those that --game leaves.
  std::size_t selected = 0;           ///< Those that the filters leave too.
  std::size_t read_in_part = 0;       ///< Not read in full.
  std::size_t unreadable = 0;         ///< Files that could not be opened or unpacked to their end.
  std::size_t decoded = 0;
  double seconds = 0;
  bool is_unsharded = false;  ///< It was no shard, and so should have met some game.
  bool used_index = false;
  bool used_unconfirmed_index = false;  ///< One whose sources are gone.

  /// "69,568 games in 69,568 files, 0.41 s".
  std::string describe() const;

  /// `faults` is whether the command has found some of its own.
  Exit exit(bool faults = false) const;
};

/// Gives the work on each new batch.
using StartBatch = std::function<Work<>()>;

/// Never reads what `files` are being written. Throws UsageError, and whatever the work throws.
RunSummary read_games(Inputs& inputs, OutputFiles& files, const StartBatch& start, const RunOptions& needs,
                      Sink& out);

}  // namespace sgfkit::tools
