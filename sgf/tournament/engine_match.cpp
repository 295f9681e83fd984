#include "sgf/tournament/engine_match.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "sgf/analysis/audit/scorer.h"
#include "sgf/analysis/copies/fingerprint.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Words = std::vector<std::string_view>;

std::string command_of(const Record& record, go::Color color) {
  const syntax::Value* const comment = record.header.find(syntax::key("C"));
  if (comment == nullptr) return "";
  const std::string_view text = record.tree.raw(comment->span);
  const std::string label = std::string(go::name(color)) + " command:";
  const std::size_t at = text.find(label);
  if (at == text::kNowhere) return "";
  const std::string_view rest = text.substr(at + label.size());
  return std::string(text::trim(syntax::simple_text(rest.substr(0, rest.find_first_of("\r\n")))));
}

// gogui-twogtp ends a game by a resignation, by the clock or by two passes, or else gives it up with an
// error. It writes a referee's count even then.
bool is_aborted(const Record& record) {
  if (!text::contains(record.header.text(Field::Application), "twogtp") || record.moves == 0) return false;
  const std::optional<Result>& result = record.info.result;
  if (result && (result->kind == Result::Kind::Resignation || result->kind == Result::Kind::Time))
    return false;
  const go::Game& game = record.game;
  const auto is_pass = [&](std::size_t back) {
    return game.steps() >= back && game.move(game.steps() - back).point == go::kPass;
  };
  return !is_pass(1) || !is_pass(2);
}

// gogui-twogtp writes the number that it put for %SRAND, which is another at each start.
std::string without_seed(std::string_view command) {
  const std::string lower = text::lower(command);
  const auto is_seed = [&](std::string_view option) {
    return text::contains_any(text::lower(option), {"seed", "srand"}) ||
           (option == "-r" && text::contains(lower, "gnugo")) ||
           (option == "-s" && text::contains_any(lower, {"pachi", "leela"}));
  };
  std::string rest;
  std::size_t done = 0;
  for (std::size_t at = command.find_first_of("0123456789"); at != text::kNowhere;) {
    const std::size_t end = text::skip(command, at, text::is_digit);
    const std::string_view before =
        command.substr(0, at).substr(0, command.substr(0, at).find_last_not_of(" =") + 1);
    if (before.size() < at && is_seed(before.substr(before.find_last_of(" ,") + 1))) {
      rest.append(command.substr(done, at - done)).append("%SRAND");
      done = end;
    }
    at = command.find_first_of("0123456789", end);
  }
  return rest.append(command.substr(done));
}

// For each command, its words between those with which all begin and end, and the option before them.
std::map<std::string, std::string> find_differences(const std::set<std::string>& commands) {
  std::vector<Words> all;
  all.reserve(commands.size());
  for (const std::string& command : commands) all.push_back(text::split(command, ' '));
  auto start = std::ssize(all.front());
  for (const Words& words : all)
    start = std::min(start, std::ranges::mismatch(words, all.front()).in1 - words.begin());
  auto end = std::ssize(all.front()) - start;
  for (const Words& words : all)
    end = std::min(end, std::mismatch(words.rbegin(), words.rend() - start, all.front().rbegin(),
                                      all.front().rend() - start)
                                .first -
                            words.rbegin());

  std::map<std::string, std::string> differences;
  for (auto command = commands.begin(); const Words& words : all) {
    auto first = words.begin() + start;
    if (start > 0 && first != words.end() - end && first[-1].starts_with('-') && !first->starts_with('-'))
      --first;
    differences[*command++] = fmt::format("{}", fmt::join(first, words.end() - end, " "));
  }
  return differences;
}

// By an engine's name and command, the words that tell it from the others of that name.
std::map<std::string, std::map<std::string, std::string>> find_settings(const std::vector<MatchGame>& games) {
  std::map<std::string, std::set<std::string>> commands;
  for (const MatchGame& game : games) {
    for (const go::Color color : go::kPlayers) {
      if (!game.commands[color].empty()) commands[game.players[color]].insert(game.commands[color]);
    }
  }
  std::map<std::string, std::map<std::string, std::string>> settings;
  for (const auto& [name, each] : commands) {
    std::set<std::string> unseeded;
    for (const std::string& command : each) unseeded.insert(without_seed(command));
    // Two seeds may be all that tells two players apart.
    const bool keeps_seeds = each.size() == 2 && commands.size() == 1 && unseeded.size() == 1;
    std::map<std::string, std::string> differences = find_differences(keeps_seeds ? each : unseeded);
    for (const std::string& command : each)
      settings[name][command] = differences[keeps_seeds ? command : without_seed(command)];
  }
  return settings;
}

void name_players(std::vector<MatchGame>& games, const Aliases& aliases) {
  auto settings = find_settings(games);

  for (MatchGame& game : games) {
    for (const go::Color color : go::kPlayers) {
      std::string& name = game.players[color];
      const std::string& setting = settings[name][game.commands[color]];
      if (!setting.empty()) name = name.empty() ? setting : fmt::format("{} ({})", name, setting);
      name = std::string(aliases.resolve(name));
    }
    if (game.players.black != game.players.white || game.players.black.empty()) continue;
    for (const go::Color color : go::kPlayers) game.players[color].append(" as ").append(go::name(color));
  }
}

}  // namespace

MatchGame::MatchGame(const Record& record) : name(record), result(record.info.result) {
  for (const go::Color color : go::kPlayers) {
    players[color] = record.player(color);
    commands[color] = command_of(record, color);
  }
  if (record.moves > 0) moves_key = search_keys(Fingerprint(record, {})).front();
  if (is_aborted(record)) {
    finding = Finding::Aborted;
    return;
  }
  const std::vector<Diagnostic>& all = record.findings.diagnostics();
  if (const auto fault = std::ranges::find(all, Severity::Error, &Diagnostic::severity); fault != all.end()) {
    finding = Finding::Faulty;
    detail = fault->message;
    return;
  }
  const Scoring scoring = record.moves > 0 ? score(record) : Scoring();
  const bool is_sure = scoring.has_count() && scoring.is_sure_of_winner();
  if (!result) {
    finding = is_sure ? Finding::Counted : Finding::Undecided;
    if (is_sure) result = Result::parse(scoring.ending.score.result());
  } else if (is_sure && result->winner != scoring.ending.score.winner()) {
    finding = Finding::Contradicted;
    detail = scoring.ending.score.result();
  }
}

bool MatchOptions::is_first(std::string_view name) const {
  return !first.empty() && text::contains(text::fold(name), text::fold(first));
}

Outcomes MatchPair::all() const {
  Outcomes sum = by_color.black;
  sum.merge(by_color.white);
  return sum;
}

EngineMatch::EngineMatch(std::vector<MatchGame> games, const MatchOptions& options) {
  name_players(games, options.aliases);
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  std::set<std::tuple<std::size_t, go::Color, std::uint64_t>> seen;
  HeadToHead head_to_head;
  for (MatchGame& game : games) {
    const auto& [black, white] = game.players;
    if (black.empty() || white.empty()) game.finding = MatchGame::Finding::Unnamed;
    if (game.finding != MatchGame::Finding::None) findings.push_back(game);
    if (game.finding >= MatchGame::Finding::Unnamed) continue;

    const std::size_t place = places.try_emplace(std::minmax(black, white), pairs.size()).first->second;
    if (place == pairs.size()) {
      const bool is_named = text::fold(white) == text::fold(options.first) ||
                            (options.is_first(white) && !options.is_first(black));
      pairs.push_back(is_named ? MatchPair{white, black} : MatchPair{black, white});
    }
    MatchPair& pair = pairs[place];
    const go::Color color = pair.first == black ? go::Color::Black : go::Color::White;
    const bool is_repeat = game.moves_key != 0 && !seen.emplace(place, color, game.moves_key).second;
    pair.repeats += is_repeat ? 1 : 0;
    pair.contradicted += game.finding == MatchGame::Finding::Contradicted ? 1 : 0;
    if (is_repeat && !options.counts_repeats) continue;
    pair.by_color[color].add(game.result, color);
    if (game.result && game.result->kind != Result::Kind::Void)
      head_to_head.add_game(black, white, game.result->winner);
  }
  ratings = fit_ratings(head_to_head);
}

bool EngineMatch::has_faults() const {
  return std::ranges::any_of(
      findings, [](const MatchGame& game) { return game.finding != MatchGame::Finding::Counted; });
}

}  // namespace sgfkit::sgf
