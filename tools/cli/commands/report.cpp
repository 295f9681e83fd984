#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/render/html/overview_page.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"

namespace sgfkit::cli {
namespace {

class ReportCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete({"report",
                              "Write one HTML page about an archive: charts, openings, faults and duplicates",
                              {{"sgfkit report games.zip --out games.html", "Write the page"}},
                              {{"Options",
                                {{"--out", "FILE", "The page to write; - for standard output", &out_},
                                 {"--title", "TEXT", "Its heading (default: the first input)", &title_},
                                 reading_.overwrite_option()}}}});
  }

  Exit run() override {
    if (out_.empty()) throw UsageError("name the page with --out FILE");
    reading_.refuse_shards("a report");
    reading_.reserve("--out", out_);
    Overview overview;
    CopyFinder copies(std::make_unique<TemporarySpool>());
    const auto add = [&](const Record& record, Part& part, std::string& /*out*/) {
      part.overview.add(record, reading_.aliases());
      if (record.playable) part.games.emplace_back(record, reading_.aliases());
    };
    reading_.run(Work<Part>{add, [&](const Part& part) {
                              overview.merge(part.overview);
                              for (const PackedFingerprint& game : part.games) copies.add(game);
                            }});
    overview.add_copies(copies);
    const OverviewHeading heading{.title = title_.empty() ? reading_.inputs().front() : title_,
                                  .selection = reading_.describe_selection(),
                                  .arguments = reading_.shell_arguments()};
    reading_.write_pages({{out_, overview_page(overview, heading)}});
    print_message(reading_.summary() + '\n');
    return reading_.exit(false);
  }

 private:
  struct Part {
    Overview overview;
    std::vector<PackedFingerprint> games;
  };

  Reading reading_;
  std::string out_;
  std::string title_;
};

}  // namespace

std::unique_ptr<Command> make_report() { return std::make_unique<ReportCommand>(); }

}  // namespace sgfkit::cli
