#include "sgf/input/tables.h"
#include "sgf/record/phrases.h"
#include "sgf/render/cross_table.h"
#include "sgf/render/federations.h"
#include "sgf/render/html/tournament_page.h"
#include "tools/cli/anchor_flag.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/reading.h"
#include "tools/cli/text_files.h"

namespace sgfkit::cli {
namespace {

Rank parse_rank(std::string_view option, const std::string& text, Rank otherwise) {
  const std::optional<Rank> rank = text.empty() ? otherwise : read_rank_phrase(text);
  if (!rank) throw UsageError(std::string(option) + ": \"" + text + "\" is not a rank such as 3d");
  return *rank;
}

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
           {{"--system", "NAME", "swiss (default), round-robin or mcmahon", &system_, choices(kSystemNames)},
            {"--order", "CRITERIA", "Some of score, wins, sos, sosos, sodos, direct", &order_,
             choices(kCriterionNames)},
            {"--bar", "RANK", "McMahon: stronger players start as this rank", &bar_},
            {"--floor", "RANK", "McMahon: weaker players start as this rank", &floor_},
            {"--rounds-from", "SOURCE", "ro, folders or dates (default: the first that works)", &rounds_from_,
             choices(kRoundSourceNames)},
            {"--players", "FILE", "CSV with name, rank, club, country, id, aliases, start", &players_},
            {"--decisions", "FILE", "CSV with result, and file or round, black, white", &decisions_},
            {"--illegal-loses", "", "An illegal move loses the game", &options_.ruling.illegal_loses},
            {"--anchor", "NAME[=ELO]", "Rate relative to this player", &anchor_}}},
          {"Output",
           {format_.json(),
            format_.csv(),
            {"--html", "FILE", "Write a page with every score sheet", &html_},
            {"--egf", "FILE", "Write the EGF table", &egf_},
            {"--aga", "FILE", "Write the AGA report", &aga_},
            reading_.overwrite_option(),
            {"--place", "TEXT", "For those two: \"DE,Hamburg\" (default: PC)", &federation_.place},
            {"--egf-class",
             "CLASS",
             "A to D (default: by the main time)",
             &federation_.egf_class,
             {"A", "B", "C", "D"}},
            {"--surname-first", "", "Names without a comma begin with the surname",
             &federation_.surname_first}}}}});
  }

  Exit run() override {
    const Format format = format_.get();
    reading_.refuse_shards("a tournament's table");
    point_out_idle_options();
    reading_.outputs().add_inputs({players_, decisions_});
    reading_.reserve("--html", html_);
    reading_.reserve("--egf", egf_);
    reading_.reserve("--aga", aga_);
    reading_.keep_stdout_for(format);
    read_options();
    const Tournament tournament = gather();
    const std::optional<Anchor>& anchor = options_.standings.anchor;
    if (anchor && !tournament.standings.is_rated(anchor->name)) throw unrated_anchor(*anchor);

    reading_.write_pages({{html_, html_.empty() ? "" : tournament_page(tournament)},
                          {egf_, egf_.empty() ? "" : egf_table(tournament, federation_)},
                          {aga_, aga_.empty() ? "" : aga_report(tournament, federation_)}});
    const CrossTable table(tournament);
    print(render_table(table.head, table.rows, format));
    (format == Format::Text ? print : print_message)(
        describe_tournament(tournament, format == Format::Text ? terminal_style() : Style()));
    print_message(reading_.summary() + '\n');
    return reading_.exit(tournament.event.open_reviews() > 0);
  }

 private:
  void point_out_idle_options() const {
    if (system_ != "mcmahon" && !bar_.empty()) print_ignored("--bar", "without --system mcmahon");
    if (system_ != "mcmahon" && !floor_.empty()) print_ignored("--floor", "without --system mcmahon");
    if (egf_.empty() && !federation_.egf_class.empty()) print_ignored("--egf-class", "without --egf");
    if (!egf_.empty() || !aga_.empty()) return;
    if (!federation_.place.empty()) print_ignored("--place", "without --egf or --aga");
    if (federation_.surname_first) print_ignored("--surname-first", "without --egf or --aga");
  }

  void read_options() {
    Remarks remarks;
    options_.aliases = reading_.aliases();
    if (!players_.empty()) options_.roster = read_roster(read_text_file(players_), options_.aliases, remarks);
    if (!decisions_.empty()) options_.decisions = read_decisions(read_text_file(decisions_), remarks);
    print_remarks(remarks);
    reading_.set_aliases(options_.aliases);
    options_.ruling.keeps_boards = !html_.empty();
    options_.rounds_from = find_named<RoundSource>(kRoundSourceNames, rounds_from_);
    StandingsOptions& standings = options_.standings;
    standings.system = find_named<TournamentSystem>(kSystemNames, system_).value_or(standings.system);
    standings.order = chosen<Criterion>(kCriterionNames, order_);
    standings.anchor = parse_anchor(anchor_);
    if (standings.system != TournamentSystem::McMahon) return;
    standings.bar = parse_rank("--bar", bar_, standings.bar);
    standings.floor = parse_rank("--floor", floor_, standings.floor);
  }

  Tournament gather() {
    using Entries = std::vector<TournamentEntry>;
    Entries all;
    reading_.run(Work<Entries>{[&](const Record& record, Entries& part, std::string& /*out*/) {
                                 part.emplace_back(record, options_);
                               },
                               [&](Entries& part) { std::ranges::move(part, std::back_inserter(all)); }},
                 {.slow = true, .reports_losses = true});
    try {
      return {std::move(all), options_};
    } catch (const TournamentError& error) {
      if (error.kind == TournamentError::Kind::MissingRoundNumbers) throw UsageError(describe_error(error));
      throw InputError(describe_error(error));
    }
  }

  Reading reading_;
  FormatOption format_;
  TournamentOptions options_;
  std::vector<std::string> order_;
  FederationOptions federation_;
  std::string system_, bar_, floor_, anchor_, rounds_from_, players_, decisions_, html_, egf_, aga_;
};

}  // namespace

std::unique_ptr<Command> make_standings() { return std::make_unique<StandingsCommand>(); }

}  // namespace sgfkit::cli
