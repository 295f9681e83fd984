#include "tools/commands/commands.h"
#include "tools/output/messages.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"

namespace sgfkit::tools {
namespace {

using go::Color;
using sgf::Field;

std::vector<Column> columns() {
  return {{"file"},
          {"game"},
          {"date", "Date", Align::Left, 10},
          {"black", "Black", Align::Left, 20},
          {"black_rank", "Rank", Align::Left, 4},
          {"white", "White", Align::Left, 20},
          {"white_rank", "Rank", Align::Left, 4},
          {"event"},
          {"round"},
          {"last_date"},
          {"time"},
          {"width"},
          {"height"},
          {"", "Size", Align::Right, 5},
          {"komi", "Komi", Align::Right, 4},
          {"handicap", "HA", Align::Right, 2},
          {"rules"},
          {"rules_inferred"},
          {"result", "Result", Align::Left, 7},
          {"moves", "Moves", Align::Right, 5},
          {"captures.black"},
          {"captures.white"},
          {"", "File"}};
}

Row describe(const sgf::Record& record, const Filter& filter) {
  const sgf::Info& info = record.info;
  const auto known = [&](const Datum& value) { return record.playable ? value : Datum(); };
  const auto rank = [&](Color color) { return sgf::Rank::parse(record.rank_text(color)); };
  return {record.file(),
          record.frame.number,
          info.date,
          filter.player(record, Color::Black),
          rank(Color::Black),
          filter.player(record, Color::White),
          rank(Color::White),
          record.header.text(Field::Event),
          record.header.text(Field::Round),
          info.last_date,
          info.seconds,
          known(info.size.width),
          known(info.size.height),
          known(size_name(info.size)),
          info.komi,
          known(info.handicap),
          known(go::to_string(info.rules)),
          known(info.rules_source == sgf::RulesSource::Inferred),
          info.result,
          known(record.moves),
          known(record.game.captures().black),
          known(record.game.captures().white),
          GameName(record)};
}

class Info final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"info",
         "List the games: players, date, komi, result and more, one row each",
         {{"sgfkit info club/", "Show a table"},
          {"sgfkit info --csv games.zip > games.csv", "Write every field, for a spreadsheet"}},
         {{"Options", {format_.json(), format_.csv()}}}});
  }

  Exit run() override {
    const Table table(columns(), format_.get());
    print(table.header());
    reading_.run(Work<Nothing>{[&](const sgf::Record& record, Nothing&, std::string& out) {
      table.append(describe(record, reading_.filter()), out);
    }});
    tell(reading_.summary() + '\n');
    return reading_.exit(false);
  }

 private:
  Reading reading_;
  FormatOption format_;
};

}  // namespace

std::unique_ptr<Command> make_info() { return std::make_unique<Info>(); }

}  // namespace sgfkit::tools
