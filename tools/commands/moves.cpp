#include "sgf/render/moves.h"
#include "sgf/analysis/common/variation_walker.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/engine_flags.h"

namespace sgfkit::tools {
namespace {

class MovesCommand final : public Command {
 public:
  Definition define() override {
    return {"moves",
            "List every move: captures, liberties, the clock, the comment, and what an engine makes of it",
            {{"sgfkit moves --csv --show black,white,date games/ > moves.csv", "Write a table"},
             {"sgfkit moves --engine 'katago analysis -config a.cfg -model m.bin.gz' --journal kata.jsonl "
              "game.sgf",
              "Add win rates and points lost"}},
            {{"Options",
              {{"--show", "COLUMNS", "Add these columns of info, or SGF properties: black,date,PC",
                &layout_.headers},
               {"--variations", "", "Also list the moves of variations, after the main line",
                &layout_.with_variations}}},
             engine_.options()}};
  }

  Exit run(Sink& out) override {
    layout_.with_evaluations = engine_.is_given();
    for (const std::string& name : layout_.headers) {
      if (!is_header_column(name) || std::ranges::count(layout_.headers, name) > 1)
        throw UsageError(
            "--show: \"" + name +
            "\" is there twice, or is neither a column of info --csv nor an SGF property in capitals");
    }
    engine_.start(out);
    append_moves_header(layout_, out);
    std::atomic<bool> has_refused = false;
    const auto list = [&](const Record& record, Nothing& /*part*/, Sink& batch) {
      if (!record.playable) return;
      append_moves(record, inputs.aliases(), engine_.evaluate(record, batch), layout_, batch);
      if (!layout_.with_variations || !has_too_many_forks(record.tree)) return;
      has_refused = true;
      batch.warn(
          fmt::format("{}: error: a line has more than {} forks, so only the main line is listed [limit]\n",
                      label(GameName(record)), with_commas(kMostForks)));
    };
    const RunSummary run = read(Work<>{list}, out, {.slow = engine_.is_given()});
    out.note(run.describe() + engine_.describe() + '\n');
    return run.exit(engine_.has_failed() || has_refused);
  }

 private:
  EngineFlags engine_;
  MoveLayout layout_;
};

}  // namespace

std::unique_ptr<Command> make_moves() { return std::make_unique<MovesCommand>(); }

}  // namespace sgfkit::tools
