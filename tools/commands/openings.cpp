#include "sgf/render/openings.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kDeepest = 100;

class OpeningsCommand final : public Command {
 public:
  Definition define() override {
    return {
        "openings",
        "The tree of openings or corner sequences, with counts, win rates and years",
        {{"sgfkit openings --depth 4 games/", "Show the first four moves on 19x19"},
         {"sgfkit openings --corners --depth 14 --min 50 --sgf games/ > joseki.sgf", "Make a joseki file"}},
        {{"Options",
          {{"--depth", "N", "Moves to follow (default: 8)", &scope_.depth},
           {"--min", "N", "Leave out moves with fewer games (default: a hundredth of all)", &least_},
           {"--corners", "", "Each corner by itself, with its first player as Black", &scope_.corners},
           inputs.filters.side_option(),
           {"--sgf", "", "Print an SGF tree", &sgf_}}}}};
  }

  Exit run(Sink& out) override {
    if (scope_.depth > kDeepest) throw UsageError("--depth: at most 100");
    if (sgf_ && out.format() != Format::Text) throw UsageError("choose one of --sgf, --json and --csv");
    inputs.refuse_shards("the tree of openings");
    scope_.size = inputs.board();
    OpeningTree tree;
    const auto add = [&](const Record& record, OpeningTree& part, Sink& /*batch*/) {
      if (record.playable) part.add(record, scope_, inputs.filter().side_in(record));
    };
    const RunSummary run =
        read(Work<OpeningTree>{add, [&](const OpeningTree& part) { tree.merge(part); }}, out,
             {.index = IndexNeeds{.steps = scope_.corners ? IndexNeeds::kAllSteps
                                                          : std::max<std::size_t>(scope_.depth, 1)}});

    const OpeningNode root = tree.unfold(scope_, least_ > 0 ? least_ : 1 + tree.sequences() / 100);
    if (sgf_)
      out.text += openings_sgf(root, scope_.size);
    else
      append_openings(root, scope_.size, out);
    out.note(run.describe() + (scope_.depth > 0 && tree.sequences() == 0
                                   ? "; no even games on this board, which --size chooses\n"
                               : root.children.empty() ? "; no move is left within --depth and --min\n"
                                                       : "\n"));
    return run.exit();
  }

 private:
  OpeningScope scope_;
  int least_ = 0;
  bool sgf_ = false;
};

}  // namespace

std::unique_ptr<Command> make_openings() { return std::make_unique<OpeningsCommand>(); }

}  // namespace sgfkit::tools
