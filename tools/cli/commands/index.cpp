#include <fmt/core.h>

#include "sgf/collection/stream.h"
#include "sgf/index/builder.h"
#include "sgf/index/inputs.h"
#include "sgf/text/display.h"
#include "sgf/text/text_file.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"

namespace sgfkit::cli {
namespace {

namespace fs = std::filesystem;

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
    return reading_.complete(
        {"index",
         "Write one file that find, stats, openings, info and dedupe read far sooner than the records",
         {{"sgfkit index games/ --out games.sgfx", "Make an index"},
          {"sgfkit find --position mine.sgf games.sgfx", "Use it like any other input"},
          {"sgfkit index --update games.sgfx", "Read again what was added or changed"}},
         {{"Options",
           {{"--out", "FILE", "The index to write, which ends in .sgfx", &out_},
            {"--update", "", "Keep what is unchanged from that index, or from the one that is the input",
             &updates_},
            {"--check", "", "Only test every checksum of these indexes, and look at every source", &checks_},
            reading_.overwrite_option("Also replace a file that is no index; never an input"),
            format_.json(),
            format_.csv()}}}});
  }

  Exit run() override {
    if (checks_ && (updates_ || !out_.empty()))
      throw UsageError("--check writes nothing, so it takes neither --out nor --update");
    if (reading_.has_aliases())
      throw UsageError(
          "an index keeps the names of the records; give --aliases to the commands that read it");
    if (checks_) return check();
    reading_.refuse_shards("an index");
    const bool is_own_input = updates_ && out_.empty() && reading_.inputs().size() == 1;
    if (is_own_input) out_ = reading_.inputs().front();
    if (!is_index(out_)) throw UsageError("name the index with --out FILE.sgfx");
    std::optional<IndexFile> earlier;
    if (is_own_input || (updates_ && fs::exists(out_))) earlier = open_index(out_);
    const std::string shown = out_;
    is_own_input ? adopt_sources(earlier.value())
                 : reading_.set_inputs(
                       IndexInputs(reading_.inputs(), std::nullopt, reading_.describe_reading()).inputs());
    return build(earlier ? &*earlier : nullptr, shown);
  }

 private:
  static Row index_row(const std::string& path, const IndexContents& contents, std::string_view state,
                       std::uint64_t kept) {
    std::error_code error;
    const std::uintmax_t bytes = fs::file_size(path, error);
    return {{{"state", "State", Align::Left, 11}, state},
            {{"games", "Games", Align::Right, 9}, contents.games},
            {{"kept", "Kept", Align::Right, 9}, kept},
            {{"files", "Files", Align::Right, 9}, contents.files},
            {{"bytes", "Bytes", Align::Right, 12}, error ? Datum() : Datum(bytes)},
            {{"index", "Index"}, path}};
  }

  void print_header() const { print(table_header(index_row("", {}, "", 0), format_.get())); }

  void print_row(const Row& row) const {
    std::string out;
    append_row(row, format_.get(), out);
    print(out);
  }

  // Its games keep their names only if they are read from where they were.
  void adopt_sources(const IndexFile& index) {
    const IndexContents& contents = index.contents();
    if (contents.reading != reading_.describe_reading() || contents.selection != reading_.describe_choice())
      throw UsageError(
          fmt::format("{} was made with {}; give the same again, or name its sources and --out", out_,
                      contents.describe_options().empty() ? "no options" : contents.describe_options()));
    out_ = fs::absolute(out_);
    std::error_code error;
    fs::current_path(index.locate("."), error);
    if (error || (index.have_sources_moved() && !fs::exists(contents.inputs.front())))
      fs::current_path(fs::path(out_).parent_path());
    try {
      reading_.set_inputs(readable_sources(index));
    } catch (const ReadError& failure) {
      throw InputError(index.path() + ": " + failure.what());
    }
  }

  void refuse_overlap() const {
    std::vector<std::string> paths;
    for (const std::string& input : reading_.inputs())
      paths.push_back((fs::absolute(input) / "").lexically_normal());
    std::ranges::sort(paths);
    const auto outer = std::ranges::adjacent_find(
        paths, [](const std::string& one, const std::string& next) { return next.starts_with(one); });
    if (outer != paths.end())
      throw UsageError(outer[1].substr(0, outer[1].size() - 1) + " would be in the index twice");
  }

  Exit build(const IndexFile* earlier, const std::string& shown) {
    refuse_overlap();
    print_header();
    reading_.reserve("--out", out_, Outputs::Content::Index);
    Output output(out_);
    IndexContents about;
    about.base = fs::current_path();
    about.home = fs::weakly_canonical(fs::absolute(out_)).parent_path();
    about.inputs = reading_.inputs();
    about.reading = reading_.describe_reading();
    about.selection = reading_.describe_choice();
    IndexBuilder builder([&](std::string_view bytes) { output.write(bytes); }, std::move(about), earlier);

    using Part = std::vector<IndexEntry>;
    reading_.run(
        Work<Part>{[](const Record& record, Part& part, std::string& /*out*/) { part.emplace_back(record); },
                   [&](Part& part) {
                     for (IndexEntry& entry : part) builder.add(std::move(entry));
                   }},
        {.visits = [&](const std::string& path) { return builder.visit(path); }});
    const IndexContents& contents = builder.finish();
    if (builder.kept_games() == 0 || reading_.exit(false) == Exit::Failure)
      reading_.require_whole_input(shown);
    reading_.outputs().commit(output, Outputs::Content::Index);
    Row row = index_row(out_, contents, "written", builder.kept_games());
    row.back().value = shown;
    print_row(row);
    print_message("Read " + reading_.summary() + '\n');
    return reading_.exit(false);
  }

  Exit check() const {
    print_header();
    Exit exit = Exit::Clean;
    for (const std::string& path : reading_.inputs()) {
      IndexContents contents;
      std::string_view state = "damaged";
      try {
        const IndexFile index(path);
        contents = index.contents();
        index.check_blocks();
        const std::optional<std::string> change = find_change(index);
        if (change)
          print_message(fmt::format("{}: {} has changed or is gone\n", printable(path), printable(*change)));
        const bool is_old = contents.reader != kReaderVersion;
        if (is_old)
          print_message(printable(path) + ": it was made by a version that read some records differently\n");
        state = change || is_old ? "out of date" : "current";
      } catch (const ReadError& error) {
        print_message(printable(path + ": " + error.what()) + '\n');
      }
      print_row(index_row(path, contents, state, 0));
      exit = std::max(exit, state == "current" ? Exit::Clean
                            : fs::exists(path) ? Exit::Faults
                                               : Exit::Failure);
    }
    return exit;
  }

  Reading reading_;
  FormatOption format_;
  std::string out_;
  bool updates_ = false;
  bool checks_ = false;
};

}  // namespace

std::unique_ptr<Command> make_index() { return std::make_unique<IndexCommand>(); }

}  // namespace sgfkit::cli
