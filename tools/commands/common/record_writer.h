// What the commands that write records share.
#pragma once

#include <utility>

#include "sgf/collection/writing/rewriter.h"
#include "tools/commands/common/command.h"

namespace sgfkit::tools {

class RecordWriter {
 public:
  RecordWriter(const Inputs& inputs, OutputFiles& files) : inputs_(inputs), files_(files) {}

  Option out_option(
      std::string_view help = "Write copies below this folder, or into one NAME.sgf; - for standard output") {
    return {"--out", "DIR", help, &options_.folder};
  }
  Option in_place_option() {
    return {"--in-place", "", "Replace the files themselves, atomically", &options_.in_place};
  }
  Option overwrite_option() {
    return files_.overwrite_option("Replace earlier output that differs; never an input");
  }
  Option join_option() {
    return {"--join", "FILE", "Write all games into this one file; - for standard output", &options_.joined};
  }

  /// All of those and two more, for a command that changes records.
  OptionGroup options(bool& dry_run) {
    return {"Output",
            {out_option(),
             in_place_option(),
             join_option(),
             {"--split", "", "With --out: one file for each game", &options_.splits},
             overwrite_option(),
             {"--dry-run", "", "Show the changes, and write nothing", &dry_run}}};
  }

  /// Takes away the value of --out, if that has an extension and so is no folder's name.
  std::string take_file_name() {
    const bool is_file =
        base_name(options_.folder).rfind('.') + 1 > 1 && !platform::is_folder(options_.folder);
    return is_file ? std::exchange(options_.folder, "") : "";
  }

  bool has_destination() const { return destinations() > 0; }
  bool joins() const { return !options_.joined.empty() || options_.folder == "-"; }
  bool in_place() const { return options_.in_place; }

  /// Before start(): revisions may have new names, so copies take a file for each game.
  void rename() { renames_ = true; }

  /// Before the run. Throws UsageError or WriteError.
  void start(Sink& out);

  void avoid(const std::string& stem) { rewriter_->avoid(stem); }
  void add(const Revision& revision) { rewriter_->add(revision); }

  /// After the run: "3 files written".
  std::string finish(const RunSummary& run, Sink& out);

  Exit exit() const { return counts_.failed + counts_.left_alone > 0 ? Exit::Failure : Exit::Clean; }

 private:
  int destinations() const {
    return int{!options_.folder.empty()} + int{options_.in_place} + int{!options_.joined.empty()};
  }
  void start_shard();

  const Inputs& inputs_;
  OutputFiles& files_;
  RewriteOptions options_;
  std::optional<Rewriter> rewriter_;
  RewriteCounts counts_;
  bool renames_ = false;
};

}  // namespace sgfkit::tools
