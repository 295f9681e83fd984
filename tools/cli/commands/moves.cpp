#include "sgf/render/moves.h"
#include "sgf/analysis/common/lines.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/engine_flags.h"
#include "tools/cli/reading.h"

namespace sgfkit::cli {
namespace {

class MovesCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"moves",
         "List every move: captures, liberties, the clock, the comment, and what an engine makes of it",
         {{"sgfkit moves --csv --show black,white,date games/ > moves.csv", "Write a table"},
          {"sgfkit moves --engine 'katago analysis -config a.cfg -model m.bin.gz' --journal kata.jsonl "
           "game.sgf",
           "Add win rates and points lost"}},
         {{"Options",
           {{"--show", "COLUMNS", "Add these columns of info, or SGF properties: black,date,PC",
             &layout_.headers},
            {"--variations", "", "Also list the moves of variations, after the main line",
             &layout_.with_variations},
            format_.json(),
            format_.csv()}},
          engine_.options()}});
  }

  Exit run() override {
    layout_.format = format_.get();
    layout_.with_evaluations = engine_.is_given();
    for (const std::string& name : layout_.headers) {
      if (!is_header_column(name) || std::ranges::count(layout_.headers, name) > 1)
        throw UsageError(
            "--show: \"" + name +
            "\" is there twice, or is neither a column of info --csv nor an SGF property in capitals");
    }
    engine_.start();
    print(moves_header(layout_));
    const auto list = [&](const Record& record, std::string& refusals, std::string& out) {
      if (!record.playable) return;
      append_moves(record, reading_.aliases(), engine_.evaluate(record), layout_, out);
      if (layout_.with_variations && has_too_many_forks(record.tree))
        refusals +=
            fmt::format("{}: error: a line has more than {} forks, so only the main line is listed [limit]\n",
                        label(GameName(record)), with_commas(kMostForks));
    };
    bool has_refused = false;
    const auto tell = [&](const std::string& refusals) {
      has_refused |= !refusals.empty();
      print_message(refusals);
    };
    reading_.run(Work<std::string>{list, tell}, {.slow = engine_.is_given()});
    print_message(reading_.summary() + engine_.describe() + '\n');
    return reading_.exit(engine_.has_failed() || has_refused);
  }

 private:
  Reading reading_;
  FormatOption format_;
  EngineFlags engine_;
  MoveLayout layout_;
};

}  // namespace

std::unique_ptr<Command> make_moves() { return std::make_unique<MovesCommand>(); }

}  // namespace sgfkit::cli
