#include <fmt/core.h>
#include "sgf/record/repair.h"
#include "sgf/render/games.h"
#include "sgf/text/display.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/writing.h"

namespace sgfkit::cli {
namespace {

class FixCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"fix",
         "Repair records and convert them to clean UTF-8 SGF, losing nothing",
         {{"sgfkit fix --dry-run old/", "Show what would change"},
          {"sgfkit fix old.zip --out clean/", "Write repaired copies"},
          {"sgfkit fix --in-place club/", "Repair the files where they are"},
          {"sgfkit fix --main-line --strip-comments games/ --join all.sgf", "Make one bare collection"}},
         {{"Options",
           {writing_.out_option(),
            writing_.in_place_option(),
            writing_.join_option(),
            writing_.split_option(),
            writing_.overwrite_option(),
            {"--dry-run", "", "Show the changes, and write nothing", &dry_run_},
            {"--main-line", "", "Drop the variations", &options_.main_line},
            {"--strip-comments", "", "Drop the comments on moves", &options_.strip_comments},
            format_.json()}}}});
  }

  Exit run() override {
    if (!dry_run_) writing_.start();
    reading_.keep_stdout_for(format_.get());
    const ReadOptions reading = reading_.read_options();
    std::size_t changed = 0;
    const auto fix = [&](const Record& record, Part& part, std::string& out) {
      Repaired repaired = repair_record(record, reading, options_);
      part.changed += repaired.changes.empty() ? 0U : 1U;
      if (dry_run_ || format_.get() == Format::Json)
        append_changes(record, repaired.changes, format_.get(), out);
      if (record.encoding_in_doubt && !writing_.in_place() && !repaired.text.empty())
        part.doubts += format_diagnostic(record.file(), *record.findings.find(Code::Encoding), {});
      if (!dry_run_) part.revisions.emplace_back(record, std::move(repaired.text));
    };
    // In place, a game that is not asked for stays as it is. Copies leave it out.
    const auto pass = [&](const Record& record, Part& part) {
      if (dry_run_) return;
      Revision& revision =
          part.revisions.emplace_back(record, std::string(writing_.in_place() ? record.frame.bytes : ""));
      revision.is_changed = false;
    };
    const auto merge = [&](const Part& part) {
      changed += part.changed;
      print_message(part.doubts);
      for (const Revision& revision : part.revisions) writing_.add(revision);
    };
    reading_.run(Work<Part>{fix, merge, pass}, {.repairs = true, .writes = true});
    print_message(fmt::format("{}: {} {}\n", reading_.summary(), with_commas(changed),
                              dry_run_ ? "would change" : "changed; " + writing_.finish()));
    return std::max(reading_.exit(false), writing_.exit());
  }

 private:
  struct Part {
    std::vector<Revision> revisions;
    std::size_t changed = 0;
    std::string doubts;
  };

  Reading reading_;
  FormatOption format_;
  Writing writing_{reading_};
  RepairOptions options_;
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> make_fix() { return std::make_unique<FixCommand>(); }

}  // namespace sgfkit::cli
