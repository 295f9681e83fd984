// What every command shares: its inputs, how they are read, and the loop over their games.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "sgf/collection/pipeline.h"
#include "sgf/collection/writing/outputs.h"
#include "sgf/index/block_reader.h"
#include "sgf/render/table.h"
#include "tools/cli/command.h"
#include "tools/cli/console.h"
#include "tools/cli/filter_flags.h"

namespace sgfkit::cli {

/// The --json and --csv flags.
class FormatOption {
 public:
  Option json() { return {"--json", "", "Print JSON Lines", &json_}; }
  Option csv() { return {"--csv", "", "Print CSV", &csv_}; }

  /// Throws UsageError if both were given.
  Format get() const;

 private:
  bool json_ = false;
  bool csv_ = false;
};

/// A command's work on one batch. `Part` is whatever it gathers there.
template <typename Part>
struct Work {
  /// Runs in parallel, for each game. What it appends to `out` is printed in the order of the input.
  std::function<void(const Record& record, Part& part, std::string& out)> each;

  /// Runs for one part at a time, in the order of the input.
  std::function<void(Part& part)> merge = [](Part& /*part*/) {};

  /// Runs in place of `each` for the games that are not asked for.
  std::function<void(const Record& record, Part& part)> passed = [](const Record& /*record*/,
                                                                    Part& /*part*/) {};
};

struct Nothing {};

/// How a command wants its games.
struct RunOptions {
  bool slow = false;            ///< A game takes milliseconds, not microseconds.
  bool repairs = false;         ///< It needs the repairs.
  bool reports_losses = false;  ///< It reports unreadable games itself.
  bool writes = false;          ///< It rewrites files, and so needs each of them whole.
  bool is_quiet = false;        ///< Another run follows, which will say what is missing.

  /// To be read in place of the command's own, and without its filters and shard.
  const std::vector<std::string>* other_inputs = nullptr;

  /// Files and folders to pass over where they lie inside an input, sorted.
  std::vector<FileIdentity> leaves_out{};

  /// What it looks at, if that is little enough for an index to serve it. The filters' needs are added.
  std::optional<IndexUse> index{};

  std::function<bool(const std::string& path)> visits{};  ///< As in PipelineOptions.
};

class Reading {
 public:
  /// Adds the inputs and the shared options to a command's own.
  Definition complete(Definition definition);

  /// Throws UsageError for an option that makes no sense, and whatever the work throws.
  template <typename Part>
  void run(const Work<Part>& work, const RunOptions& needs = {}) {
    run_erased(needs, [&] {
      auto part = std::make_shared<Part>();
      return Erased{[&work, part](const Record& record, std::string& out) { work.each(record, *part, out); },
                    [&work, part] { work.merge(*part); },
                    [&work, part](const Record& record) { work.passed(record, *part); }};
    });
  }

  /// "69,568 games in 69,568 files, 0.41 s".
  std::string summary() const;

  /// The exit status of a run whose command did or did not find faults of its own.
  Exit exit(bool faults) const;

  /// Whether the command line names this game and no other.
  bool is_only_game(const Record& record) const;
  bool took_one_game() const { return counts_.selected == 1 && counts_.files == 1; }

  /// Throws UsageError.
  ReadOptions read_options() const;

  /// Whether an index served the last run.
  bool used_index() const { return used_index_; }

  /// The same for one whose sources are gone.
  bool used_unconfirmed_index() const { return used_unconfirmed_index_; }

  /// Whether no input is a pipe.
  bool can_read_twice() const;

  /// Whether the inputs held no record at all, as an empty folder does.
  bool found_nothing() const { return counts_.files == 0 && shard_.empty(); }

  /// The same for any one of them.
  bool met_empty_input() const { return !totals_.empty.empty(); }

  /// Whether a file could not be opened or unpacked to its end.
  bool met_unreadable() const { return counts_.unreadable > 0; }

  /// Throws UsageError if there are shards. `what` cannot be put together from them.
  void refuse_shards(std::string_view what) const;

  /// The options that change which games are taken and how they are read, as they were given.
  std::string describe_selection();

  /// Those options and the inputs, for another command that is to take the same games.
  std::string shell_arguments();

  /// Those that change how a record is read, and those that choose among the games, as an index keeps them.
  std::string describe_reading() const;
  std::string describe_choice();

  /// For after the command line is parsed.
  Outputs& outputs();
  Option overwrite_option(
      std::string_view help = "Also replace a file that sgfkit did not write; never an input") {
    return {"--overwrite", "", help, &overwrite_};
  }

  /// Announces the file that an option names, if it names one. Throws UsageError or WriteError.
  void reserve(std::string_view option, const std::string& path,
               Outputs::Content content = Outputs::Content::Page);

  /// Throws UsageError if --json or --csv would have to share standard output with a file.
  void keep_stdout_for(Format format);

  /// Throws WriteError, which names `output`, if an input is missing or none held a game.
  void require_whole_input(std::string_view output) const;

  /// Writes pages about the whole input, unless the run has failed.
  void write_pages(const std::vector<Outputs::Page>& pages);

  /// As PipelineOptions::on_file.
  void watch_files(std::function<void(const Source&)> watch) { watch_ = std::move(watch); }

  /// Throws UsageError or InputError.
  const Filter& filter();
  Option side_option() { return filter_flags_.side_option(); }
  const Aliases& aliases() { return filter().aliases(); }
  bool has_aliases() const { return !filter_flags_.aliases_file().empty(); }
  bool has_filter() { return !filter_flags_.given().empty(); }

  /// The board of --size, and else 19x19.
  go::Size board() const { return filter_flags_.size().value_or(go::Size()); }

  /// Before the run: more spellings, for the filter to know.
  void set_aliases(Aliases aliases) { filter_ = Filter(filter().options(), std::move(aliases)); }

  void set_inputs(std::vector<std::string> inputs) { inputs_ = std::move(inputs); }

  std::size_t game() const { return game_; }
  const std::string& shard() const { return shard_; }
  const std::vector<std::string>& inputs() const { return inputs_; }

 private:
  struct Erased {
    std::function<void(const Record&, std::string&)> each;
    std::function<void()> merge;
    std::function<void(const Record&)> passed;
  };
  struct Counts {
    std::size_t files = 0;
    std::size_t games = 0;
    std::size_t selected = 0;
    std::size_t lost = 0;
    std::size_t meant = 0;  // by --game
    std::size_t unreadable = 0;
    std::size_t decoded = 0;
  };
  class Batch;

  void name_idle_options();
  std::vector<GivenOption> selection();
  std::optional<IndexUse> index_use(const RunOptions& needs);
  PipelineOptions pipeline_options(const RunOptions& needs);
  void run_erased(const RunOptions& needs, const std::function<Erased()>& start_batch);

  std::vector<std::string> inputs_;
  int threads_ = 0;
  std::size_t game_ = 0;
  std::string rules_;
  std::string komi_;
  std::string encoding_;
  std::string shard_;
  FilterFlags filter_flags_;
  std::optional<Filter> filter_;
  Limits limits_;
  bool overwrite_ = false;
  std::optional<Outputs> outputs_;
  std::function<void(const Source&)> watch_;

  Counts counts_;
  Totals totals_;
  double seconds_ = 0;
  bool trusts_index_ = false;
  bool used_index_ = false;
  bool used_unconfirmed_index_ = false;
  bool ever_used_index_ = false;
  bool ever_decoded_ = false;
  bool has_named_idle_options_ = false;
};

}  // namespace sgfkit::cli
