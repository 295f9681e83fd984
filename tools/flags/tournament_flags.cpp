#include "tools/flags/tournament_flags.h"

#include <utility>

#include "sgf/record/numbers.h"
#include "sgf/record/phrases/phrases.h"
#include "sgf/record/rule_names.h"
#include "sgf/tournament/reports/names.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kChosenCriteria = static_cast<std::size_t>(Criterion::Kind::StartOrder) + 1;

Rank parse_rank(std::string_view option, const std::string& text, Rank otherwise = {}) {
  const std::optional<Rank> rank = text.empty() ? otherwise : read_rank(text);
  if (!rank) throw UsageError(std::string(option) + ": \"" + text + "\" is not a rank such as 3d");
  return *rank;
}

go::Amount parse_points(std::string_view option, const std::string& text) {
  const std::optional<go::Amount> points = go::Amount::parse(text);
  if (!points || points->abs() > go::Amount(1000))
    throw UsageError(fmt::format("{}: \"{}\" is not a number of points such as 0.5", option, text));
  return *points;
}

// One value is the least.
template <typename T, typename Parse>
Range<T> parse_least(std::string_view option, std::string_view text, std::string_view example, Parse parse) {
  Range<T> range = parse_range<T>(option, text, example, parse);
  if (!text::contains(text, "..")) range.high.reset();
  return range;
}

void add_condition(std::string_view text, Conditions& conditions) {
  const std::size_t equals = std::min(text.find('='), text.size());
  const std::string value(text.substr(std::min(equals + 1, text.size())));
  const std::string option = fmt::format("--require {}", text.substr(0, equals));
  const std::optional<Condition> condition = find_named<Condition>(kConditionNames, text.substr(0, equals));
  switch (value.empty() ? Condition::Listed : condition.value_or(Condition::Listed)) {
    case Condition::Tag: conditions.tag = value; break;
    case Condition::Time:
      conditions.seconds = parse_least<std::int64_t>(option, value, "30m or 10m..1h", read_duration);
      break;
    case Condition::Overtime:
      conditions.overtime = parse_least<std::int64_t>(option, value, "30s", read_duration);
      break;
    case Condition::Komi: conditions.komi = given_komi(parse_points(option, value)); break;
    case Condition::Handicap:
      conditions.handicap = parse_range<int>(option, value, "0..4", text::to_number<int>);
      break;
    case Condition::Size: conditions.size = parse_size(option, value); break;
    case Condition::Date:
      conditions.date = parse_range<Date>(option, value, "2026-01..2026-03", Date::parse);
      break;
    case Condition::Moves:
      conditions.moves = parse_least<int>(option, value, "20", text::to_number<int>);
      break;
    case Condition::Rules:
      if (!recognise_rules(value))
        throw UsageError(fmt::format("{}: \"{}\" are no rules such as japanese", option, value));
      conditions.rules = recognise_rules(value)->set.name;
      break;
    default:
      throw UsageError(
          fmt::format("--require: \"{}\" is not KEY=VALUE with one of tag, time, overtime, komi, handicap, "
                      "size, rules, date and moves",
                      text));
  }
}

}  // namespace

std::vector<OptionGroup> TournamentFlags::options() {
  std::vector<std::string> team_criteria = choices(kTeamCriterionNames);
  for (int top = 1; top <= 9; ++top) team_criteria.push_back(fmt::format("top-{}", top));
  return {
      {"Ranking",
       {{"--system", "NAME", "swiss (default), round-robin, mcmahon, league or knockout", &system_,
         choices(kSystemNames)},
        {"--order", "TIE-BREAKS",
         "What to rank by, in order: score, wins, sos, sosos, sodos, direct, sos-1, sos-2, cuss, rating, "
         "rank, category, "
         "ext, exr, dc, sdc, cup, start-order",
         &order_, choices(Names(kCriterionNames).first(kChosenCriteria))},
        {"--bar", "RANK", "McMahon: stronger players start as this rank", &bar_},
        {"--floor", "RANK", "McMahon: weaker players start as this rank", &floor_},
        {"--plain-sos", "", "McMahon: leave the handicap out of SOS", &plain_sos_},
        {"--missed", "POINTS", "For a round without a game (default: 0)", &missed_},
        {"--round-down", "", "Round down what missed rounds and byes add up to", &round_down_},
        {"--categories", "RANKS", "Rank by category first; each is the weakest of one, as in 3k,10k",
         &categories_},
        {"--groups", "", "One table for each group of --players, or of players who met", &groups_},
        {"--teams", "", "Rank the teams", &teams_},
        {"--team-order", "TIE-BREAKS", "The same for teams: matches, boards, sos, rating, top-1 to top-9",
         &team_order_, team_criteria},
        {"--points", "WIN,LOSS", "League: the points for a game (default: 1,0)", &points_},
        {"--max-games", "N", "League: count only the first N games against one opponent", &most_games_},
        {"--anchor", "NAME[=ELO]", "Rate relative to this player", &anchor_}}},
      {"Ruling",
       {{"--require", "KEY=VALUE",
         "Count only games with this tag, time, overtime, komi, handicap, size, rules, date or moves",
         &conditions_},
        {"--rounds-from", "SOURCE", "ro, folders or dates (default: the first that works)", &rounds_from_,
         choices(kRoundSourceNames)},
        {"--all-records", "", "With --pairings: put a board without a record up for review", &all_records_},
        {"--illegal-loses", "", "An illegal move loses the game", &illegal_loses_}}}};
}

std::vector<std::string> TournamentFlags::apply(TournamentOptions& options) const {
  options.ruling.illegal_loses = illegal_loses_;
  options.needs_records = all_records_;
  for (const std::string& condition : conditions_) add_condition(condition, options.conditions);
  options.rounds_from = find_named<RoundSource>(kRoundSourceNames, rounds_from_);
  if (options.pairings) options.standings = options.pairings->standings;
  if (options.pairings && system_ == "league")
    throw UsageError("a league has no pairings; give its records and --players");
  if (options.pairings && !conditions_.empty())
    throw UsageError("--require cannot leave out a game of --pairings; drop it in --decisions");
  if (options.pairings && (!order_.empty() || !system_.empty())) {
    std::erase(options.standings.order, Criterion{Criterion::Kind::Published});
    std::erase_if(options.pairings->gaps,
                  [](const Gap& gap) { return gap.kind == Gap::Kind::UnknownRanking; });
  }
  apply_arithmetic(options.standings);
  if (teams_) options.teams = team_options(options.pairings ? options.pairings->teams : TeamOptions());
  if (options.standings.system == TournamentSystem::League) options.most_rematches = most_games_;
  return find_idle(options);
}

void TournamentFlags::apply_arithmetic(StandingsOptions& standings) const {
  const TournamentSystem system =
      find_named<TournamentSystem>(kSystemNames, system_).value_or(standings.system);
  if (std::exchange(standings.system, system) != system || !order_.empty()) standings.order.clear();
  for (const Criterion::Kind kind : chosen<Criterion::Kind>(kCriterionNames, order_))
    standings.order.push_back({kind});
  if (!categories_.empty()) {
    standings.categories.clear();
    for (const std::string& rank : categories_)
      standings.categories.push_back(parse_rank("--categories", rank));
    standings.order = standings.criteria();
    const Criterion category{Criterion::Kind::Category};
    if (std::ranges::count(standings.order, category) == 0)
      standings.order.insert(standings.order.begin(), category);
  }
  standings.anchor = parse_anchor(anchor_);
  standings.by_groups = groups_;
  standings.rounds_down |= round_down_;
  standings.points.counts_handicap &= !plain_sos_;
  if (!missed_.empty())
    (standings.has_points() ? standings.points : standings.wins).missed = parse_points("--missed", missed_);
  if (system == TournamentSystem::McMahon) {
    standings.bar = parse_rank("--bar", bar_, standings.bar);
    standings.floor = parse_rank("--floor", floor_, standings.floor);
  }
  if (system != TournamentSystem::League || points_.empty()) return;
  if (points_.size() != 2) throw UsageError("--points: give those for a win and a loss, as in 1.5,0.5");
  standings.points.win = standings.points.bye = parse_points("--points", points_[0]);
  standings.points.loss = parse_points("--points", points_[1]);
}

TeamOptions TournamentFlags::team_options(TeamOptions teams) const {
  if (!team_order_.empty()) teams.order.clear();
  for (const std::string& name : team_order_)
    teams.order.push_back(
        {find_named<TeamCriterion::Kind>(kTeamCriterionNames, name).value_or(TeamCriterion::Kind::Boards),
         name.starts_with("top") ? name.back() - '0' : 0});
  return teams;
}

std::vector<std::string> TournamentFlags::find_idle(const TournamentOptions& options) const {
  const TournamentSystem system = options.standings.system;
  std::vector<std::string> lines;
  const auto needs = [&](std::string_view option, bool is_given, bool works, std::string_view reason) {
    if (is_given && !works) lines.push_back(fmt::format("{} has no effect {}", option, reason));
  };
  for (const auto& [option, is_given] :
       {std::pair{"--bar", !bar_.empty()}, {"--floor", !floor_.empty()}, {"--plain-sos", plain_sos_}})
    needs(option, is_given, system == TournamentSystem::McMahon, "without --system mcmahon");
  needs("--points", !points_.empty(), system == TournamentSystem::League, "without --system league");
  needs("--max-games", most_games_ > 0, system == TournamentSystem::League, "without --system league");
  needs("--missed", !missed_.empty(), system != TournamentSystem::League, "in a league");
  needs("--rounds-from", !rounds_from_.empty(), system != TournamentSystem::League && !options.pairings,
        "in a league, or with --pairings");
  needs("--all-records", all_records_, options.pairings.has_value(), "without --pairings");
  needs("--team-order", !team_order_.empty(), teams_, "without --teams");
  return lines;
}

}  // namespace sgfkit::tools
