// What every command shares: its inputs, how they are read, and the loop over their games.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "sgf/collection/pipeline.h"
#include "tools/cli/command.h"
#include "tools/files/outputs.h"
#include "tools/output/console.h"
#include "tools/output/table.h"
#include "tools/run/filter.h"

namespace sgfkit::tools {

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
  std::function<void(const sgf::Record& record, Part& part, std::string& out)> each;

  /// Runs for one part at a time, in the order of the input.
  std::function<void(Part& part)> merge = [](Part& /*part*/) {};

  /// Runs in place of `each` for the games that are not asked for.
  std::function<void(const sgf::Record& record, Part& part)> passed = [](const sgf::Record& /*record*/,
                                                                         Part& /*part*/) {};
};

struct Nothing {};

/// How a command wants its games.
struct Appetite {
  bool slow = false;          ///< A game takes milliseconds, not microseconds.
  bool repairs = false;       ///< It needs the repairs.
  bool tells_losses = false;  ///< It reports unreadable games itself.
  bool writes = false;        ///< It rewrites files, and so needs each of them whole.
};

class Reading {
 public:
  /// Adds the inputs and the shared options to a command's own.
  Definition complete(Definition definition);

  /// Throws UsageError for an option that makes no sense, and whatever the work throws.
  template <typename Part>
  void run(const Work<Part>& work, const Appetite& appetite = {}) {
    run_erased(appetite, [&] {
      auto part = std::make_shared<Part>();
      return Erased{
          [&work, part](const sgf::Record& record, std::string& out) { work.each(record, *part, out); },
          [&work, part] { work.merge(*part); },
          [&work, part](const sgf::Record& record) { work.passed(record, *part); }};
    });
  }

  /// "69,568 games in 69,568 files, 0.41 s".
  std::string summary() const;

  /// The exit status of a run whose command did or did not find faults of its own.
  Exit exit(bool faults) const;

  /// Whether the command line names this game and no other.
  bool is_only_game(const sgf::Record& record) const;
  bool took_one_game() const { return counts_.selected == 1 && counts_.files == 1; }

  /// Throws UsageError.
  sgf::ReadOptions read_options() const;

  /// Whether no input is a pipe.
  bool can_read_twice() const;

  /// Whether the inputs held no record at all, as an empty folder does.
  bool found_nothing() const { return counts_.files == 0 && shard_.empty(); }

  /// Throws UsageError if there are shards. `what` cannot be put together from them.
  void refuse_shards(std::string_view what) const;

  /// The options that change which games are taken and how they are read, as they were given.
  std::string describe_selection();

  /// For after the command line is parsed.
  Outputs& outputs();
  Option overwrite_option(
      std::string_view help = "Let a page replace a file that holds games; never an input") {
    return outputs_.overwrite_option(help);
  }

  /// Throws UsageError if --json or --csv would have to share standard output with a file.
  void keep_stdout_for(Format format);

  /// Throws WriteError, which names `output`, if an input is missing or none held a game.
  void require_whole_input(std::string_view output) const;

  /// Writes pages about the whole input, unless the run has failed.
  void write_pages(const std::vector<Outputs::Page>& pages);

  /// As PipelineOptions::on_file.
  void watch_files(std::function<void(const sgf::Source&)> watch) { watch_ = std::move(watch); }

  Filter& filter() { return filter_; }
  const std::string& shard() const { return shard_; }
  const std::vector<std::string>& inputs() const { return inputs_; }

 private:
  struct Erased {
    std::function<void(const sgf::Record&, std::string&)> each;
    std::function<void()> merge;
    std::function<void(const sgf::Record&)> passed;
  };
  struct Counts {
    std::size_t files = 0;
    std::size_t games = 0;
    std::size_t selected = 0;
    std::size_t lost = 0;
    std::size_t meant = 0;  // by --game
  };
  class Batch;

  sgf::PipelineOptions pipeline_options(const Appetite& appetite);
  void run_erased(const Appetite& appetite, const std::function<Erased()>& start_batch);

  std::vector<std::string> inputs_;
  int threads_ = 0;
  std::size_t game_ = 0;
  std::string rules_;
  std::string komi_;
  std::string encoding_;
  std::string shard_;
  Filter filter_;
  sgf::Limits limits_;
  Outputs outputs_;
  bool outputs_know_inputs_ = false;
  std::function<void(const sgf::Source&)> watch_;

  Counts counts_;
  sgf::Totals totals_;
  double seconds_ = 0;
};

}  // namespace sgfkit::tools
