#include "sgf/tournament/files/pairing_file.h"

#include "sgf/collection/stream.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/files/tables.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/reports/tournament_page.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/saved_event.h"
#include "tools/flags/federation_flags.h"
#include "tools/flags/tournament_flags.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

class StandingsCommand final : public Command {
 public:
  Definition define() override {
    std::vector<OptionGroup> groups = flags_.options();
    groups.insert(
        groups.begin(),
        {"Tournament",
         {{"--pairings", "FILE",
           "OpenGotha's XML, Pairgoth's JSON or an EGF table; with it, records are optional", &pairings_},
          {"--players", "FILE",
           "CSV with name, rank, club, country, id, aliases, start, rating, group, team, board, seed",
           &players_},
          {"--decisions", "FILE", "CSV with result, and file or round, black, white", &decisions_}}});
    groups.push_back(
        {"Output",
         {{"--games", "", "Print a row for each game, in place of the table", &lists_games_},
          {"--html", "FILE", "Write a page with every score sheet", &html_},
          {"--write-pairings", "FILE", "Write a copy of the pairing file with the results filled in", &copy_},
          {"--egf", "FILE", "Write the EGF table", &egf_},
          {"--aga", "FILE", "Write the AGA report", &aga_},
          files_.overwrite_option()}});
    std::ranges::copy(federation_flags_.options(), std::back_inserter(groups.back().options));
    return {"standings",
            "Rule on each game of a tournament or league, and work out the standings and ratings",
            {{"sgfkit standings round*/ --html results.html",
              "Show the table, and write a page with every score sheet"},
             {"sgfkit standings round*/ --decisions rulings.csv", "Settle the reviews, and add byes"},
             {"sgfkit standings --pairings event.xml round*/ --write-pairings filled.xml --egf event.h9",
              "Check the records against the pairing program's file, and report the event"},
             {"sgfkit standings cup.sgfevent --egf cup.h9", "Report an event that the desk has saved"},
             {"sgfkit standings --system league --players roster.csv --max-games 2 --require 'tag=#league' "
              "games/",
              "Rank a league, and say why a game does not count"}},
            groups,
            {Format::Json, Format::Csv},
            false};
  }

  Exit run(Sink& out) override {
    if (inputs.paths.empty() && pairings_.empty())
      throw UsageError("INPUT is required, unless there is --pairings");

    inputs.refuse_shards("a tournament's table");
    for (const std::string& remark : federation_flags_.find_idle(!egf_.empty(), !aga_.empty()))
      out.warn_about(remark);
    files_.outputs().add_inputs({players_, decisions_, pairings_});
    event_ = SavedEvent::take_from(inputs);
    if (event_) take_settings(*event_);
    for (const auto& [option, path] : {std::pair{"--html", html_}, {"--egf", egf_}, {"--aga", aga_}})
      files_.reserve(option, path, out);
    files_.reserve("--write-pairings", copy_, out, Outputs::Content::Copy);
    read_options(out);
    if (!copy_.empty() && !pairing_file_) throw UsageError("--write-pairings needs --pairings");
    RunSummary run;
    const Tournament tournament = gather(run, out);
    refuse_rejected_rows(tournament.event);
    const std::optional<Anchor>& anchor = options_.standings.anchor;
    if (anchor && !tournament.standings.is_rated(anchor->name)) throw unrated_anchor(*anchor);

    const std::string gaps = write_files(tournament, run);
    lists_games_ ? append_games(tournament.event, out)
                 : (tournament.teams ? append_teams : append_standings)(tournament, out);
    if (out.format() == Format::Text) out.text += draw_bracket(tournament.event, tournament.ties);
    out.explain(describe_tournament(tournament, out.format() == Format::Text ? out.style() : Style()));
    out.note(gaps + (inputs.paths.empty() ? "" : run.describe() + '\n'));
    return run.exit(tournament.event.is_provisional());
  }

 private:
  // The command line goes before the event.
  void take_settings(const SavedEvent& event) {
    std::vector<Option> options = federation_flags_.options();
    for (const OptionGroup& group : flags_.options())
      std::ranges::copy(group.options, std::back_inserter(options));
    for (const OptionGroup& group : inputs.options()) {
      std::ranges::copy_if(group.options, std::back_inserter(options), [](const Option& option) {
        return text::is_one_of(option.names, {"--komi", "--rules", "--encoding"});
      });
    }
    for (const auto& [name, value] : event.manifest.settings) {
      if (std::ranges::count(options, name, &Option::names) == 0)
        throw InputError(event.path + ": its setting " + name + " is unknown");
    }
    apply_settings(event.manifest.settings, options);
  }

  void read_files(Remarks& remarks) {
    if (!pairings_.empty()) {
      pairing_file_.emplace(pairings_, read_bytes(pairings_, TextFile::kLargest), remarks);
    } else if (event_ && !event_->manifest.pairings.empty()) {
      pairing_file_.emplace(event_->manifest.pairings, event_->pairings, remarks);
    }
    if (pairing_file_) options_.pairings = pairing_file_->pairings();
    if (!players_.empty()) {
      options_.roster = read_roster(read_text_file(players_), options_.aliases, remarks);
    } else if (event_ && !event_->manifest.players.empty()) {
      options_.roster = read_roster({event_->manifest.players, event_->players}, options_.aliases, remarks);
    }
    if (!decisions_.empty()) options_.decisions = read_decisions(read_text_file(decisions_), remarks);
    if (!event_) return;
    const std::string name = (decisions_.empty() ? "" : event_->path + '/') + std::string(kEventDecisions);
    for (Decision& decision : read_decisions({name, event_->decisions}, remarks)) {
      decision.gives_way = true;
      options_.decisions.push_back(std::move(decision));
    }
    options_.idle_rulings = event_->manifest.idle_rulings;
  }

  // A ruling of an event file that has no effect only keeps the table provisional, as at the desk.
  void refuse_rejected_rows(const Event& event) const {
    if (decisions_.empty()) return;
    for (const TournamentError& error : event.rejected) {
      if (error.origin.starts_with(decisions_ + ':')) throw InputError(describe_error(error));
    }
  }

  void read_options(Sink& out) {
    Remarks remarks;
    options_.aliases = inputs.aliases();
    read_files(remarks);
    for (const std::string& remark : remarks) out.note(printable(remark) + '\n');
    inputs.set_aliases(options_.aliases);
    options_.ruling.keeps_boards = !html_.empty();
    for (const std::string& remark : flags_.apply(options_)) out.warn_about(remark);
    federation_ = federation_flags_.parse(inputs.read_options());
  }

  Tournament gather(RunSummary& run, Sink& out) {
    using Entries = std::vector<TournamentEntry>;
    Entries all;
    const auto each = [&](const Record& record, Entries& part, Sink& /*batch*/) {
      part.emplace_back(record, options_);
    };
    const auto merge = [&](Entries& part) { std::ranges::move(part, std::back_inserter(all)); };
    if (!inputs.paths.empty())
      run = read(Work<Entries>{each, merge}, out, {.slow = true, .reports_failures = true});
    try {
      return {std::move(all), options_};
    } catch (const TournamentError& error) {
      if (error.kind == TournamentError::Kind::MissingRoundNumbers) throw UsageError(describe_error(error));
      throw InputError(describe_error(error));
    }
  }

  // Returns what the director should know about them.
  std::string write_files(const Tournament& tournament, const RunSummary& run) {
    const RatingFile egf = egf_.empty() ? RatingFile() : egf_table(tournament, federation_);
    const RatingFile aga = aga_.empty() ? RatingFile() : aga_report(tournament, federation_);
    files_.write_pages(run,
                       {{html_, html_.empty() ? "" : tournament_page(tournament)},
                        {egf_, egf.text},
                        {aga_, aga.text},
                        {copy_, copy_.empty() ? "" : pairing_file_.value().with_results(tournament.event),
                         Outputs::Content::Copy}});
    std::string text;
    for (const std::string& gap : egf.gaps) text += printable(egf_ + ": " + gap) + '\n';
    for (const std::string& gap : aga.gaps) text += printable(aga_ + ": " + gap) + '\n';
    for (const std::string& gap : copy_.empty() ? Remarks() : describe_unwritten(tournament.event))
      text += printable(copy_ + ": " + gap) + '\n';
    return text;
  }

  std::optional<SavedEvent> event_;
  TournamentFlags flags_;
  TournamentOptions options_;
  FederationFlags federation_flags_;
  FederationOptions federation_;
  std::optional<PairingFile> pairing_file_;
  std::string pairings_, players_, decisions_, html_, egf_, aga_, copy_;
  bool lists_games_ = false;
};

}  // namespace

std::unique_ptr<Command> make_standings() { return std::make_unique<StandingsCommand>(); }

}  // namespace sgfkit::tools
