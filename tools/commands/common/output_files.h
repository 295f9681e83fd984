// The files that a command writes.
#pragma once

#include "sgf/collection/writing/outputs.h"
#include "tools/commands/common/game_loop.h"

namespace sgfkit::tools {

class OutputFiles {
 public:
  explicit OutputFiles(const Inputs& inputs) : inputs_(inputs) {}

  Option overwrite_option(
      std::string_view help = "Also replace a file that sgfkit did not write; never an input") {
    return {"--overwrite", "", help, &overwrite_};
  }

  /// For after the options are given.
  Outputs& outputs();

  /// Announces the file that an option names, if it names one. Throws UsageError or WriteError.
  void reserve(std::string_view option, const std::string& path, Sink& out,
               Outputs::Content content = Outputs::Content::Page);

  /// Throws WriteError, which names `output`, if an input was missing or none held a game.
  static void require_whole_input(const RunSummary& run, std::string_view output);

  /// Writes pages about the whole input, unless the run has failed.
  void write_pages(const RunSummary& run, const std::vector<Outputs::Page>& pages);

  std::function<void(const Source&)> on_file;  ///< As in PipelineOptions.

 private:
  const Inputs& inputs_;
  bool overwrite_ = false;
  std::optional<Outputs> outputs_;
};

}  // namespace sgfkit::tools
