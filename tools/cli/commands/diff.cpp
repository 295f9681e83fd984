#include <fmt/core.h>
#include <filesystem>

#include "sgf/index/index_file.h"
#include "sgf/render/edits/differences.h"
#include "sgf/render/messages.h"
#include "sgf/text/strings.h"
#include "sgf/text/text_file.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"

namespace sgfkit::cli {
namespace {

class DiffCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"diff",
         "Show how two records of a game differ, through turns, swapped colours and moves left out",
         {{"sgfkit diff old.sgf new.sgf", "List the headers and moves that differ"},
          {"sgfkit diff --board 'all.sgf#12' new.sgf",
           "Take a game of a collection, and draw each difference"}},
         {{"Options",
           {{"--board", "", "Draw the position before each of the first differences", &boards_},
            format_.json()}}}});
  }

  Exit run() override {
    if (reading_.inputs().size() != 2) throw UsageError("diff takes two records");
    reading_.refuse_shards("diff");
    if (boards_ && format_.get() == Format::Json) print_ignored("--board", "with --json");
    if (reading_.has_filter()) print_ignored("a filter", "on the two records of diff");
    const GameSnapshot a = read_one(reading_.inputs().front());
    const GameSnapshot b = read_one(reading_.inputs().back());
    const RecordDifference difference(a, b);
    print(format_.get() == Format::Json ? difference.json() : difference.text(boards_, terminal_style()));
    return difference.is_empty() && !has_loss_ ? Exit::Clean : Exit::Faults;
  }

 private:
  // "all.sgf#12" is a game of a collection, unless a file has that name.
  GameSnapshot read_one(std::string input) {
    const std::size_t mark = input.rfind('#');
    std::error_code error;
    const bool has_number = mark != std::string::npos && !std::filesystem::exists(input, error) &&
                            text::to_number<std::size_t>(input.substr(mark + 1));
    const std::size_t number =
        has_number ? text::to_number<std::size_t>(input.substr(mark + 1)).value_or(0) : reading_.game();
    if (has_number) input.resize(mark);

    if (is_index(input)) throw UsageError("diff takes records, not an index");

    using Games = std::vector<GameSnapshot>;
    Games games;
    const auto take = [&](const Record& record, Games& part, std::string& /*out*/) {
      if (record.playable && (number == 0 || record.frame.number == number) && part.size() < 2)
        part.emplace_back(record);
    };
    const auto merge = [&](Games& part) {
      std::ranges::move(part, std::back_inserter(games));
      if (games.size() > 1)
        throw UsageError(fmt::format("{0} holds several games; name one, as in {0}#2", input));
    };
    const std::vector<std::string> inputs{input};
    reading_.run(Work<Games>{take, merge}, {.other_inputs = &inputs});
    has_loss_ |= reading_.exit(false) != Exit::Clean;
    if (games.empty()) throw InputError(input + ": there is no such game to compare");
    if (games.front().line.moves.size() > kMostComparedMoves)
      throw InputError(fmt::format("{}: more than {} moves cannot be compared", input, kMostComparedMoves));
    return std::move(games.front());
  }

  Reading reading_;
  FormatOption format_;
  bool boards_ = false;
  bool has_loss_ = false;
};

}  // namespace

std::unique_ptr<Command> make_diff() { return std::make_unique<DiffCommand>(); }

}  // namespace sgfkit::cli
