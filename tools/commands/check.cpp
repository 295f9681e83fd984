#include <fmt/core.h>
#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/record/position.h"
#include "sgf/render/edits/suggestions.h"
#include "sgf/render/faults.h"
#include "sgf/render/warning_limit.h"
#include "sgf/text/display.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

std::vector<std::string> code_names() {
  std::vector<std::string> names;
  for (const CodeInfo& info : codes()) names.emplace_back(info.name);
  return names;
}

std::vector<Code> parse_codes(const std::vector<std::string>& names) {
  const std::vector<std::string> all = code_names();
  return chosen<Code>(std::vector<std::string_view>(all.begin(), all.end()), names);
}

class CheckCommand final : public Command {
 public:
  Definition define() override {
    return {
        "check",
        "Replay every variation, and name each illegal move and each fault in the files",
        {{"sgfkit check games.tar.gz", "Check a whole archive"},
         {"sgfkit check --board game.sgf", "Show the position at each fault"},
         {"sgfkit check --suggest club/", "Say which move was probably mistyped"},
         {"sgfkit check --strict --ignore turn-order club/", "Fail on any warning but one"}},
        {{"Options",
          {
              {"--board", "", "Draw the position before each faulty move", &layout_.boards},
              {"--notes", "", "Also list notes on dialects and headers", &layout_.notes},
              {"--suggest", "",
               "Say which mistyped move would explain the illegal ones, and how to correct it", &suggests_},
              {"--all-errors", "", "Also list the illegal moves that only follow from an earlier one",
               &unfolds_},
              {"--all-warnings", "", "List every warning, and not only the first few of each kind",
               &lists_all_},
              {"--strict", "", "Exit with 1 on warnings too", &strict_},
              {"--ignore", "CODES", "Do not report these codes", &ignored_, code_names()},
              {"--promote", "CODES", "Report these codes as errors", &promoted_, code_names()},
          }}}};
  }

  Exit run(Sink& out) override {
    const FaultPolicy policy{.ignored = parse_codes(ignored_), .promoted = parse_codes(promoted_)};
    if (suggests_ && out.format() == Format::Csv) throw UsageError("--suggest prints text or --json");
    if (out.format() != Format::Text) {
      if (layout_.boards) out.warn_unused("--board", "with --json or --csv");
      if (layout_.notes) out.warn_unused("--notes", "with --json or --csv, which have all notes");
      if (lists_all_) out.warn_unused("--all-warnings", "with --json or --csv, which have all warnings");
      if (unfolds_) out.warn_unused("--all-errors", "with --json or --csv, which have all errors");
    }
    if (suggests_) find_legal_copies(out);
    append_faults_header(out);

    FaultCounts total;
    const auto check = [&](const Record& record, Part& part, Sink& batch) {
      std::vector<Diagnostic> diagnostics = policy.apply(record.findings.diagnostics());
      part.counts.add(diagnostics);
      if (!diagnostics.empty() || out.format() == Format::Json)
        report(record, std::move(diagnostics), part.lines, batch);
      if (out.format() == Format::Text) part.lines.take(batch.text);
    };
    const auto merge = [&](const Part& part) {
      total.merge(part.counts);
      limit_.let_through(part.lines, out.text);
      out.flush();
    };
    const RunSummary run = read(Work<Part>{check, merge}, out, {.reports_failures = true});

    out.text += limit_.describe_rest();
    std::string summary = fmt::format("{}: {}\n", run.describe(), describe_verdicts(total));
    for (const Row& row : fault_rows(total)) append_row(row, Format::Text, summary);
    out.note(summary);
    return run.exit(total.games(Severity::Error) > 0 || !run.empty.empty() ||
                    (strict_ && total.games(Severity::Warning) > 0));
  }

 private:
  struct Part {
    FaultCounts counts;
    FaultLines lines;
  };

  using GameKey = std::pair<std::string, std::size_t>;

  void list(const Record& record, std::span<const Diagnostic> diagnostics, FaultLines& lines,
            Sink& out) const {
    append_faults_text(record, diagnostics, layout_, out, [&](const Diagnostic& each, const auto& append) {
      lists_all_ ? append() : limit_.set_apart(each, append, out.text, lines);
    });
  }

  void report(const Record& record, std::vector<Diagnostic> diagnostics, FaultLines& lines, Sink& out) const {
    const auto is_illegal = [&](const Diagnostic& each) { return is_illegal_move(record, each); };
    const auto illegal = std::ranges::count_if(diagnostics, is_illegal);
    std::vector<Suggestion> suggestions;
    if (suggests_ && illegal > 0) {
      const auto copies = legal_copies_.find({record.file(), record.frame.number});
      suggestions = suggest_corrections(
          record, copies != legal_copies_.end() ? std::span(copies->second) : std::span<const MainLine>());
    }
    if (out.format() != Format::Text && !suggests_) return append_faults(record, diagnostics, layout_, out);
    if (out.format() == Format::Json)
      return append_faults(record, diagnostics, layout_, out,
                           [&](JsonLine& line) { add_suggestions(record, suggestions, line); });

    const std::vector<Diagnostic> folded =
        unfolds_ ? std::vector<Diagnostic>() : take_consequences(record, diagnostics);
    const auto later = std::ranges::find_if(diagnostics, is_illegal) + (folded.empty() ? 0 : 1);
    list(record, {diagnostics.begin(), later}, lines, out);
    if (!folded.empty())
      out.text += fmt::format("  and {} that may only follow from it, up to move {}; --all-errors lists {}\n",
                              counted(folded.size(), "illegal move"), folded.back().move,
                              folded.size() == 1 ? "it" : "them");
    list(record, {later, diagnostics.end()}, lines, out);
    if (suggests_ && illegal > 0) out.text += describe_suggestions(record, suggestions);
  }

  // One run finds which games have a legal copy, and another fetches the moves of those copies.
  void find_legal_copies(Sink& out) {
    if (!inputs.can_read_twice() || !inputs.shard.empty()) return;
    const RunOptions all{.is_quiet = true, .other_inputs = &inputs.paths};
    CopyFinder finder(std::make_unique<TemporarySpool>());
    collect([&](const Record& record) { return PackedFingerprint(record, inputs.aliases()); },
            [&](const PackedFingerprint& game) { finder.add(game); }, out, all);
    std::multimap<GameKey, GameKey> helps;
    finder.for_each_group([&](const CopyGroup& group) {
      const auto legal = std::ranges::find(group.games, false, &Fingerprint::has_errors);
      for (const Fingerprint& game : group.games) {
        if (game.has_errors && legal != group.games.end())
          helps.insert({{legal->name.file, legal->name.number}, {game.name.file, game.name.number}});
      }
    });
    if (helps.empty()) return;
    using Lines = std::vector<std::pair<GameKey, MainLine>>;
    const auto fetch = [&](const Record& record, Lines& part, Sink& /*batch*/) {
      for (auto [helped, end] = helps.equal_range({record.file(), record.frame.number});
           helped != end && record.playable; ++helped)
        part.emplace_back(helped->second, record);
    };
    const auto merge = [&](Lines& part) {
      for (auto& [game, line] : part) legal_copies_[game].push_back(std::move(line));
    };
    read(Work<Lines>{fetch, merge}, out, all);
  }

  std::map<GameKey, std::vector<MainLine>> legal_copies_;
  bool suggests_ = false;
  bool unfolds_ = false;
  bool lists_all_ = false;
  WarningLimit limit_;
  FaultLayout layout_;
  bool strict_ = false;
  std::vector<std::string> ignored_;
  std::vector<std::string> promoted_;
};

}  // namespace

std::unique_ptr<Command> make_check() { return std::make_unique<CheckCommand>(); }

}  // namespace sgfkit::tools
