#include "sgf/render/openings.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"

namespace sgfkit::cli {
namespace {

constexpr std::size_t kDeepest = 100;

class OpeningsCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"openings",
         "The tree of openings or corner sequences, with counts, win rates and years",
         {{"sgfkit openings --depth 4 games/", "Show the first four moves on 19x19"},
          {"sgfkit openings --corners --depth 14 --min 50 --sgf games/ > joseki.sgf", "Make a joseki file"}},
         {{"Options",
           {{"--depth", "N", "Moves to follow (default: 8)", &scope_.depth},
            {"--min", "N", "Leave out moves with fewer games (default: a hundredth of all)", &least_},
            {"--corners", "", "Each corner by itself, with its first player as Black", &scope_.corners},
            reading_.side_option(),
            {"--sgf", "", "Print an SGF tree", &sgf_},
            format_.json(),
            format_.csv()}}}});
  }

  Exit run() override {
    if (scope_.depth > kDeepest) throw UsageError("--depth: at most 100");
    if (sgf_ && format_.get() != Format::Text) throw UsageError("choose one of --sgf, --json and --csv");
    reading_.refuse_shards("the tree of openings");
    scope_.size = reading_.board();
    OpeningTree tree;
    const auto add = [&](const Record& record, OpeningTree& part, std::string& /*out*/) {
      if (record.playable) part.add(record, scope_, reading_.filter().side_in(record));
    };
    reading_.run(Work<OpeningTree>{add, [&](const OpeningTree& part) { tree.merge(part); }},
                 {.index = IndexUse{.steps = scope_.corners ? IndexUse::kAllSteps
                                                            : std::max<std::size_t>(scope_.depth, 1)}});

    const OpeningNode root = tree.unfold(scope_, least_ > 0 ? least_ : 1 + tree.sequences() / 100);
    print(sgf_ ? openings_sgf(root, scope_.size) : openings_table(root, scope_.size, format_.get()));
    print_message(reading_.summary() + (scope_.depth > 0 && tree.sequences() == 0
                                            ? "; no even games on this board, which --size chooses\n"
                                        : root.children.empty()
                                            ? "; no move is left within --depth and --min\n"
                                            : "\n"));
    return reading_.exit(false);
  }

 private:
  Reading reading_;
  FormatOption format_;
  OpeningScope scope_;
  int least_ = 0;
  bool sgf_ = false;
};

}  // namespace

std::unique_ptr<Command> make_openings() { return std::make_unique<OpeningsCommand>(); }

}  // namespace sgfkit::cli
