#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/render/html/overview_page.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

class ReportCommand final : public Command {
 public:
  Definition define() override {
    return {
        "report",
        "Write one HTML page about an archive: charts, openings, faults, wrong results and duplicates",
        {{"sgfkit report games.zip --out games.html", "Write the page"}},
        {{"Options",
          {{"--out", "FILE", "The page to write; - for standard output", &out_},
           {"--title", "TEXT", "Its heading (default: the first input)", &title_},
           {"--no-audit", "", "Do not check the results, which takes nearly all of the time", &skips_audit_},
           files_.overwrite_option()}}},
        {}};
  }

  Exit run(Sink& out) override {
    if (out_.empty()) throw UsageError("name the page with --out FILE");
    inputs.refuse_shards("a report");
    files_.reserve("--out", out_, out);
    Overview overview;
    if (!skips_audit_) overview.audit.emplace();
    CopyFinder copies(std::make_unique<TemporarySpool>());
    const auto add = [&](const Record& record, Part& part, Sink& /*batch*/) {
      part.overview.add(record, inputs.aliases());
      if (!skips_audit_ && !part.overview.audit) part.overview.audit.emplace();
      if (part.overview.audit && record.playable && record.info.result)
        part.overview.audit->add({record, {}});
      if (record.playable) part.games.emplace_back(record, inputs.aliases());
    };
    const auto merge = [&](const Part& part) {
      overview.merge(part.overview);
      for (const PackedFingerprint& game : part.games) copies.add(game);
    };
    const RunSummary run = read(Work<Part>{add, merge}, out, {.slow = !skips_audit_});
    overview.add_copies(copies);
    const OverviewHeading heading{.title = title_.empty() ? inputs.paths.front() : title_,
                                  .selection = inputs.describe_selection(),
                                  .arguments = inputs.shell_arguments()};
    files_.write_pages(run, {{out_, overview_page(overview, heading)}});
    out.note(run.describe() + '\n');
    return run.exit();
  }

 private:
  struct Part {
    Overview overview;
    std::vector<PackedFingerprint> games;
  };

  std::string out_;
  std::string title_;
  bool skips_audit_ = false;
};

}  // namespace

std::unique_ptr<Command> make_report() { return std::make_unique<ReportCommand>(); }

}  // namespace sgfkit::tools
