#include "sgf/render/federations.h"

#include <fmt/core.h>

#include <set>

#include "sgf/record/rule_names.h"
#include "sgf/render/cross_table.h"
#include "sgf/render/datum.h"
#include "sgf/render/text.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr int kFirstTemporaryId = 99'999;

/// Surname and given names. A name of one word stands for both.
std::pair<std::string, std::string> split_name(const std::string& full, bool surname_first) {
  const std::string name = printable(full);
  const bool has_comma = text::contains(name, ",");
  const std::size_t cut = has_comma ? name.find(',') : surname_first ? name.find(' ') : name.rfind(' ');
  const std::string before(text::trim(name.substr(0, cut)));
  const std::string after(text::trim(name.substr(cut + 1)));
  if (before.empty() || after.empty()) return {name, name};
  return has_comma || surname_first ? std::pair(before, after) : std::pair(after, before);
}

// Spaces part the columns, a semicolon starts a comment, and a bar the id.
std::string one_word(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c == ' ' || c == ';' || c == '|'; }, '_');
  return text;
}

std::string bracketed(const std::string& text) {
  std::string plain = printable(text);
  std::erase_if(plain, [](char c) { return c == '[' || c == ']'; });
  return '[' + plain + ']';
}

std::string rank_of(const Standing& line) {
  if (!line.player.rank)
    throw FederationError("the federations need a rank for " + line.name + "; give it in --players");
  return line.player.rank->to_string();
}

std::pair<std::string, std::string> dates(const Event& event) {
  std::set<Date> days;
  for (const EventGame& game : event.games) {
    if (game.counts() && game.info.date) days.insert({*game.info.date, *game.info.last_date});
  }
  return days.empty() ? std::pair<std::string, std::string>()
                      : std::pair(days.begin()->to_string(), days.rbegin()->to_string());
}

std::string place_of(const Event& event, const FederationOptions& options) {
  return options.place.empty() ? commonest(event, [](const EventGame& game) { return game.place; })
                               : options.place;
}

std::string egf_header(const Event& event, const FederationOptions& options) {
  const std::string minutes = commonest(event, [](const EventGame& game) {
    return game.info.seconds ? std::to_string(*game.info.seconds / 60) : "";
  });
  const int time = text::to_number(minutes).value_or(0);
  const std::string by_time = time >= 60 ? "A" : time >= 40 ? "B" : time >= 25 ? "C" : "";
  const std::string komi = commonest(
      event, [](const EventGame& game) { return game.info.handicap == 0 ? Datum(game.info.komi).text : ""; });
  const auto [start, finish] = dates(event);
  std::string text = fmt::format("; CL{}\n; EV{}\n; PC{}\n; DT[{},{}]\n; HA[h9]\n; KM[{}]\n; TM[{}]\n",
                                 bracketed(options.egf_class.empty() ? by_time : options.egf_class),
                                 bracketed(title_of(event)), bracketed(place_of(event, options)), start,
                                 finish, komi, minutes);
  if (event.open_reviews() > 0)
    text += fmt::format("; CM[Provisional: {} to review]\n", counted(event.open_reviews(), "game"));
  return text + ";\n";
}

// Only games that were played and decided are rated; the others name no opponent.
std::string egf_cell(const Standings& standings, const Standing& line, int round) {
  const std::span games(std::ranges::lower_bound(line.games, round, {}, &EventGame::round),
                        std::ranges::upper_bound(line.games, round, {}, &EventGame::round));
  if (games.size() > 1)
    throw FederationError(
        fmt::format("the EGF table has no room for two games of {} in round {}", line.name, round));
  if (games.empty() || !games.front()->is_decided()) return "0-";
  const std::string cell = game_cell(standings, line, *games.front());
  return games.front()->is_played() ? cell : std::string{'0', cell.back()};
}

}  // namespace

std::string egf_table(const Tournament& tournament, const FederationOptions& options) {
  const Event& event = tournament.event;
  const Standings& standings = tournament.standings;
  std::string text = egf_header(event, options);
  for (const Standing& line : standings.lines()) {
    const auto [surname, given] = split_name(line.name, options.surname_first);
    const Player& player = line.player;
    text += fmt::format("{:>4} {:<30} {:>3} {:<2.2} {:<4.4}", line.number,
                        one_word(surname) + ' ' + one_word(given), rank_of(line),
                        player.country.empty() ? "--" : one_word(printable(player.country)),
                        player.club.empty() ? "xxxx" : one_word(printable(player.club)));
    for (const Criterion criterion : standings.criteria())
      text += fmt::format(" {:>6}", line.value(criterion).to_string());
    for (int round = 1; round <= event.rounds; ++round)
      text += fmt::format(" {:>8}", egf_cell(standings, line, round));
    text += (player.id.empty() ? "" : " |" + one_word(printable(player.id))) + '\n';
  }
  return text;
}

std::string aga_report(const Tournament& tournament, const FederationOptions& options) {
  const Event& event = tournament.event;
  const Standings& standings = tournament.standings;
  const auto [start, finish] = dates(event);
  const std::string rules = commonest(
      event, [](const EventGame& game) { return std::string(standard_name(game.info.rules.name)); });
  const std::string place = place_of(event, options);
  std::string text =
      fmt::format("TOURNEY {}{}\n\tstart={}\n\tfinish={}\n\trules={}\n", printable(title_of(event)),
                  place.empty() ? "" : ", " + printable(place), start, finish, rules);
  if (event.open_reviews() > 0)
    text += fmt::format("# Provisional: {} to review\n", counted(event.open_reviews(), "game"));

  std::set<int> taken;
  for (const Standing& line : standings.lines()) taken.insert(text::to_number(line.player.id).value_or(0));
  std::map<std::string, int> ids;
  int temporary = kFirstTemporaryId;
  text += "\nPLAYERS\n";
  for (const Standing& line : standings.lines()) {
    int& id = ids[line.name] = text::to_number(line.player.id).value_or(0);
    for (; id == 0; --temporary) id = taken.contains(temporary) ? 0 : temporary;
    const auto [surname, given] = split_name(line.name, options.surname_first);
    text += fmt::format("{}\t{}, {}\t{}\n", id, surname, given, rank_of(line));
  }

  std::map<int, std::string> rounds;
  for (const EventGame& game : event.games) {
    if (!game.is_decided() || !game.is_played() || game.result->winner == go::Color::None)
      continue;  // the format has no draws
    rounds[game.round] +=
        fmt::format("{}\t{}\t{}\t{}\t{}\n", ids[game.players.white], ids[game.players.black],
                    go::name(game.result->winner).front(), game.info.handicap,
                    game.info.komi.value_or(go::Amount()).hundredths() / 100);
  }
  for (const auto& [round, games] : rounds) text += fmt::format("\nGAMES {}\n{}", round, games);
  return text + "\nEND\n";
}

}  // namespace sgfkit::sgf
