#include "tools/commands/common/command.h"

#include <utility>

namespace sgfkit::tools {

RunSummary Command::name_idle_options(RunSummary run, const RunOptions& needs, Sink& out) {
  if (needs.is_quiet) return run;
  has_used_index_ |= run.used_index;
  has_decoded_ |= run.decoded > 0 || run.used_index || !run.is_unsharded;
  if (needs.other_inputs != nullptr || std::exchange(has_named_idle_options_, true)) return run;
  if (inputs.trusts_index && !has_used_index_) out.warn_unused("--trust-index", "where no index answers");
  if (!inputs.encoding.empty() && !has_decoded_ && run.games > 0)
    out.warn_unused("--encoding", "on text that is ASCII or plainly UTF-8");
  if (const Outputs& outputs = files_.outputs(); outputs.overwrites() && !outputs.is_writing())
    out.warn_unused("--overwrite",
                    outputs.replaces_inputs() ? "with --in-place" : "in a run that writes no file");
  return run;
}

}  // namespace sgfkit::tools
