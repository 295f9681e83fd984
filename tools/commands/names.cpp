#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/render/people/people.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

class NamesCommand final : public Command {
 public:
  Definition define() override {
    return {
        "names",
        "Find which names stand for one player, from copies and spellings",
        {{"sgfkit names master/ batch/", "See who is who, with the evidence"},
         {"sgfkit names master/ batch/ --csv -o aliases.csv", "Write the file that --aliases reads"},
         {"sgfkit names master/ batch/ --doubtful", "List the pairs that a person should decide"}},
        {{"Options", {{"--doubtful", "", "List the names that were not joined, and why", &lists_doubts_}}}}};
  }

  Exit run(Sink& out) override {
    inputs.refuse_shards("joining names");
    PeopleFinder finder(inputs.aliases(), std::make_unique<TemporarySpool>());
    const RunSummary run =
        collect([&](const Record& record) { return NamedGame(record, inputs.aliases()); },
                [&](const NamedGame& game) { finder.add(game); }, out,
                {.index = IndexNeeds{.steps = IndexNeeds::kAllSteps, .has_copy_details = true}});
    const People people = finder.finish();
    (lists_doubts_ ? append_doubtful_names : append_people)(people, out);
    out.note(run.describe() + '\n' + describe(people) +
             (lists_doubts_ || people.doubtful.empty() ? "\n" : " (--doubtful)\n"));
    return run.exit();
  }

 private:
  bool lists_doubts_ = false;
};

}  // namespace

std::unique_ptr<Command> make_names() { return std::make_unique<NamesCommand>(); }

}  // namespace sgfkit::tools
