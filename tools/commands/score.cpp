#include "sgf/record/rewrite.h"
#include "tools/commands/commands.h"
#include "tools/files/rewriter.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"
#include "tools/scoring/annotate.h"
#include "tools/scoring/audit.h"

namespace sgfkit::tools {
namespace {

class Score final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"score",
         "Count each game from the board, and audit the recorded results",
         {{"sgfkit score --board game.sgf", "Find the dead stones, finish the game, and show the sum"},
          {"sgfkit score games.zip", "Audit an archive"},
          {"sgfkit score --dead Q16,D4 game.sgf", "Name a stone of each dead chain yourself"},
          {"sgfkit score --write --out counted/ round1/", "Put missing results into copies"},
          {"sgfkit score --engine 'gnugo --mode gtp' round1/", "Get a second opinion on the unsure games"}},
         {{"Options",
           {scorer_.dead_option(),
            scorer_.all_option(),
            {"--sheet", "", "Show the sum for every game, as for a single one", &sheet_},
            {"--board", "", "Show the sum and the board", &board_},
            consultant_.engine_option(),
            consultant_.timeout_option(),
            format_.json(),
            format_.csv()}},
          {"Writing",
           {{"--write", "", "Put results and territory marks into the records", &write_},
            rewriter_.out_option(),
            rewriter_.in_place_option(),
            rewriter_.overwrite_option(),
            {"--replace", "", "Also replace marks, and results that no other komi or rules explain",
             &permission_.replace},
            {"--unsure", "", "Also write unsure results", &permission_.unsure}}}}});
  }

  Exit run() override {
    scorer_.validate();
    if (write_) rewriter_.start();
    if (!write_ && rewriter_.has_destination()) throw UsageError("--out and --in-place need --write");
    if (!write_ && permission_.replace) tell_ignored("--replace", "without --write");
    if (!write_ && permission_.unsure) tell_ignored("--unsure", "without --write");
    reading_.keep_stdout_for(format_.get());
    const Table table(ScoreVerdict::columns(), format_.get());
    if (format_.get() == Format::Csv) print(table.header());

    Audit audit;
    std::size_t spared = 0;
    reading_.run(
        Work<Part>{.each = [&](const sgf::Record& record, Part& part,
                               std::string& out) { score(record, table, part, out); },
                   .merge =
                       [&](const Part& part) {
                         audit.merge(part.audit);
                         spared += part.spared;
                         for (const Revision& revision : part.revisions) rewriter_.add(revision);
                       },
                   .passed = [&](const sgf::Record& record, Part& part) { revise(record, {}, part); }},
        {.slow = true, .writes = write_});

    if (!reading_.took_one_game()) tell(reading_.summary() + '\n' + audit.describe());
    if (spared > 0)
      tell(counted(spared, "result") + " not replaced, which another komi or other rules would explain\n");
    if (write_) tell(rewriter_.finish() + '\n');
    return std::max(reading_.exit(audit.has_faults()), rewriter_.exit());
  }

 private:
  struct Part {
    Audit audit;
    std::vector<Revision> revisions;
    std::size_t spared = 0;
  };

  void score(const sgf::Record& record, const Table& table, Part& part, std::string& out) {
    ScoreVerdict verdict{record, scorer_.score(record)};
    const Scoring& scoring = verdict.scoring;
    if (consultant_.is_wanted() && scoring.has_count() && !scoring.ending.sure)
      verdict.opinion = consultant_.consult(record);
    part.audit.add(verdict);
    if (write_ && permission_.replace && is_right_on_other_terms(verdict)) {
      ++part.spared;
      revise(record, {}, part);
    } else if (write_) {
      revise(record, annotate(record, scoring, permission_), part);
    }

    if (format_.get() == Format::Json) return verdict.append_json(out);
    if (format_.get() == Format::Csv) return table.append(verdict.row(), out);
    out += verdict.line();
    if (sheet_ || board_ || reading_.is_only_game(record)) out += verdict.details();
    if (board_ && scoring.has_count()) out += draw_text(scored_diagram(record, scoring.ending), style_);
  }

  void revise(const sgf::Record& record, const std::vector<sgf::Edit>& edits, Part& part) const {
    if (!write_) return;
    part.revisions.emplace_back(record, sgf::apply_to_file_bytes(record, edits)).is_changed = !edits.empty();
  }

  Reading reading_;
  FormatOption format_;
  Scorer scorer_;
  Consultant consultant_;
  Rewriter rewriter_{reading_};
  Permission permission_;
  Style style_ = Style::of_stdout();
  bool sheet_ = false;
  bool board_ = false;
  bool write_ = false;
};

}  // namespace

std::unique_ptr<Command> make_score() { return std::make_unique<Score>(); }

}  // namespace sgfkit::tools
