#include <fmt/format.h>
#include <atomic>
#include "sgf/analysis/common/indexed_facts.h"
#include "sgf/analysis/search/variations.h"
#include "sgf/render/matches.h"
#include "sgf/render/messages.h"
#include "sgf/render/svg.h"
#include "sgf/text/display.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/query_flags.h"

namespace sgfkit::tools {
namespace {

class FindCommand final : public Command {
 public:
  Definition define() override {
    std::vector<Option> options = query_.options();
    options.insert(options.end(), {{"--variations", "",
                                    "Search the variations too, with a row for each place", &variations_},
                                   inputs.filters.side_option(),
                                   {"--no-list", "", "Show only the continuations", &no_list_},
                                   {"--svg", "FILE", "Also draw the continuations into this file", &svg_},
                                   files_.overwrite_option()});
    return {
        "find",
        "Search for a position or a pattern, in all eight orientations",
        {{"sgfkit find --position mine.sgf games/", "Find a whole-board position"},
         {"sgfkit find --sequence 'Q16 R17' --region M19:T12 --swap-colors games/", "Find a corner sequence"},
         {"sgfkit find --diagram shape.txt --no-list games/", "See how a shape is continued"}},
        {{"Options", options}}};
  }

  Exit run(Sink& out) override {
    Searcher searcher(query_.parse(inputs.board(), out), query_.swaps_colors());
    const go::Board& board = searcher.query().board;
    if (!svg_.empty() || no_list_) inputs.refuse_shards("counting the continuations");
    if (no_list_ && svg_.empty() && out.format() != Format::Text)
      out.warn_unused("--json or --csv", "with --no-list");
    files_.outputs().add_inputs(query_.files());
    files_.reserve("--svg", svg_, out);
    if (!no_list_) out.add_header(row_of(blank_record(), {}, board.size()));
    Continuations all;
    std::atomic<bool> is_cut_short = false;
    const auto search = [&](const Record& record, Continuations& part, Sink& batch) {
      const TreeMatches found = record.playable ? search_in(record, searcher) : TreeMatches();
      if (found.is_cut_short) {
        is_cut_short = true;
        batch.warn(fmt::format("{}: error: variations are searched only up to their {}th node [limit]\n",
                               label(GameName(record)), with_commas(kLongestSearchedLine)));
      }
      part.add(found.lines, record.info.result,
               found.lines.empty() ? go::Color::None : inputs.filter().side_in(record));
      for (const TreeMatches::Occurrence& occurrence :
           std::span(found.occurrences).first(no_list_ ? 0 : found.occurrences.size()))
        batch.add_row(row_of(record, occurrence, board.size()));
    };
    const RunSummary run =
        read(Work<Continuations>{search, [&](const Continuations& part) { all.merge(part); }}, out,
             {.index = IndexNeeds{.has_headers = !no_list_,
                                  .needs_variations = variations_,
                                  .searcher = &searcher,
                                  .skips_misses = true}});

    const auto [diagram, legend] = LetteredContinuations(all, board, inputs.filter().options().takes_side);
    if (out.format() == Format::Text && all.all().games > 0) {
      out.text += fmt::format("{}{}{}\n", no_list_ ? "" : "\n", draw_text(diagram, out.style()),
                              fmt::join(legend, "\n"));
    }
    files_.write_pages(run, {{svg_, draw_svg(diagram, "Continuations", legend)}});
    out.note(fmt::format("{}: found in {}\n", run.describe(), with_commas(all.all().games)));
    return run.exit(is_cut_short);
  }

 private:
  TreeMatches search_in(const Record& record, Searcher& searcher) const {
    if (variations_ && record.indexed == nullptr && record.tree.main_line < record.tree.nodes.size())
      return search_variations(record, searcher);
    const std::optional<go::PatternMatch> match =
        record.indexed != nullptr ? record.indexed->match : searcher.find(record.game);
    return match ? TreeMatches{{{*match, {}}}, {*match}} : TreeMatches();
  }

  Row row_of(const Record& record, const TreeMatches::Occurrence& occurrence, go::Size size) {
    Row row = match_row(record, inputs.aliases(), occurrence.match, size);
    if (variations_) add_branches(occurrence.branches, row);
    if (inputs.filter().options().takes_side)
      add_outcome(record.info.result, inputs.filter().side_in(record), row);
    return row;
  }

  QueryFlags query_;
  std::string svg_;
  bool no_list_ = false;
  bool variations_ = false;
};

}  // namespace

std::unique_ptr<Command> make_find() { return std::make_unique<FindCommand>(); }

}  // namespace sgfkit::tools
