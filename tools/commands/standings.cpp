#include "tools/commands/commands.h"

#include "tools/html/tournament_page.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"
#include "tools/tournament/cross_table.h"
#include "tools/tournament/federations.h"
#include "tools/tournament/roster.h"
#include "tools/tournament/ruling.h"
#include "tools/tournament/settle.h"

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
            reading_.overwrite_option(),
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
    reading_.refuse_shards("a tournament's table");
    point_out_idle_options();
    Outputs& outputs = reading_.outputs();
    outputs.add_inputs({players_, decisions_});
    outputs.reserve("--html", html_);
    outputs.reserve("--egf", egf_);
    outputs.reserve("--aga", aga_);
    reading_.keep_stdout_for(format);
    const Event event = gather();
    const Standings standings(event, system_);
    const CrossTable table(event, standings);

    std::string notes;
    for (const std::string& line : describe_match(event, standings)) notes += line + '\n';
    if (event.open_reviews() > 0) notes += describe_status(event) + '\n';
    notes += describe_rulings(event, format == Format::Text ? Style::of_stdout() : Style());
    reading_.write_pages({{html_, html_.empty() ? "" : tournament_page(event, standings)},
                          {egf_, egf_.empty() ? "" : egf_table(event, standings, particulars_)},
                          {aga_, aga_.empty() ? "" : aga_report(event, standings, particulars_)}});
    print(Table(table.columns, format).render(table.rows));
    (format == Format::Text ? print : tell)(notes);
    tell(reading_.summary() + '\n');
    return reading_.exit(event.open_reviews() > 0);
  }

 private:
  void point_out_idle_options() const {
    if (system_.name != "mcmahon" && !system_.bar.empty()) tell_ignored("--bar", "without --system mcmahon");
    if (system_.name != "mcmahon" && !system_.floor.empty())
      tell_ignored("--floor", "without --system mcmahon");
    if (egf_.empty() && !particulars_.egf_class.empty()) tell_ignored("--egf-class", "without --egf");
    if (!egf_.empty() || !aga_.empty()) return;
    if (!particulars_.place.empty()) tell_ignored("--place", "without --egf or --aga");
    if (particulars_.surname_first) tell_ignored("--surname-first", "without --egf or --aga");
  }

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
    settle_event(event, copies, rounds_from_, decisions_, reading_.filter().aliases());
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
