#include <fmt/core.h>

#include "sgf/record/mend.h"
#include "tools/commands/commands.h"
#include "tools/files/rewriter.h"
#include "tools/output/json.h"
#include "tools/output/messages.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kMostChangesShown = 200;

class Fix final : public Command {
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
           {rewriter_.out_option(),
            rewriter_.in_place_option(),
            rewriter_.join_option(),
            rewriter_.split_option(),
            rewriter_.overwrite_option(),
            {"--dry-run", "", "Show the changes, and write nothing", &dry_run_},
            {"--main-line", "", "Drop the variations", &options_.main_line},
            {"--strip-comments", "", "Drop the comments on moves", &options_.strip_comments},
            format_.json()}}}});
  }

  Exit run() override {
    if (!dry_run_) rewriter_.start();
    reading_.keep_stdout_for(format_.get());
    const sgf::ReadOptions reading = reading_.read_options();
    std::size_t changed = 0;
    const auto fix = [&](const sgf::Record& record, Part& part, std::string& out) {
      sgf::Mended mended = sgf::mend(record, reading, options_);
      part.changed += mended.changes.empty() ? 0U : 1U;
      list_changes(record, mended.changes, out);
      if (record.encoding_in_doubt && !rewriter_.in_place() && !mended.text.empty())
        part.doubts += format_diagnostic(record.file(), *record.findings.find(sgf::Code::Encoding), {});
      if (!dry_run_) part.revisions.emplace_back(record, std::move(mended.text));
    };
    // In place, a game that is not asked for stays as it is. Copies leave it out.
    const auto pass = [&](const sgf::Record& record, Part& part) {
      if (dry_run_) return;
      Revision& revision =
          part.revisions.emplace_back(record, std::string(rewriter_.in_place() ? record.frame.bytes : ""));
      revision.is_changed = false;
    };
    const auto merge = [&](const Part& part) {
      changed += part.changed;
      tell(part.doubts);
      for (const Revision& revision : part.revisions) rewriter_.add(revision);
    };
    reading_.run(Work<Part>{fix, merge, pass}, {.repairs = true, .writes = true});
    tell(fmt::format("{}: {} {}\n", reading_.summary(), with_commas(changed),
                     dry_run_ ? "would change" : "changed; " + rewriter_.finish()));
    return std::max(reading_.exit(false), rewriter_.exit());
  }

 private:
  struct Part {
    std::vector<Revision> revisions;
    std::size_t changed = 0;
    std::string doubts;
  };

  void list_changes(const sgf::Record& record, const std::vector<std::string>& changes,
                    std::string& out) const {
    const std::span<const std::string> shown =
        std::span(changes).first(std::min(changes.size(), kMostChangesShown));
    if (format_.get() == Format::Json) {
      JsonLine line(out);
      line.field("file", record.file())
          .field("game", record.frame.number)
          .field("edits", changes.size())
          .list("changes");
      for (const std::string& change : shown) line.field("", change);
      line.finish();
    } else if (dry_run_) {
      const std::string game = GameName(record).to_string();
      for (const std::string& change : shown) out += fmt::format("{}: {}\n", game, printable(change));
      if (shown.size() < changes.size())
        out += fmt::format("{}: and {} more\n", game, with_commas(changes.size() - shown.size()));
    }
  }

  Reading reading_;
  FormatOption format_;
  Rewriter rewriter_{reading_};
  sgf::MendOptions options_;
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> make_fix() { return std::make_unique<Fix>(); }

}  // namespace sgfkit::tools
