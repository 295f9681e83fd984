#include "sgf/render/edits/row_checksum.h"
#include "sgf/render/games.h"
#include "tools/commands/commands.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

class InfoCommand final : public Command {
 public:
  Definition define() override {
    return {"info",
            "List the games: players, date, komi, result and more, one row each",
            {{"sgfkit info club/", "Show a table"},
             {"sgfkit info --csv games.zip > games.csv", "Write every field, for a spreadsheet"}},
            {{"Options",
              {{"--show", "PROPS", "Add a column for each of these SGF properties: PC,OT", &properties_}}}}};
  }

  Exit run(Sink& out) override {
    for (const std::string& name : properties_) parse_property_name("--show", name);
    const auto row_of = [&, make = out.format() == Format::Csv && !out.is_typed() ? sheet_row : info_row](
                            const Record& record) { return make(record, inputs.aliases(), properties_); };
    out.add_header(row_of(blank_record()));
    const auto list = [&](const Record& record, Nothing& /*part*/, Sink& batch) {
      batch.add_row(row_of(record));
    };
    const RunSummary run = read(Work<>{list}, out, {.index = IndexNeeds{.properties = properties_}});
    out.note(run.describe() + '\n');
    return run.exit();
  }

 private:
  std::vector<std::string> properties_;
};

}  // namespace

std::unique_ptr<Command> make_info() { return std::make_unique<InfoCommand>(); }

}  // namespace sgfkit::tools
