#include "tools/commands/commands.h"

#include "tools/html/archive_report.h"
#include "tools/run/reading.h"

namespace sgfkit::tools {
namespace {

class Report final : public Command {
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
    reading_.outputs().reserve("--out", out_);
    ArchiveReport report;
    CopyFinder copies;
    const auto add = [&](const sgf::Record& record, Part& part, std::string& /*out*/) {
      part.report.add(record, reading_.filter());
      if (record.playable) part.games.emplace_back(record, reading_.filter());
    };
    reading_.run(Work<Part>{add, [&](const Part& part) {
                              report.merge(part.report);
                              for (const Submission& game : part.games) copies.add(game);
                            }});
    reading_.write_pages(
        {{out_, report.render(title_.empty() ? reading_.inputs().front() : title_, copies)}});
    tell(reading_.summary() + '\n');
    return reading_.exit(false);
  }

 private:
  struct Part {
    ArchiveReport report;
    std::vector<Submission> games;
  };

  Reading reading_;
  std::string out_;
  std::string title_;
};

}  // namespace

std::unique_ptr<Command> make_report() { return std::make_unique<Report>(); }

}  // namespace sgfkit::tools
