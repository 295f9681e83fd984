#include "sgf/analysis/audit/annotate.h"
#include "sgf/engine/engine_pool.h"
#include "sgf/record/rewrite.h"
#include "sgf/render/audit.h"
#include "sgf/render/score_sheet.h"
#include "sgf/render/verdict.h"
#include "sgf/text/display.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/count_flags.h"
#include "tools/commands/common/engine_flags.h"
#include "tools/commands/common/record_writer.h"

namespace sgfkit::tools {
namespace {

class ScoreCommand final : public Command {
 public:
  Definition define() override {
    return {
        "score",
        "Count each game from the board, and audit the recorded results",
        {{"sgfkit score --board game.sgf", "Find the dead stones, finish the game, and show the sum"},
         {"sgfkit score --disputed games.zip", "Audit an archive, and list the results that seem wrong"},
         {"sgfkit score --mark-dead Q16 game.sgf", "Overrule the count on one group"},
         {"sgfkit score --dead Q16,D4 game.sgf", "Name a stone of every dead chain, and add no moves"},
         {"sgfkit score --komi 6.5 --prisoners 9,2 board.txt",
          "Count a board that is typed as rows of X O ."},
         {"sgfkit score --write --out counted/ round1/", "Put missing results into copies"},
         {"sgfkit score --engine 'gnugo --mode gtp' round1/", "Get a second opinion on the unsure games"}},
        {{"Options",
          count_.options(
              {},
              {{"--disputed", "", "List only the games whose results seem wrong, the likeliest fault first",
                &lists_disputes_},
               {"--all", "", "Also estimate games that ended without a count", &all_},
               {"--sheet", "", "Show the sum for every game, as for a single one", &sheet_},
               {"--board", "", "Show the sum and the board", &board_},
               {"--engine", "COMMAND", "Ask a GTP engine about the unsure games", &engine_},
               {"--engine-timeout", "SECONDS", "Its time for one game (default: 60)", &engine_seconds_}})},
         {"Writing",
          {{"--write", "", "Put results and territory marks into the records", &write_},
           writer_.out_option("Write copies below this folder; - for standard output. Without --write, a "
                              "file for the results"),
           writer_.in_place_option(),
           writer_.overwrite_option(),
           {"--replace", "", "Also replace marks, and results that no other komi or rules explain",
            &annotation_.replace},
           {"--unsure", "", "Also write unsure results", &annotation_.unsure}}}}};
  }

  std::string take_idle_out() override { return write_ ? "" : writer_.take_file_name(); }

  Exit run(Sink& out) override {
    options_ = count_.parse(all_);
    if (!engine_.empty())
      engines_.emplace(engine_, engine_seconds_ < 0 ? 60 : engine_seconds_, warnings_.printer(out));
    if (write_) writer_.start(out);
    if (!write_ && writer_.has_destination()) throw UsageError("--out and --in-place need --write");
    warn_of_idle_options(out);
    if (!lists_disputes_) append_verdict_header(out);

    Part all;
    const auto merge = [&](const Part& part) {
      all.audit.merge(part.audit);
      for (const auto& [reason, games] : part.unwritten) all.unwritten[reason] += games;
      for (const Revision& revision : part.revisions) writer_.add(revision);
    };
    const auto each = [&](const Record& record, Part& part, Sink& batch) { score(record, part, batch); };
    const auto pass = [&](const Record& record, Part& part) { revise(record, {}, part); };
    const RunSummary run = read(Work<Part>{each, merge, pass}, out, {.slow = true, .writes = write_});

    const std::vector<Dispute> disputes = all.audit.disputes();
    if (lists_disputes_) append_disputes(disputes, out);
    out.flush();
    if (run.selected != 1 || run.files != 1 || lists_disputes_)
      out.note(run.describe() + '\n' + describe_audit(all.audit) +
               (lists_disputes_ ? "" : describe_disputes(disputes)));
    for (const auto& [reason, games] : all.unwritten) out.note(counted(games, "result") + reason + '\n');
    if (write_) out.note(writer_.finish(run, out) + '\n');
    return std::max(run.exit(all.audit.has_faults()), writer_.exit());
  }

 private:
  struct Part {
    Audit audit;
    std::vector<Revision> revisions;
    std::map<std::string, std::size_t> unwritten;  // by the reason
  };

  void warn_of_idle_options(Sink& out) const {
    if (!write_ && annotation_.replace) out.warn_unused("--replace", "without --write");
    if (!write_ && annotation_.unsure) out.warn_unused("--unsure", "without --write");
    if (engine_.empty() && engine_seconds_ >= 0) out.warn_unused("--engine-timeout", "without --engine");
    if ((sheet_ || board_) && out.format() != Format::Text)
      out.warn_unused(sheet_ ? "--sheet" : "--board", "with --json or --csv");
    if ((sheet_ || board_) && lists_disputes_)
      out.warn_unused(sheet_ ? "--sheet" : "--board", "with --disputed");
  }

  void score(const Record& record, Part& part, Sink& out) {
    ScoreVerdict verdict(record, options_);
    const Scoring& scoring = verdict.scoring;
    if (engines_ && scoring.has_count() && !scoring.ending.sure)
      verdict.opinion = engines_->ask(record, scoring);
    part.audit.add(verdict);

    if (options_.prisoners && record.playable && record.game.rules().counting == go::Counting::Area)
      out.warn_unused("--prisoners", "where a game is counted by area: " + GameName(record).path());
    const auto is_on_life = [](const CountRuling& ruling) { return ruling.kind <= CountRuling::Kind::Alive; };
    if (std::ranges::any_of(options_.rulings, is_on_life) && record.playable && record.game.rules().all_alive)
      out.warn_unused("a ruling", "under rules by which every stone is alive: " + GameName(record).path());
    if (write_) write(record, verdict, part);

    if (lists_disputes_) return;
    if (out.format() != Format::Text) return append_verdict(verdict, out);
    out.text += verdict_line(verdict);
    if (sheet_ || board_ || inputs.is_only_game(record)) out.text += verdict_details(verdict, record);
    if (board_ && scoring.has_count())
      out.text += draw_text(ScoreSheet(record.game.board(), scoring.ending).diagram(), out.style());
    if (board_ && !scoring.has_count() && verdict.is_disputed())
      out.text += draw_text(disputed_board(verdict), out.style());
  }

  void write(const Record& record, const ScoreVerdict& verdict, Part& part) const {
    constexpr std::array kReasons{
        "", "", " not written: the count is unsure, and --unsure writes it",
        " not written: the record has another, and --replace writes it",
        " not written: the record has other territory marks, and --replace writes it"};
    const std::string reason =
        annotation_.replace && !verdict.scoring.is_overruled && !options_.prisoners &&
                verdict.may_be_right_as_recorded()
            ? " not replaced: another komi, other rules, a small counting error or an early end would "
              "explain the difference"
            : kReasons[static_cast<std::size_t>(find_obstacle(record, verdict.scoring, annotation_))];
    if (!reason.empty()) ++part.unwritten[reason];
    revise(record, reason.empty() ? annotate(record, verdict.scoring, annotation_) : std::vector<Edit>(),
           part);
  }

  void revise(const Record& record, const std::vector<Edit>& edits, Part& part) const {
    if (!write_) return;
    part.revisions.emplace_back(record, apply_to_file_bytes(record, edits)).is_changed = !edits.empty();
  }

  CountFlags count_;
  ScoreOptions options_;
  std::string engine_;
  int engine_seconds_ = -1;
  EngineWarnings warnings_;
  std::optional<EnginePool> engines_;
  RecordWriter writer_{inputs, files_};
  AnnotateOptions annotation_;
  bool lists_disputes_ = false;
  bool all_ = false;
  bool sheet_ = false;
  bool board_ = false;
  bool write_ = false;
};

}  // namespace

std::unique_ptr<Command> make_score() { return std::make_unique<ScoreCommand>(); }

}  // namespace sgfkit::tools
