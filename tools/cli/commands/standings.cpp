#include "sgf/input/pairing_file.h"

#include "sgf/input/tables.h"
#include "sgf/record/phrases.h"
#include "sgf/render/events/bracket.h"
#include "sgf/render/events/cross_table.h"
#include "sgf/render/events/federations.h"
#include "sgf/render/events/rulings.h"
#include "sgf/render/events/team_table.h"
#include "sgf/render/events/tournament_page.h"
#include "sgf/text/strings.h"
#include "tools/cli/anchor_flag.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"
#include "tools/cli/text_files.h"
#include "tools/cli/tournament_flags.h"

namespace sgfkit::cli {
namespace {

Clock parse_clock(const std::string& text) {
  const std::size_t comma = text.find(',');
  Clock clock{read_time_phrase(text.substr(0, comma)),
              comma == std::string::npos ? Overtime() : read_overtime(text.substr(comma + 1))};
  // The reader of times would pass over an overtime that lacks its comma.
  const std::string main = text::lower(text.substr(0, comma));
  const bool hides_overtime = text::contains_any(main, {"+", "x", "*", "/", "sec", "fis", "byo", "0s", "5s"});
  if (!clock.main_seconds || !clock.overtime || hides_overtime)
    throw UsageError(
        "--clock: \"" + text +
        R"(" is not a time such as "45m", "45m, 15s fischer", "1h, 3x30s" or "1h, 25/600 canadian")");
  return clock;
}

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
          reading_.overwrite_option("Let a file replace one that holds games or pairings; never an input"),
          {"--place", "TEXT", "For those two: \"DE,Hamburg\" (default: the event's)", &federation_.place},
          {"--clock", "TEXT", "For the EGF: \"45m, 15s fischer\" (default: the event's)", &clock_},
          {"--egf-class",
           "CLASS",
           "A to D (default: by the clock)",
           &federation_.egf_class,
           {"A", "B", "C", "D"}},
          {"--surname-first", "", "Names without a comma begin with the surname",
           &federation_.surname_first}}});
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
    point_out_idle_options();
    reading_.outputs().add_inputs({players_, decisions_, pairings_});
    for (const auto& [option, path] :
         {std::pair{"--html", html_}, {"--egf", egf_}, {"--aga", aga_}, {"--write-pairings", copy_}})
      reading_.reserve(option, path);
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
  void point_out_idle_options() const {
    if (egf_.empty() && !federation_.egf_class.empty()) print_ignored("--egf-class", "without --egf");
    if (egf_.empty() && !clock_.empty()) print_ignored("--clock", "without --egf");
    if (!egf_.empty() || !aga_.empty()) return;
    if (!federation_.place.empty()) print_ignored("--place", "without --egf or --aga");
    if (federation_.surname_first) print_ignored("--surname-first", "without --egf or --aga");
  }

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
    flags_.apply(options_);
    if (const std::optional<go::RuleSet> rules = reading_.read_options().rules)
      federation_.rules = rules->name;
    if (!clock_.empty()) federation_.clock = parse_clock(clock_);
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
    reading_.write_pages(
        {{html_, html_.empty() ? "" : tournament_page(tournament)},
         {egf_, egf.text},
         {aga_, aga.text},
         {copy_, copy_.empty() ? "" : pairing_file_.value().with_results(tournament.event)}});
    std::string text;
    for (const std::string& gap : egf.gaps) text += printable(egf_ + ": " + gap) + '\n';
    for (const std::string& gap : aga.gaps) text += printable(aga_ + ": " + gap) + '\n';
    if (!copy_.empty() && tournament.event.open_reviews() > 0)
      text += printable(copy_) + ": the boards that are up for review are left as they were\n";
    const auto is_missing = [](const EventGame& game) {
      return game.counts() &&
             (!game.pairing || game.round != game.pairing->round || game.handicap != game.pairing->handicap);
    };
    if (const auto missing = std::ranges::count_if(tournament.event.games, is_missing);
        !copy_.empty() && missing > 0)
      text +=
          printable(copy_) +
          ": only results are written, so it lacks a board, bye, round or handicap that counts here, in " +
          counted(missing, "game") + '\n';
    return text;
  }

  Reading reading_;
  FormatOption format_;
  TournamentFlags flags_;
  TournamentOptions options_;
  FederationOptions federation_;
  std::optional<PairingFile> pairing_file_;
  std::string pairings_, players_, decisions_, html_, egf_, aga_, copy_, clock_;
  bool lists_games_ = false;
};

}  // namespace

std::unique_ptr<Command> make_standings() { return std::make_unique<StandingsCommand>(); }

}  // namespace sgfkit::cli
