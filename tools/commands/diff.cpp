#include <fmt/core.h>

#include "sgf/index/index_file.h"
#include "sgf/render/edits/differences.h"
#include "sgf/text/strings.h"
#include "sgf/text/text_file.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

class DiffCommand final : public Command {
 public:
  Definition define() override {
    return {
        "diff",
        "Show how two records of a game differ, through turns, swapped colours and moves left out",
        {{"sgfkit diff old.sgf new.sgf", "List the headers and moves that differ"},
         {"sgfkit diff --board 'all.sgf#12' new.sgf",
          "Take a game of a collection, and draw each difference"}},
        {{"Options", {{"--board", "", "Draw the position before each of the first differences", &boards_}}}},
        {Format::Json}};
  }

  Exit run(Sink& out) override {
    if (inputs.paths.size() != 2) throw UsageError("diff takes two records");
    inputs.refuse_shards("diff");
    if (boards_ && out.format() == Format::Json) out.warn_unused("--board", "with --json");
    if (inputs.filters.is_given()) out.warn_unused("a filter", "on the two records of diff");
    const GameSnapshot a = read_one(inputs.paths.front(), out);
    const GameSnapshot b = read_one(inputs.paths.back(), out);
    const RecordDifference difference(a, b);
    out.text += out.format() == Format::Json ? difference.json() : difference.text(boards_, out.style());
    return difference.is_empty() && !has_failure_ ? Exit::Clean : Exit::Faults;
  }

 private:
  // "all.sgf#12" is a game of a collection, unless a file has that name.
  GameSnapshot read_one(std::string input, Sink& out) {
    const std::size_t mark = input.rfind('#');

    const bool has_number = mark != std::string::npos && !platform::exists(input) &&
                            text::to_number<std::size_t>(input.substr(mark + 1));
    const std::size_t number =
        has_number ? text::to_number<std::size_t>(input.substr(mark + 1)).value_or(0) : inputs.game;
    if (has_number) input.resize(mark);

    if (is_index(input)) throw UsageError("diff takes records, not an index");

    using Games = std::vector<GameSnapshot>;
    Games games;
    const auto take = [&](const Record& record, Games& part, Sink& /*batch*/) {
      if (record.playable && (number == 0 || record.frame.number == number) && part.size() < 2)
        part.emplace_back(record);
    };
    const auto merge = [&](Games& part) {
      std::ranges::move(part, std::back_inserter(games));
      if (games.size() > 1)
        throw UsageError(fmt::format("{0} holds several games; name one, as in {0}#2", input));
    };
    const std::vector<std::string> paths{input};
    const RunSummary run = read(Work<Games>{take, merge}, out, {.other_inputs = &paths});
    has_failure_ |= run.exit() != Exit::Clean;
    if (games.empty()) throw InputError(input + ": there is no such game to compare");
    if (games.front().line.moves.size() > kMostComparedMoves)
      throw InputError(fmt::format("{}: more than {} moves cannot be compared", input, kMostComparedMoves));
    return std::move(games.front());
  }

  bool boards_ = false;
  bool has_failure_ = false;
};

}  // namespace

std::unique_ptr<Command> make_diff() { return std::make_unique<DiffCommand>(); }

}  // namespace sgfkit::tools
