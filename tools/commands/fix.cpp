#include <fmt/core.h>
#include "sgf/record/repair.h"
#include "sgf/render/games.h"
#include "sgf/text/display.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/record_writer.h"

namespace sgfkit::tools {
namespace {

class FixCommand final : public Command {
 public:
  Definition define() override {
    return {"fix",
            "Repair records and convert them to clean UTF-8 SGF, losing nothing",
            {{"sgfkit fix --dry-run old/", "Show what would change"},
             {"sgfkit fix old.zip --out clean/", "Write repaired copies"},
             {"sgfkit fix --in-place club/", "Repair the files where they are"},
             {"sgfkit fix --main-line --strip-comments games/ --join all.sgf", "Make one bare collection"}},
            {{"Options",
              {{"--main-line", "", "Drop the variations", &options_.main_line},
               {"--strip-comments", "", "Drop the comments on moves", &options_.strip_comments}}},
             writer_.options(dry_run_)},
            {Format::Json}};
  }

  Exit run(Sink& out) override {
    if (!dry_run_) writer_.start(out);
    const ReadOptions reading = inputs.read_options();
    std::size_t changed = 0;
    const auto fix = [&](const Record& record, Part& part, Sink& batch) {
      Repaired repaired = repair_record(record, reading, options_);
      const std::string_view obstacle =
          writer_.in_place() && !repaired.changes.empty() ? obstacle_to_replacing(record) : "";
      part.changed += repaired.changes.empty() || !obstacle.empty() ? 0U : 1U;
      if (dry_run_ && !obstacle.empty())
        batch.warn(fmt::format("{}: would be left alone: {}\n", label(GameName(record)), obstacle));
      if (dry_run_ || out.format() == Format::Json) append_changes(record, repaired.changes, batch);
      if (record.encoding_in_doubt && !writer_.in_place() && !repaired.text.empty())
        batch.warn(format_diagnostic(record.file(), *record.findings.find(Code::Encoding), {}));
      if (!dry_run_) part.revisions.emplace_back(record, std::move(repaired.text));
    };
    // In place, a game that is not asked for stays as it is. Copies leave it out.
    const auto pass = [&](const Record& record, Part& part) {
      if (dry_run_) return;
      Revision& revision =
          part.revisions.emplace_back(record, std::string(writer_.in_place() ? record.frame.bytes : ""));
      revision.is_changed = false;
    };
    const auto merge = [&](const Part& part) {
      changed += part.changed;
      for (const Revision& revision : part.revisions) writer_.add(revision);
    };
    const RunSummary run = read(Work<Part>{fix, merge, pass}, out, {.repairs = true, .writes = true});
    out.note(fmt::format("{}: {} {}\n", run.describe(), with_commas(changed),
                         dry_run_ ? "would change" : "changed; " + writer_.finish(run, out)));
    return std::max(run.exit(), writer_.exit());
  }

 private:
  struct Part {
    std::vector<Revision> revisions;
    std::size_t changed = 0;
  };

  RecordWriter writer_{inputs, files_};
  RepairOptions options_;
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> make_fix() { return std::make_unique<FixCommand>(); }

}  // namespace sgfkit::tools
