#include "sgf/tournament/files/pairing_file.h"

#include "sgf/tournament/files/tables.h"
#include "sgf/tournament/reports/bracket.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/reports/team_table.h"
#include "sgf/tournament/reports/tournament_page.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"
#include "tools/cli/text_files.h"
#include "tools/flags/anchor_flag.h"
#include "tools/flags/federation_flags.h"
#include "tools/flags/tournament_flags.h"

namespace sgfkit::cli {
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
           "CSV with name, rank, club, country, id, aliases, start, rating, group, team, board", &players_},
          {"--decisions", "FILE", "CSV with result, and file or round, black, white", &decisions_}}});
    groups.push_back(
        {"Output",
         {format_.json(),
          format_.csv(),
          {"--games", "", "Print a row for each game, in place of the table", &lists_games_},
          {"--html", "FILE", "Write a page with every score sheet", &html_},
          {"--write-pairings", "FILE", "Write a copy of the pairing file with the results filled in", &copy_},
          {"--egf", "FILE", "Write the EGF table", &egf_},
          {"--aga", "FILE", "Write the AGA report", &aga_},
          reading_.overwrite_option()}});
    std::ranges::copy(federation_flags_.options(), std::back_inserter(groups.back().options));
    Definition definition = reading_.complete(
        {"standings",
         "Rule on each game of a tournament or league, and work out the standings and ratings",
         {{"sgfkit standings round*/ --html results.html",
           "Show the table, and write a page with every score sheet"},
          {"sgfkit standings round*/ --decisions rulings.csv", "Settle the reviews, and add byes"},
          {"sgfkit standings --pairings event.xml round*/ --write-pairings filled.xml --egf event.h9",
           "Check the records against the pairing program's file, and report the event"},
          {"sgfkit standings --system league --players roster.csv --max-games 2 --require 'tag=#league' "
           "games/",
           "Rank a league, and say why a game does not count"}},
         groups});
    definition.needs_inputs = false;
    return definition;
  }

  Exit run() override {
    const Format format = format_.get();
    if (reading_.inputs().empty() && pairings_.empty())
      throw UsageError("INPUT is required, unless there is --pairings");
    if (!copy_.empty() && pairings_.empty()) throw UsageError("--write-pairings needs --pairings");
    reading_.refuse_shards("a tournament's table");
    print_remarks(federation_flags_.find_idle(!egf_.empty(), !aga_.empty()), "sgfkit: ");
    reading_.outputs().add_inputs({players_, decisions_, pairings_});
    for (const auto& [option, path] : {std::pair{"--html", html_}, {"--egf", egf_}, {"--aga", aga_}})
      reading_.reserve(option, path);
    reading_.reserve("--write-pairings", copy_, Outputs::Content::Copy);
    reading_.keep_stdout_for(format);
    read_options();
    const Tournament tournament = gather();
    const std::optional<Anchor>& anchor = options_.standings.anchor;
    if (anchor && !tournament.standings.is_rated(anchor->name)) throw unrated_anchor(*anchor);

    const std::string gaps = write_files(tournament);
    print(lists_games_       ? games_table(tournament.event, format)
          : tournament.teams ? team_table(tournament, format)
                             : standings_table(tournament, format));
    if (format == Format::Text) print(draw_bracket(tournament.event, tournament.ties));
    (format == Format::Text ? print : print_message)(
        describe_tournament(tournament, format == Format::Text ? terminal_style() : Style()));
    print_message(gaps + (reading_.inputs().empty() ? "" : reading_.summary() + '\n'));
    return reading_.exit(tournament.event.open_reviews() > 0);
  }

 private:
  void read_options() {
    Remarks remarks;
    options_.aliases = reading_.aliases();
    if (!pairings_.empty())
      options_.pairings =
          pairing_file_.emplace(pairings_, read_bytes(pairings_, TextFile::kLargest), remarks).pairings();
    if (!players_.empty()) options_.roster = read_roster(read_text_file(players_), options_.aliases, remarks);
    if (!decisions_.empty()) options_.decisions = read_decisions(read_text_file(decisions_), remarks);
    print_remarks(remarks);
    reading_.set_aliases(options_.aliases);
    options_.ruling.keeps_boards = !html_.empty();
    print_remarks(flags_.apply(options_), "sgfkit: ");
    federation_ = federation_flags_.parse(reading_.read_options());
  }

  Tournament gather() {
    using Entries = std::vector<TournamentEntry>;
    Entries all;
    if (!reading_.inputs().empty()) {
      reading_.run(Work<Entries>{[&](const Record& record, Entries& part, std::string& /*out*/) {
                                   part.emplace_back(record, options_);
                                 },
                                 [&](Entries& part) { std::ranges::move(part, std::back_inserter(all)); }},
                   {.slow = true, .reports_losses = true});
    }
    try {
      return {std::move(all), options_};
    } catch (const TournamentError& error) {
      if (error.kind == TournamentError::Kind::MissingRoundNumbers) throw UsageError(describe_error(error));
      throw InputError(describe_error(error));
    }
  }

  // Returns what the director should know about them.
  std::string write_files(const Tournament& tournament) {
    const RatingFile egf = egf_.empty() ? RatingFile() : egf_table(tournament, federation_);
    const RatingFile aga = aga_.empty() ? RatingFile() : aga_report(tournament, federation_);
    reading_.write_pages({{html_, html_.empty() ? "" : tournament_page(tournament)},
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

  Reading reading_;
  FormatOption format_;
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

}  // namespace sgfkit::cli
