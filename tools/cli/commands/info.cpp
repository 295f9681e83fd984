#include "sgf/render/edits/row_checksum.h"
#include "sgf/render/games.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"
#include "tools/flags/values.h"

namespace sgfkit::cli {
namespace {

class InfoCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"info",
         "List the games: players, date, komi, result and more, one row each",
         {{"sgfkit info club/", "Show a table"},
          {"sgfkit info --csv games.zip > games.csv", "Write every field, for a spreadsheet"}},
         {{"Options",
           {{"--show", "PROPS", "Add a column for each of these SGF properties: PC,OT", &properties_},
            format_.json(),
            format_.csv()}}}});
  }

  Exit run() override {
    const Format format = format_.get();
    for (const std::string& name : properties_) parse_property_name("--show", name);
    print(table_header(row_of(blank_record()), format));
    reading_.run(Work<Nothing>{[&](const Record& record, Nothing&, std::string& out) {
                   append_row(row_of(record), format, out);
                 }},
                 {.index = IndexUse{.properties = properties_}});
    print_message(reading_.summary() + '\n');
    return reading_.exit(false);
  }

 private:
  Row row_of(const Record& record) {
    return (format_.get() == Format::Csv ? sheet_row : info_row)(record, reading_.aliases(), properties_);
  }

  Reading reading_;
  FormatOption format_;
  std::vector<std::string> properties_;
};

}  // namespace

std::unique_ptr<Command> make_info() { return std::make_unique<InfoCommand>(); }

}  // namespace sgfkit::cli
