#include <fmt/format.h>
#include <atomic>
#include "sgf/analysis/common/indexed_facts.h"
#include "sgf/analysis/search/variations.h"
#include "sgf/render/matches.h"
#include "sgf/render/messages.h"
#include "sgf/render/svg.h"
#include "sgf/text/display.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/group_flags.h"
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
                                   keys_.option(),
                                   {"--no-list", "", "Show only the continuations", &no_list_},
                                   {"--svg", "FILE", "Also draw the continuations into this file", &svg_},
                                   files_.overwrite_option()});
    return {
        "find",
        "Search for a position or a pattern, in all eight orientations",
        {{"sgfkit find --position mine.sgf games/", "Find a whole-board position"},
         {"sgfkit find --sequence 'Q16 R17' --region M19:T12 --swap-colors games/", "Find a corner sequence"},
         {"sgfkit find --diagram shape.txt --no-list games/", "See how a shape is continued"},
         {"sgfkit find --diagram shape.txt --at-move ..30 --by year games/", "See when it was played early"}},
        {{"Options", options}}};
  }

  Exit run(Sink& out) override {
    Searcher searcher(query_.parse(inputs.board(), out), query_.swaps_colors());
    const go::Board& board = searcher.query().board;
    const Grouping grouping = keys_.parse(inputs.filter().options(), out);
    const bool is_grouped = keys_.is_given();
    const bool lists = !no_list_ && !is_grouped;
    if (!svg_.empty() || !lists)
      inputs.refuse_shards(is_grouped ? "counting by groups" : "counting the continuations");
    if (no_list_ && is_grouped) out.warn_unused("--no-list", "with --by");
    files_.outputs().add_inputs(query_.files());
    files_.reserve("--svg", svg_, out);
    if (lists) out.add_header(row_of(blank_record(), {}, board.size()));
    const auto search = [&](const Record& record, Found& part, Sink& batch) {
      if (!record.playable) return;
      const TreeMatches found = search_in(record, searcher, batch);
      const std::optional<Result>& result = record.info.result;
      part.continuations.add(found.lines, result,
                             found.lines.empty() ? go::Color::None : inputs.filter().side_in(record));
      if (is_grouped)
        part.frequencies.add(grouping.groups_of(record, inputs.filter()), result,
                             found.lines.empty() ? nullptr : found.lines.data());
      for (const TreeMatches::Occurrence& occurrence :
           std::span(found.occurrences).first(lists ? found.occurrences.size() : 0))
        batch.add_row(row_of(record, occurrence, board.size()));
    };
    Continuations all;
    Frequencies frequencies;
    const auto merge = [&](const Found& part) {
      all.merge(part.continuations);
      frequencies.merge(part.frequencies);
    };
    IndexNeeds needs = index_needs(grouping);
    needs.has_headers = lists || is_grouped;
    needs.needs_variations = variations_;
    needs.searcher = &searcher;
    needs.skips_misses = !is_grouped;
    const RunSummary run = read(Work<Found>{search, merge}, out, {.index = needs});

    const auto [diagram, legend] = LetteredContinuations(all, board, inputs.filter().options().takes_side);
    if (is_grouped) {
      append_frequencies(frequencies, grouping, out);
    } else if (out.format() != Format::Text) {
      if (no_list_) append_continuations(all, board.size(), out);
    } else if (all.all().games > 0) {
      out.text += fmt::format("{}{}{}\n", no_list_ ? "" : "\n", draw_text(diagram, out.style()),
                              fmt::join(legend, "\n"));
    }
    files_.write_pages(run, {{svg_, draw_svg(diagram, "Continuations", legend)}});
    out.note(fmt::format("{}: found in {}\n", run.describe(), with_commas(all.all().games)));
    return run.exit(is_cut_short_);
  }

 private:
  struct Found {
    Continuations continuations;
    Frequencies frequencies;
  };

  TreeMatches search_in(const Record& record, Searcher& searcher, Sink& out) {
    if (variations_ && record.indexed == nullptr && record.tree.main_line < record.tree.nodes.size()) {
      TreeMatches found = search_variations(record, searcher);
      if (found.is_cut_short) {
        is_cut_short_ = true;
        out.warn(fmt::format("{}: error: variations are searched only up to their {}th node [limit]\n",
                             label(GameName(record)), with_commas(kLongestSearchedLine)));
      }
      return found;
    }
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
  GroupFlags keys_;
  std::atomic<bool> is_cut_short_ = false;
  std::string svg_;
  bool no_list_ = false;
  bool variations_ = false;
};

}  // namespace

std::unique_ptr<Command> make_find() { return std::make_unique<FindCommand>(); }

}  // namespace sgfkit::tools
