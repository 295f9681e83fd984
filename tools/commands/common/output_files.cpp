#include "tools/commands/common/output_files.h"

#include <fmt/core.h>

#include "sgf/index/inputs.h"

namespace sgfkit::tools {

Outputs& OutputFiles::outputs() {
  if (!outputs_) {
    outputs_.emplace(overwrite_, with_sources).add_inputs(inputs_.paths);
    outputs_->add_inputs({inputs_.filters.aliases_file()});
  }
  return *outputs_;
}

void OutputFiles::reserve(std::string_view option, const std::string& path, Sink& out,
                          Outputs::Content content) {
  if (path.empty()) return;
  if (!outputs().reserve(path, content))
    throw UsageError(fmt::format("{} {}: another output of this run goes there too", option, path));
  out.expect_file(path == "-");
}

void OutputFiles::require_whole_input(const RunSummary& run, std::string_view output) {
  if (!run.missing.empty())
    throw WriteError(fmt::format("not written, since an input is missing: {}", output));
  if (run.games == 0 && run.is_unsharded)
    throw WriteError(fmt::format("not written, since no game was read: {}", output));
}

void OutputFiles::write_pages(const RunSummary& run, const std::vector<Outputs::Page>& pages) {
  std::string names;
  for (const Outputs::Page& page : pages)
    names += page.path.empty() ? "" : (names.empty() ? "" : ", ") + page.path;
  if (names.empty()) return;
  require_whole_input(run, names);
  outputs().write(pages);
}

}  // namespace sgfkit::tools
