#include <fmt/format.h>

#include "sgf/record/coordinates.h"
#include "tools/commands/commands.h"

#include "tools/output/messages.h"
#include "tools/output/svg.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"
#include "tools/search/continuations.h"
#include "tools/search/query.h"

namespace sgfkit::tools {
namespace {

std::vector<Column> columns() {
  return {{"file"},
          {"game"},
          {"date", "Date", Align::Left, 10},
          {"black", "Black", Align::Left, 20},
          {"white", "White", Align::Left, 20},
          {"result", "Result", Align::Left, 7},
          {"move", "Move", Align::Right, 4},
          {"next"},
          {"next_color"},
          {"colors_swapped"},
          {"", "Next", Align::Left, 5},
          {"", "File"}};
}

class Find final : public Command {
 public:
  Definition define() override {
    std::vector<Option> options = query_.options();
    options.insert(options.end(), {{"--no-list", "", "Show only the continuations", &no_list_},
                                   {"--svg", "FILE", "Also draw the continuations into this file", &svg_},
                                   reading_.overwrite_option(),
                                   format_.json(),
                                   format_.csv()});
    return reading_.complete(
        {"find",
         "Search for a position or a pattern, in all eight orientations",
         {{"sgfkit find --position mine.sgf games/", "Find a whole-board position"},
          {"sgfkit find --sequence 'Q16 R17' --region M19:T12 --swap-colors games/",
           "Find a corner sequence"},
          {"sgfkit find --diagram shape.txt --no-list games/", "See how a shape is continued"}},
         {{"Options", options}}});
  }

  Exit run() override {
    query_.prepare(reading_.filter().size().value_or(go::Size()));
    if (!svg_.empty() || no_list_) reading_.refuse_shards("counting the continuations");
    if (no_list_ && svg_.empty() && format_.get() != Format::Text)
      tell_ignored("--json or --csv", "with --no-list");
    reading_.outputs().add_inputs(query_.files());
    reading_.outputs().reserve("--svg", svg_);
    reading_.keep_stdout_for(format_.get());
    const Table table(columns(), format_.get());
    if (!no_list_) print(table.header());
    Continuations all;
    reading_.run(Work<Continuations>{[&](const sgf::Record& record, Continuations& part, std::string& out) {
                                       search(record, table, part, out);
                                     },
                                     [&](const Continuations& part) { all.merge(part); }});

    const Diagram diagram = all.diagram(query_.board());
    const std::vector<std::string> legend = all.legend(diagram.board.size());
    if (format_.get() == Format::Text && all.games() > 0) {
      print(fmt::format("{}{}{}\n", no_list_ ? "" : "\n", draw_text(diagram, Style::of_stdout()),
                        fmt::join(legend, "\n")));
    }
    reading_.write_pages({{svg_, draw_svg(diagram, "Continuations", legend)}});
    tell(fmt::format("{}: found in {}\n", reading_.summary(), with_commas(all.games())));
    return reading_.exit(false);
  }

 private:
  void search(const sgf::Record& record, const Table& table, Continuations& part, std::string& out) {
    std::optional<go::Match> match = record.playable ? query_.find(record.game) : std::nullopt;
    if (!match) return;
    std::optional<go::Move>& next = match->next;
    if (next) next->point = query_.on_board(next->point);
    part.add(next, record.info.result, match->colors_swapped ? go::Color::White : go::Color::Black);
    if (no_list_) return;
    const Filter& filter = reading_.filter();
    table.append(
        {record.file(), record.frame.number, record.info.date, filter.player(record, go::Color::Black),
         filter.player(record, go::Color::White), record.info.result, match->move,
         next ? sgf::to_sgf(next->point) : "", next ? sgf::to_sgf(next->color) : "", match->colors_swapped,
         next ? fmt::format("{} {}", sgf::to_sgf(next->color), go::name(next->point, query_.board().size()))
              : "",
         GameName(record)},
        out);
  }

  Reading reading_;
  FormatOption format_;
  Query query_;
  std::string svg_;
  bool no_list_ = false;
};

}  // namespace

std::unique_ptr<Command> make_find() { return std::make_unique<Find>(); }

}  // namespace sgfkit::tools
