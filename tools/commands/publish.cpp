#include <fmt/format.h>

#include "sgf/analysis/publishing/public_record.h"
#include "sgf/collection/stream.h"
#include "sgf/platform/paths.h"
#include "sgf/platform/program.h"
#include "sgf/render/html/published_page.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

// The downloads have it beside the program, and the package among its shared files.
std::string find_own_page() {
  const std::string folder = platform::parent_of(platform::program_path());
  for (const char* place : {"sgfkit.html", "../share/sgfkit/sgfkit.html"}) {
    if (std::string path = platform::join(folder, place); !folder.empty() && platform::is_regular_file(path))
      return path;
  }
  throw UsageError(
      "there is no sgfkit.html beside the program; name it with --page, or build it with ./build.sh web");
}

std::string describe_withheld(const Withheld& withheld) {
  constexpr std::size_t kMostNamed = 20;
  std::vector<std::pair<std::string, std::size_t>> properties(withheld.properties.begin(),
                                                              withheld.properties.end());
  std::ranges::stable_sort(properties, std::greater(), &std::pair<std::string, std::size_t>::second);
  std::string text = "Left out:\n  the names of files and folders\n";
  if (withheld.comments > 0)
    text += fmt::format("  {}, titles and labels, which may hold private chat; --comments keeps them\n",
                        counted(withheld.comments, "comment"));
  std::vector<std::string> named;
  for (const auto& [name, records] : std::span(properties).first(std::min(properties.size(), kMostNamed)))
    named.push_back(fmt::format("{} ({})", shorten(printable(name), 12), with_commas(records)));
  if (properties.size() > kMostNamed)
    named.push_back(fmt::format("and {} more", with_commas(properties.size() - kMostNamed)));
  return named.empty() ? text
                       : fmt::format("{}  these properties, each of so many records: {}\n", text,
                                     fmt::join(named, ", "));
}

class PublishCommand final : public Command {
 public:
  Definition define() override {
    return {"publish",
            "Write one HTML page in which anyone can search and replay the games",
            {{"sgfkit publish games/ --title 'Our club' --out club.html", "Write the page"},
             {"sgfkit publish games/ --date 2020.. --aliases names.csv --out a.html",
              "Choose the games and the names"}},
            {{"Options",
              {{"--out", "FILE", "The page to write; - for standard output", &out_},
               {"--title", "TEXT", "Its heading (default: Go games)", &title_},
               {"--comments", "", "Keep the comments, in which servers put private chat", &keeps_comments_},
               {"--page", "FILE", "The sgfkit.html to fill (default: the one that came with the program)",
                &page_},
               files_.overwrite_option()}}},
            {}};
  }

  Exit run(Sink& out) override {
    if (out_.empty()) throw UsageError("name the page with --out FILE");
    inputs.refuse_shards("a page");
    if (page_.empty()) page_ = find_own_page();
    std::string page = read_bytes(page_, kMostExploredBytes);
    if (!html::has_room_for_games(page))
      throw InputError(page_ + ": this is not the sgfkit.html of a version that has the explorer");
    files_.outputs().add_inputs({page_});
    files_.reserve("--out", out_, out);

    Part all;
    const RunSummary run = gather(all, out);
    if (all.games == 0) throw WriteError(out_ + " is not written, since there is no game to publish");
    page = html::published_page(std::move(page), title_.empty() ? "Go games" : title_,
                                gzip(std::move(all.text)), keeps_comments_);
    const double megabytes = static_cast<double>(page.size()) / 1e6;
    files_.write_pages(run, {{out_, std::move(page)}});
    out.note(fmt::format("{}\nPublished {} in {:.1f} MB. {}", run.describe(), counted(all.games, "game"),
                         megabytes, describe_withheld(all.withheld)));
    if (all.unplayable > 0)
      out.note(fmt::format("  {} that could not be read\n", counted(all.unplayable, "record")));
    return run.exit();
  }

 private:
  struct Part {
    std::string text;
    std::size_t games = 0;
    std::size_t unplayable = 0;
    Withheld withheld;
  };

  RunSummary gather(Part& all, Sink& out) {
    const ReadOptions reading = inputs.read_options();
    const auto add = [&](const Record& record, Part& part, Sink& /*batch*/) {
      const std::string text =
          record.playable ? public_record(record, reading, inputs.aliases(), keeps_comments_, part.withheld)
                          : "";
      part.text += text;
      ++(text.empty() ? part.unplayable : part.games);
    };
    const auto merge = [&](const Part& part) {
      all.text += part.text;
      all.games += part.games;
      all.unplayable += part.unplayable;
      all.withheld.merge(part.withheld);
      if (all.games > kMostExploredGames || all.text.size() > kMostExploredBytes) {
        throw UsageError(fmt::format(
            "a page holds up to {} and {} MB of records; choose fewer with a filter such as --date",
            counted(kMostExploredGames, "game"), kMostExploredBytes >> 20U));
      }
    };
    return read(Work<Part>{add, merge}, out, {.repairs = true});
  }

  std::string out_, title_, page_;
  bool keeps_comments_ = false;
};

}  // namespace

std::unique_ptr<Command> make_publish() { return std::make_unique<PublishCommand>(); }

}  // namespace sgfkit::tools
