#include "tools/commands/commands.h"
#include "tools/files/atomic_file.h"
#include "tools/html/tournament_page.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"
#include "tools/tournament/clashes.h"
#include "tools/tournament/cross_table.h"
#include "tools/tournament/decisions.h"
#include "tools/tournament/federations.h"
#include "tools/tournament/roster.h"
#include "tools/tournament/rounds.h"
#include "tools/tournament/ruling.h"

namespace sgfkit::tools {
namespace {

class StandingsCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"standings",
         "Rule on each game of a tournament, and work out the standings and ratings",
         {{"sgfkit standings round*/ --html results.html",
           "Show the table, and write a page with every score sheet"},
          {"sgfkit standings round*/ --decisions rulings.csv", "Settle the reviews, and add byes"},
          {"sgfkit standings --system mcmahon --bar 3d --players players.csv --egf event.h9 games/",
           "Report a McMahon event"}},
         {{"Tournament",
           {{"--system",
             "NAME",
             "swiss (default), round-robin or mcmahon",
             &system_.name,
             {"swiss", "round-robin", "mcmahon"}},
            {"--order", "CRITERIA", "Some of score, wins, sos, sosos, sodos, direct", &system_.order,
             criterion_names()},
            {"--bar", "RANK", "McMahon: stronger players start as this rank", &system_.bar},
            {"--floor", "RANK", "McMahon: weaker players start as this rank", &system_.floor},
            {"--rounds-from",
             "SOURCE",
             "ro, folders or dates (default: the first that works)",
             &rounds_from_,
             {"ro", "folders", "dates"}},
            {"--players", "FILE", "CSV with name, rank, club, country, id, aliases, start", &players_},
            {"--decisions", "FILE", "CSV with result, and file or round, black, white", &decisions_},
            {"--illegal-loses", "", "An illegal move loses the game", &ruling_.illegal_loses},
            {"--anchor", "NAME[=ELO]", "Rate relative to this player", &system_.anchor}}},
          {"Output",
           {format_.json(),
            format_.csv(),
            {"--html", "FILE", "Write a page with every score sheet", &html_},
            {"--egf", "FILE", "Write the EGF table", &egf_},
            {"--aga", "FILE", "Write the AGA report", &aga_},
            {"--place", "TEXT", "For those two: \"DE,Hamburg\" (default: PC)", &particulars_.place},
            {"--egf-class",
             "CLASS",
             "A to D (default: by the main time)",
             &particulars_.egf_class,
             {"A", "B", "C", "D"}},
            {"--surname-first", "", "Names without a comma begin with the surname",
             &particulars_.surname_first}}}}});
  }

  Exit run() override {
    const Format format = format_.get();
    if (!reading_.shard().empty()) throw UsageError("standings need every game, so they cannot be sharded");
    const Event event = gather();
    const Standings standings(event, system_);
    const CrossTable table(event, standings);

    std::string notes;
    for (const std::string& line : describe_match(event, standings)) notes += line + '\n';
    if (event.open_reviews() > 0) notes += describe_status(event) + '\n';
    notes += describe_rulings(event, format == Format::Text ? Style::of_stdout() : Style());
    // The files come first, so that a reader who stops early does not cost them.
    std::vector<std::string> inputs = reading_.inputs();
    inputs.insert(inputs.end(), {players_, decisions_});
    if (!html_.empty()) write_file(html_, tournament_page(event, standings), inputs);
    if (!egf_.empty()) write_file(egf_, egf_table(event, standings, particulars_), inputs);
    if (!aga_.empty()) write_file(aga_, aga_report(event, standings, particulars_), inputs);
    print(Table(table.columns, format).render(table.rows));
    (format == Format::Text ? print : tell)(notes);
    tell(reading_.summary() + '\n');
    return reading_.exit(event.open_reviews() > 0);
  }

 private:
  Event gather() {
    Event event;
    if (!players_.empty()) event.roster = read_roster(players_, reading_.filter().aliases());
    ruling_.keeps_boards = !html_.empty();
    CopyFinder copies;
    using Part = std::vector<std::pair<Bout, Submission>>;
    const auto rule = [&](const sgf::Record& record, Part& part, std::string& /*out*/) {
      part.emplace_back(rule_on(record, reading_.filter(), ruling_),
                        record.playable ? Dossier(record, reading_.filter()) : Dossier());
    };
    reading_.run(Work<Part>{rule,
                            [&](Part& part) {
                              for (auto& [bout, submission] : part) {
                                event.bouts.push_back(std::move(bout));
                                copies.add(submission);
                              }
                            }},
                 {.slow = true, .tells_losses = true});
    complete_roster(event);
    find_duplicates(copies, event);
    assign_rounds(event.bouts, rounds_from_);
    if (!decisions_.empty()) apply_decisions(decisions_, reading_.filter().aliases(), event);
    find_double_bookings(event);
    remark_on_names(event);
    return event;
  }

  Reading reading_;
  FormatOption format_;
  System system_;
  RulingOptions ruling_;
  Particulars particulars_;
  std::string rounds_from_, players_, decisions_, html_, egf_, aga_;
};

}  // namespace

std::unique_ptr<Command> make_standings() { return std::make_unique<StandingsCommand>(); }

}  // namespace sgfkit::tools
