#include "tools/commands/common/game_loop.h"

#include <fmt/core.h>

#include <chrono>

#include "sgf/index/inputs.h"
#include "sgf/render/messages.h"
#include "tools/commands/common/output_files.h"
#include "tools/commands/common/progress_meter.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kSlowBatchBytes = 4096;

class BatchJob final : public Job {
 public:
  BatchJob(Inputs& inputs, const RunOptions& needs, Work<> work, Sink& out, RunSummary& total,
           ProgressMeter& meter)
      : inputs_(inputs), needs_(needs), work_(std::move(work)), out_(out), total_(total), meter_(meter) {}

  void add(const Record& record) override {
    out_.throw_if_cancelled();
    const std::size_t number = record.frame.number;
    own_.files += record.frame.is_last ? 1 : 0;
    own_.games += number > 0 ? 1 : 0;
    own_.decoded += record.encoding.empty() ? 0U : 1U;
    const bool takes_all = needs_.other_inputs != nullptr;
    const bool has_number = takes_all || inputs_.game == 0 || number == inputs_.game || number == 0;
    const bool is_selected = takes_all || (has_number && filter_.passes(record));
    own_.after_game_option += has_number ? 1 : 0;
    // No filter can tell that a game which was not read is unwanted.
    if (!needs_.is_quiet && (is_selected ? !needs_.reports_failures : has_number && !record.playable))
      report_failure(record);
    if (!is_selected) return work_.filtered_out(record, nothing_);
    own_.selected += number > 0 ? 1 : 0;
    work_.each(record, nothing_, *batch_);
  }

  void skip(std::size_t games, std::size_t files) override {
    own_.files += files;
    for (std::size_t* count : {&own_.games, &own_.selected, &own_.after_game_option}) *count += games;
  }

  void commit() override {
    out_.add_batch(*batch_);
    work_.merge(nothing_);
    using Run = RunSummary;
    for (const auto count : {&Run::files, &Run::games, &Run::after_game_option, &Run::selected,
                             &Run::read_in_part, &Run::unreadable, &Run::decoded})
      total_.*count += own_.*count;
    out_.show_progress(meter_.after(total_.games));
  }

 private:
  void report_failure(const Record& record) {
    if (const Diagnostic* fault = record.left_out())
      batch_->warn(format_diagnostic(record.file(), *fault, {}));
    if (const Diagnostic* loss = record.read_failure()) {
      ++own_.read_in_part;
      own_.unreadable += loss->code == Code::Unreadable ? 1 : 0;
    }
  }

  Inputs& inputs_;
  const Filter& filter_ = inputs_.filter();
  const RunOptions& needs_;
  Work<> work_;
  Nothing nothing_;
  Sink& out_;
  std::unique_ptr<Sink> batch_ = out_.for_batch();
  RunSummary& total_;
  ProgressMeter& meter_;
  RunSummary own_;
};

PipelineOptions pipeline_options(const Inputs& inputs, OutputFiles& files, const RunOptions& needs) {
  PipelineOptions options = inputs.pipeline_options();
  options.read.repairs = needs.repairs;
  options.shard.whole_files = needs.writes;
  if (needs.other_inputs != nullptr) options.shard = {};
  if (needs.slow) options.batch_bytes = kSlowBatchBytes;
  options.should_visit = needs.should_visit;
  options.on_file = files.on_file;
  Outputs& outputs = files.outputs();
  if (outputs.is_writing() || !needs.leaves_out.empty()) {
    options.skips = [&](const std::string& path) {
      return (outputs.is_writing() && outputs.is_own(path)) ||
             (!needs.leaves_out.empty() &&
              std::ranges::binary_search(needs.leaves_out, FileIdentity::of_path(path)));
    };
  }
  if (outputs.replaces_inputs()) {
    options.records_file_state = true;
    options.should_visit = [&](const std::string& path) { return outputs.is_first_visit(path); };
  }
  return options;
}

std::optional<IndexNeeds> index_use(Inputs& inputs, const RunOptions& needs) {
  std::optional<IndexNeeds> use = needs.index;
  if (!use || needs.other_inputs != nullptr || inputs.describe_choice().empty()) return use;
  use->has_headers = true;
  use->skips_misses = false;
  for (const PropertyTest& test : inputs.filter().options().properties) use->properties.push_back(test.name);
  return use;
}

}  // namespace

RunSummary read_games(Inputs& inputs, OutputFiles& files, const StartBatch& start, const RunOptions& needs,
                      Sink& out) {
  PipelineOptions options = pipeline_options(inputs, files, needs);
  inputs.filter();
  const auto began = std::chrono::steady_clock::now();
  const IndexInputs indexes(needs.other_inputs != nullptr ? *needs.other_inputs : inputs.paths,
                            index_use(inputs, needs), inputs.describe_reading(), inputs.trusts_index);
  indexes.attach(options);
  for (const std::string& remark : needs.is_quiet ? Remarks() : indexes.remarks()) out.warn_about(remark);
  out.flush();

  RunSummary run;
  run.is_unsharded = inputs.shard.empty();
  run.used_index = indexes.is_any_serving();
  run.used_unconfirmed_index = indexes.is_any_unconfirmed();
  // A shard and an index leave some of the files unread.
  const bool reads_all = run.is_unsharded && !run.used_index;
  ProgressMeter meter(reads_all ? indexes.inputs() : std::vector<std::string>(),
                      run.is_unsharded ? indexes.games() : std::nullopt);
  static_cast<Totals&>(run) = process(indexes.inputs(), options, [&] {
    return std::make_unique<BatchJob>(inputs, needs, start(), out, run, meter);
  });
  run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  if (needs.is_quiet) return run;
  for (const std::string& input : run.missing) out.warn_about(input + ": no such file or folder");
  for (const std::string& input : run.empty) out.warn_about(input + " holds no game records");
  for (const auto& [link, target] : run.links)
    out.warn_about(fmt::format("{} is a link to {}, and is read only under that name", link, target));
  if (inputs.game > 0 && run.after_game_option == 0 && run.games > 0 && run.is_unsharded)
    throw UsageError(fmt::format("--game: there is no game {}", inputs.game));
  return run;
}

std::string RunSummary::describe() const {
  std::string text = selected == games ? "" : with_commas(selected) + " of ";
  text += fmt::format("{} in {}", counted(games, "game"), counted(files, "file"));
  if (read_in_part > 0) text += fmt::format(", {} not read in full", with_commas(read_in_part));
  if (passed_over > 0) text += fmt::format(", {} passed over", counted(passed_over, "other file"));
  return text + fmt::format(", {:.2f} s", seconds);
}

Exit RunSummary::exit(bool faults) const {
  return !missing.empty() ? Exit::Failure : faults || read_in_part > 0 ? Exit::Faults : Exit::Clean;
}

}  // namespace sgfkit::tools
