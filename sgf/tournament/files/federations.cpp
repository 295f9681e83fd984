#include "sgf/tournament/files/federations.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>

#include "sgf/analysis/common/signature.h"
#include "sgf/record/rule_names.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/reports/status.h"

namespace sgfkit::sgf {
namespace {

constexpr int kFirstTemporaryId = 99'999;

// The space before the last word, or before "van der" and the like.
std::size_t start_of_surname(std::string_view name) {
  std::size_t space = name.rfind(' ');
  for (const std::string_view particle :
       {" van ", " von ", " de ", " den ", " der ", " del ", " di ", " da ", " du ", " le ", " la ", " ter "})
    space = std::min(space, name.find(particle));
  return space;
}

/// Surname and given names. A name of one word stands for both.
std::pair<std::string, std::string> split_name(const Standing& line, bool surname_first) {
  if (!line.player.given_name.empty() && !line.player.surname.empty())
    return {printable(line.player.surname), printable(line.player.given_name)};
  const std::string name = printable(line.name);
  const bool has_comma = text::contains(name, ",");
  const std::size_t cut = has_comma       ? name.find(',')
                          : surname_first ? name.find(' ')
                                          : start_of_surname(name);
  const std::string before(text::trim(name.substr(0, cut)));
  const std::string after(text::trim(name.substr(cut + 1)));
  if (before.empty() || after.empty()) return {name, name};
  return has_comma || surname_first ? std::pair(before, after) : std::pair(after, before);
}

// Spaces part the columns, a semicolon starts a comment, and a bar the id.
std::string one_word(std::string_view words) {
  std::string word = text::without_accents(printable(words));
  std::ranges::replace_if(
      word, [](char c) { return c == ' ' || c == ';' || c == '|'; }, '_');
  return word;
}

std::string bracketed(const std::string& text) {
  std::string plain = printable(text);
  std::erase_if(plain, [](char c) { return c == '[' || c == ']'; });
  return '[' + plain + ']';
}

std::string capitals(std::string text) {
  std::ranges::transform(text, text.begin(), text::to_upper);
  return text;
}

std::string rank_of(const Standing& line) {
  if (!line.player.rank)
    throw FederationError("the federations need a rank for " + line.name + "; give it in --players");
  return (line.player.rank->level() < Rank().level() ? Rank() : *line.player.rank).to_string();
}

std::string class_for(const Clock& clock, std::int64_t adjusted, bool is_online) {
  struct Least {
    std::string_view name;
    int main;
    int main_with_fischer;
    int adjusted;
  };
  constexpr auto kMinutes =
      std::to_array<Least>({{"A", 60, 45, 75}, {"B", 40, 30, 50}, {"C", 25, 20, 30}, {"D", 40, 30, 50}});
  const bool is_fischer = clock.overtime && clock.overtime->kind == Overtime::Kind::Fischer;
  for (const Least& least : kMinutes) {
    if (is_online == (least.name == "D") &&
        clock.main_seconds.value_or(0) / 60 >= (is_fischer ? least.main_with_fischer : least.main) &&
        adjusted / 60 >= least.adjusted)
      return std::string(least.name);
  }
  return "X";
}

/// What both files say of the event: the options, else the pairing file, else most of the records.
class Report {
 public:
  Report(const Tournament& tournament, const FederationOptions& options)
      : tournament_(tournament), event_(tournament.event), facts_(event_.facts), options_(options) {
    if (event_.is_provisional()) gaps_.push_back("it is provisional, with " + count_open_matters(event_));
    const auto differing = std::ranges::count_if(event_.games, [](const EventGame& game) {
      return game.is_rated() && game.rated_handicap() != game.handicap;
    });
    if (differing > 0)
      gaps_.push_back(counted(differing, "game") +
                      " with the handicap of the record, and not of the pairing file");
    const auto unrated = std::ranges::count_if(event_.games, [](const EventGame& game) {
      return game.counts() && !game.is_bye() && !game.is_rated();
    });
    if (unrated > 0)
      gaps_.push_back(counted(unrated, "game") +
                      " not rated: not played, void, undecided, or won or lost by both");
    const std::string size =
        facts_.size ? size_name(*facts_.size)
                    : commonest(event_, [](const EventGame& game) { return size_name(game.info.size); });
    if (!size.empty() && size != size_name({}))
      gaps_.push_back("the board is " + size + ", and the file has no way to say so");
    say_of_players("a name of one word, written twice,", [&](const Standing& line) {
      return !text::contains(line.name, " ") && !text::contains(line.name, ",");
    });
  }

  RatingFile egf() {
    std::string text = egf_header();
    const Standings& standings = tournament_.standings;
    text += fmt::format("; Pl {:<30} {:>3} Co Club", "Name", "Rk");
    for (const Cell& cell : figures_of(Standing())) text += fmt::format(" {:>6}", cell.column.heading);
    text += '\n';
    for (const Standing* line : standings.lines()) text += egf_line(*line);
    say_of_players("no country", [](const Standing& line) { return line.player.country.empty(); });
    say_of_players("no club", [](const Standing& line) { return line.player.club.empty(); });
    say_of_players("a name that is not in Latin letters",
                   [](const Standing& line) { return !text::is_ascii(one_word(line.name)); });
    return {sign(text), gaps_};
  }

  RatingFile aga() {
    const auto [start, finish] = dates();
    const std::string rules = rules_name();
    const std::string place = options_.place.empty() ? city() : options_.place;
    std::string text = fmt::format("TOURNEY {}{}\n\tstart={}\n\tfinish={}\n\trules={}\n", printable(name()),
                                   place.empty() ? "" : ", " + printable(place), start, finish, rules);
    if (event_.is_provisional()) text += fmt::format("# Provisional: {}\n", count_open_matters(event_));
    text += fmt::format("# {}\n", kSignature);
    std::map<std::string, int> ids;
    text += aga_players(ids);
    text += aga_games(ids);
    return {sign(text + "\nEND\n"), gaps_};
  }

 private:
  template <typename Test>
  void say_of_players(std::string_view what, Test test) {
    const std::vector<Standing*>& lines = tournament_.standings.lines();
    const auto holds = [&](const Standing* line) { return test(*line); };
    if (const auto count = std::ranges::count_if(lines, holds); count > 0)
      gaps_.push_back(fmt::format("{} for {}, such as {}; see --players", what, counted(count, "player"),
                                  (*std::ranges::find_if(lines, holds))->name));
  }

  std::string name() {
    const bool is_known =
        !facts_.name.empty() || !commonest(event_, [](const EventGame& game) { return game.event; }).empty();
    if (!is_known) gaps_.emplace_back("the event's name is empty, since no record has EV");
    return is_known ? title_of(event_) : "";
  }

  std::pair<std::string, std::string> dates() {
    if (facts_.first_day)
      return {facts_.first_day->to_string(), facts_.last_day.value_or(*facts_.first_day).to_string()};
    std::set<Date> days;
    for (const EventGame& game : event_.games) {
      if (game.counts() && game.info.date) days.insert({*game.info.date, *game.info.last_date});
    }
    if (!days.empty()) return {days.begin()->to_string(), days.rbegin()->to_string()};
    gaps_.emplace_back("the dates are empty, since no record has DT");
    return {};
  }

  std::string rules_name() {
    if (!options_.rules.empty()) return std::string(standard_name(options_.rules));
    if (!facts_.rules.empty())
      return facts_.rules == "AGA" ? "AGA"
                                   : printable(facts_.rules.front() + text::lower(facts_.rules.substr(1)));
    const auto name = [](const EventGame& game) { return std::string(standard_name(game.info.rules.name)); };
    std::string rules = commonest(event_, [&](const EventGame& game) {
      return game.info.rules_source != RulesSource::Inferred ? name(game) : "";
    });
    if (!rules.empty()) return rules;
    rules = commonest(event_, name);
    gaps_.push_back("no record states the rules, so they are " +
                    (rules.empty() ? "empty" : "taken to be " + rules) + "; --rules sets them");
    return rules;
  }

  std::string city() const {
    return facts_.city.empty() ? commonest(event_, [](const EventGame& game) { return game.place; })
                               : facts_.city;
  }

  std::string country_and_city() {
    std::string place = options_.place.empty() ? city() : options_.place;
    if (place.find(',') == 2) return place;
    std::string country = capitals(facts_.country);
    if (country.empty()) {
      std::map<std::string, std::size_t> players;
      for (const auto& [name, player] : event_.roster) {
        if (!player.country.empty() && 2 * ++players[capitals(player.country)] > event_.roster.size())
          country = capitals(player.country);
      }
      gaps_.push_back(
          (country.empty() ? "PC has no country" : "PC has " + country + ", the country of most players") +
          "; --place DE,Hamburg sets it");
    }
    if (place.empty()) gaps_.emplace_back("PC has no city; --place DE,Hamburg sets it");
    return country + ',' + place;
  }

  Clock clock_of_records() const {
    const auto key = [](const EventGame& game) {
      return game.clock.main_seconds
                 ? fmt::format("{} {}", *game.clock.main_seconds, game.clock.overtime_text)
                 : "";
    };
    const std::string usual = commonest(event_, key);
    return usual.empty() ? Clock() : std::ranges::find(event_.games, usual, key)->clock;
  }

  std::pair<std::string, std::string> class_and_minutes() {
    const Clock recorded = clock_of_records();
    const Clock time = options_.clock.value_or(facts_.clock.main_seconds ? facts_.clock : recorded);
    if (!options_.clock && recorded.overtime &&
        recorded.adjusted_seconds().value_or(0) / 60 != time.adjusted_seconds().value_or(0) / 60)
      gaps_.push_back(fmt::format(
          "the clock is the pairing file's, but most records have {} minutes and {}; --clock sets it",
          recorded.main_seconds.value_or(0) / 60, recorded.overtime_text));
    const std::optional<std::int64_t> adjusted = time.adjusted_seconds();
    const bool is_online =
        facts_.is_online ||
        text::contains_any(text::lower(city()), {"kgs", "ogs", "online", "pandanet", "server", "internet"});
    std::string letter = !options_.egf_class.empty() ? options_.egf_class
                         : !options_.clock           ? facts_.egf_class
                                                     : "";
    if (letter.empty() && adjusted) letter = class_for(time, *adjusted, is_online);
    const std::string hint = R"(; --clock "45m, 15s fischer" sets it)";
    if (!adjusted) {
      gaps_.push_back(fmt::format("{} empty, since {}{}", letter.empty() ? "TM and the class are" : "TM is",
                                  time.main_seconds
                                      ? "the overtime \"" + time.overtime_text + "\" is not understood"
                                      : "no record has a main time",
                                  hint));
    } else if (!time.overtime) {
      gaps_.push_back("TM is the main time alone, since no overtime is recorded" + hint);
    }
    if (letter == "X") gaps_.emplace_back("the class is X: the time is too short to be rated");
    return {letter, adjusted ? std::to_string(*adjusted / 60) : ""};
  }

  std::string egf_header() {
    const auto [letter, minutes] = class_and_minutes();
    const std::string title = name();
    const std::string place = country_and_city();
    const auto [start, finish] = dates();
    if (!even_komi(event_)) gaps_.emplace_back("KM is empty, since no even game has a komi");
    std::string text = fmt::format("; CL{}\n; EV{}\n; PC{}\n; DT[{},{}]\n; HA[h9]\n; KM[{}]\n; TM[{}]\n",
                                   bracketed(letter), bracketed(title), bracketed(place), start, finish,
                                   Datum(even_komi(event_)).text, minutes);
    if (event_.is_provisional()) text += fmt::format("; CM[Provisional: {}]\n", count_open_matters(event_));
    return text + fmt::format("; {}\n;\n", kSignature);
  }

  Row figures_of(const Standing& line) const {
    Row cells = criteria_cells(tournament_, line);
    std::erase_if(cells, [](const Cell& cell) { return cell.column.align == Align::Left; });
    return cells;
  }

  // Only games that were played, and won or drawn, are rated. The others name no opponent.
  std::string egf_cell(const Standing& line, int round) const {
    const StandingsOptions& options = tournament_.standings.options();
    const std::span<const Standing::Entry> games = games_in(line, round);
    if (games.size() > 1)
      throw FederationError(
          fmt::format("the EGF table has no room for two games of {} in round {}", line.name, round));
    if (!games.empty() && games.front().game->is_rated())
      return game_cell(games.front(), options, games.front().game->rated_handicap());
    const std::string cell =
        games.empty() ? missed_cell(line, round, options) : game_cell(games.front(), options);
    const std::size_t sign = cell.find_first_of("+=");
    return {'0', sign == text::kNowhere ? '-' : cell[sign]};
  }

  std::string egf_line(const Standing& line) const {
    const auto [surname, given] = split_name(line, options_.surname_first);
    const Player& player = line.player;
    std::string text = fmt::format("{:>4} {:<30} {:>3} {:<2.2} {:<4.4}", line.number,
                                   one_word(surname) + ' ' + one_word(given), rank_of(line),
                                   player.country.empty() ? "--" : capitals(one_word(player.country)),
                                   player.club.empty() ? "xxxx" : one_word(player.club));
    // A minus sign would be taken for the first result.
    for (const Cell& cell : figures_of(line))
      text += fmt::format(
          " {:>6}", cell.value.text.empty() || cell.value.text.starts_with('-') ? "0" : cell.value.text);
    for (int round = 1; round <= event_.rounds; ++round) text += fmt::format(" {:>8}", egf_cell(line, round));
    return text + (player.id.empty() ? "" : " |" + one_word(player.id)) + '\n';
  }

  std::string aga_players(std::map<std::string, int>& ids) {
    // A number of eight digits is a PIN of the EGF.
    const auto id_of = [](const Standing& line) {
      return line.player.aga_id.size() == 8 ? 0 : text::to_number(line.player.aga_id).value_or(0);
    };
    std::set<int> taken;
    for (const Standing* line : tournament_.standings.lines()) taken.insert(id_of(*line));
    say_of_players("a temporary id", [&](const Standing& line) { return id_of(line) == 0; });
    int temporary = kFirstTemporaryId;
    std::string text = "\nPLAYERS\n";
    for (const Standing* line : tournament_.standings.lines()) {
      int& id = ids[line->name] = id_of(*line);
      for (; id == 0; --temporary) id = taken.contains(temporary) ? 0 : temporary;
      const auto [surname, given] = split_name(*line, options_.surname_first);
      text += fmt::format("{}\t{}, {}\t{}\n", id, surname, given, rank_of(*line));
    }
    return text;
  }

  // The format has no draws, and no handicap of 1.
  std::string aga_games(std::map<std::string, int>& ids) {
    const std::optional<go::Amount> usual = even_komi(event_);
    std::map<int, std::string> rounds;
    std::size_t draws = 0;
    std::size_t without_komi = 0;
    for (const EventGame& game : event_.games) {
      if (!game.is_rated()) continue;
      draws += game.result->winner == go::Color::None ? 1U : 0U;
      if (game.result->winner == go::Color::None) continue;
      const std::optional<go::Amount> komi = game.info.komi              ? game.info.komi
                                             : game.rated_handicap() > 0 ? go::Amount()
                                                                         : usual;
      without_komi += !game.info.komi && game.handicap == 0 && !facts_.komi ? 1U : 0U;
      rounds[std::max(game.round, 1)] += fmt::format(
          "{}\t{}\t{}\t{}\t{}\n", ids[game.players.white], ids[game.players.black],
          go::name(game.result->winner).front(), game.rated_handicap() > 1 ? game.rated_handicap() : 0,
          komi ? std::to_string(komi->hundredths() / 100) : "");
    }
    if (draws > 0) gaps_.push_back(counted(draws, "draw") + " left out, since the format has none");
    if (without_komi > 0)
      gaps_.push_back(fmt::format(
          "{} without komi, where it is {}", counted(without_komi, "game"),
          usual ? "taken to be " + usual->to_string() + " as in most" : "left empty; --komi sets it"));
    std::string text;
    for (const auto& [round, games] : rounds) text += fmt::format("\nGAMES {}\n{}", round, games);
    return text;
  }

  const Tournament& tournament_;
  const Event& event_;
  const EventFacts& facts_;
  const FederationOptions& options_;
  std::vector<std::string> gaps_;
};

}  // namespace

RatingFile egf_table(const Tournament& tournament, const FederationOptions& options) {
  if (tournament.event.system == TournamentSystem::League)
    throw FederationError(
        "the EGF table needs rounds, and a league has none; --system round-robin --rounds-from dates gives "
        "it some");
  return Report(tournament, options).egf();
}

RatingFile aga_report(const Tournament& tournament, const FederationOptions& options) {
  return Report(tournament, options).aga();
}

}  // namespace sgfkit::sgf
