#include <fmt/core.h>

#include "sgf/collection/stream.h"
#include "sgf/index/builder.h"
#include "sgf/index/inputs.h"
#include "sgf/platform/paths.h"
#include "sgf/text/display.h"
#include "sgf/text/text_file.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

IndexFile open_index(const std::string& path) {
  try {
    return IndexFile(path);
  } catch (const ReadError& error) {
    throw InputError(path + ": " + error.what());
  }
}

class IndexCommand final : public Command {
 public:
  Definition define() override {
    return {
        "index",
        "Write one file that find, stats, openings, info and dedupe read far sooner than the records",
        {{"sgfkit index games/ --out games.sgfx", "Make an index"},
         {"sgfkit find --position mine.sgf games.sgfx", "Use it like any other input"},
         {"sgfkit index --update games.sgfx", "Read again what was added or changed"}},
        {{"Options",
          {{"--out", "FILE", "The index to write, which ends in .sgfx", &out_},
           {"--update", "", "Keep what is unchanged from that index, or from the one that is the input",
            &updates_},
           {"--check", "", "Only test every checksum of these indexes, and look at every source", &checks_},
           files_.overwrite_option("Also replace a file that is no index; never an input")}}}};
  }

  Exit run(Sink& out) override {
    if (checks_ && (updates_ || !out_.empty()))
      throw UsageError("--check writes nothing, so it takes neither --out nor --update");
    if (!inputs.filters.aliases_file().empty())
      throw UsageError(
          "an index keeps the names of the records; give --aliases to the commands that read it");
    if (checks_) return check(out);
    inputs.refuse_shards("an index");
    const bool is_own_input = updates_ && out_.empty() && inputs.paths.size() == 1;
    if (is_own_input) out_ = inputs.paths.front();
    if (!is_index(out_)) throw UsageError("name the index with --out FILE.sgfx");
    std::optional<IndexFile> earlier;
    if (is_own_input || (updates_ && platform::exists(out_))) earlier = open_index(out_);
    const std::string shown = out_;
    if (is_own_input)
      adopt_sources(earlier.value());
    else
      inputs.paths = IndexInputs(inputs.paths, std::nullopt, inputs.describe_reading()).inputs();
    return build(earlier, shown, out);
  }

 private:
  static Row index_row(const std::string& path, const IndexContents& contents, std::string_view state,
                       std::uint64_t kept) {
    const std::optional<FileState> file = platform::is_regular_file(path) ? state_of(path) : std::nullopt;
    return {{{"state", "State", Align::Left, 11}, state},
            {{"games", "Games", Align::Right, 9}, contents.games},
            {{"kept", "Kept", Align::Right, 9}, kept},
            {{"files", "Files", Align::Right, 9}, contents.files},
            {{"bytes", "Bytes", Align::Right, 12}, file ? Datum(file->size) : Datum()},
            {{"index", "Index"}, path}};
  }

  // Its games keep their names only if they are read from where they were.
  void adopt_sources(const IndexFile& index) {
    const IndexContents& contents = index.contents();
    if (contents.reading != inputs.describe_reading() || contents.selection != inputs.describe_choice())
      throw UsageError(
          fmt::format("{} was made with {}; give the same again, or name its sources and --out", out_,
                      contents.describe_options().empty() ? "no options" : contents.describe_options()));
    out_ = platform::absolute(out_);
    if (!platform::change_folder(index.locate(".")) ||
        (index.have_sources_moved() && !platform::exists(contents.inputs.front())))
      platform::change_folder(platform::parent_of(out_));
    try {
      inputs.paths = readable_sources(index);
    } catch (const ReadError& failure) {
      throw InputError(index.path() + ": " + failure.what());
    }
  }

  void refuse_overlap() const {
    std::vector<std::string> paths;
    for (const std::string& input : inputs.paths)
      paths.push_back(platform::join(platform::normal(platform::absolute(input)), ""));
    std::ranges::sort(paths);
    const auto outer = std::ranges::adjacent_find(
        paths, [](const std::string& one, const std::string& next) { return next.starts_with(one); });
    if (outer != paths.end())
      throw UsageError(outer[1].substr(0, outer[1].size() - 1) + " would be in the index twice");
  }

  Exit build(std::optional<IndexFile>& earlier, const std::string& shown, Sink& out) {
    refuse_overlap();
    out.add_header(index_row("", {}, "", 0));
    files_.reserve("--out", out_, out, Outputs::Content::Index);
    Output output(out_);
    IndexContents about;
    about.base = platform::current_folder();
    about.home = platform::parent_of(platform::resolved(out_));
    about.inputs = inputs.paths;
    about.reading = inputs.describe_reading();
    about.selection = inputs.describe_choice();
    IndexBuilder builder([&](std::string_view bytes) { output.write(bytes); }, std::move(about),
                         earlier ? &*earlier : nullptr);

    using Part = std::vector<IndexEntry>;
    const auto each = [](const Record& record, Part& part, Sink& /*batch*/) { part.emplace_back(record); };
    const auto merge = [&](Part& part) {
      for (IndexEntry& entry : part) builder.add(std::move(entry));
    };
    const auto visit = [&](const std::string& path) { return builder.visit(path); };
    const RunSummary run = read(Work<Part>{each, merge}, out, {.should_visit = visit});
    const IndexContents& contents = builder.finish();
    if (builder.kept_games() == 0 || run.exit() == Exit::Failure)
      OutputFiles::require_whole_input(run, shown);
    earlier.reset();  // on some systems, a file that is open cannot be replaced
    files_.outputs().commit(output, Outputs::Content::Index);
    Row row = index_row(out_, contents, "written", builder.kept_games());
    row.back().value = shown;
    out.add_row(row);
    out.note("Read " + run.describe() + '\n');
    return run.exit();
  }

  Exit check(Sink& out) const {
    out.add_header(index_row("", {}, "", 0));
    Exit exit = Exit::Clean;
    for (const std::string& path : inputs.paths) {
      IndexContents contents;
      std::string_view state = "damaged";
      try {
        const IndexFile index(path);
        contents = index.contents();
        index.check_blocks();
        const std::optional<std::string> change = find_change(index);
        if (change)
          out.note(fmt::format("{}: {} has changed or is gone\n", printable(path), printable(*change)));
        const bool is_old = contents.reader != kReaderVersion;
        if (is_old)
          out.note(printable(path) + ": it was made by a version that read some records differently\n");
        state = change || is_old ? "out of date" : "current";
      } catch (const ReadError& error) {
        out.note(printable(path + ": " + error.what()) + '\n');
      }
      out.add_row(index_row(path, contents, state, 0));
      exit = std::max(exit, state == "current"       ? Exit::Clean
                            : platform::exists(path) ? Exit::Faults
                                                     : Exit::Failure);
    }
    return exit;
  }

  std::string out_;
  bool updates_ = false;
  bool checks_ = false;
};

}  // namespace

std::unique_ptr<Command> make_index() { return std::make_unique<IndexCommand>(); }

}  // namespace sgfkit::tools
