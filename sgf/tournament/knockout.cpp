#include "sgf/tournament/knockout.h"

#include <algorithm>
#include <bit>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/rounds.h"

namespace sgfkit::sgf {
namespace {

constexpr int kFinal = 2 * kMostRounds;

// Rises towards the final. Named stages come after numbered rounds.
int stage_order(const EventGame& game) {
  const std::string words = plain_words(game.round_text);
  const auto halvings = [&](std::size_t from) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(round_number(words.substr(from))))) - 1;
  };
  if (words.starts_with("1/")) return kFinal - halvings(2);
  if (text::contains_any(words, {"round of", "last ", "best "}) && !text::contains(words, "final"))
    return kFinal + 1 - halvings(0);
  if (text::contains_any(words, {"quarter", "準々", "qf"})) return kFinal - 2;
  if (text::contains_any(words, {"semi", "半决", "準決", "준결", "sf"})) return kFinal - 1;
  if (text::contains_any(words, {"final", "place", "third", "决赛", "決勝", "결승"})) return kFinal;
  return stated_round(game);
}

// The games that two players play in a row, in the order in which they began.
std::vector<std::vector<EventGame*>> series_in_order(std::vector<EventGame>& all) {
  std::vector<EventGame*> games;
  for (EventGame& game : all) {
    if (game.counts()) games.push_back(&game);
  }
  const bool are_dated = std::ranges::all_of(
      games, [](const EventGame* game) { return game->info.date && game->info.date->day > 0; });
  std::ranges::stable_sort(games, {}, [&](const EventGame* game) {
    return std::pair(are_dated ? *game->info.date : Date(), stage_order(*game));
  });
  std::map<std::string, std::size_t> latest;  // each player's series, from 1
  std::vector<std::vector<EventGame*>> series;
  for (EventGame* game : games) {
    std::size_t& black = latest[game->players.black];
    std::size_t& white = latest[game->players.white];
    if (black == 0 || black != white) {
      series.emplace_back();
      black = white = series.size();
    }
    series[black - 1].push_back(game);
  }
  return series;
}

// The player who has lost before must win twice.
void judge_second_chance(Tie& tie, const std::set<std::string>& out, Event& event) {
  if (out.contains(tie.players[0]) == out.contains(tie.players[1])) return;
  if (tie.games.size() == 1 && tie.is_decided() && out.contains(tie.players[0]))
    event.gaps.push_back({Gap::Kind::NoSecondFinal, tie.round, 2, {tie.players[0], tie.players[1]}});
  const EventGame& last = event.games[tie.games.back()];
  if (tie.games.size() != 2 || tie.is_decided() || !last.is_decided() ||
      last.result->winner == go::Color::None)
    return;
  tie.is_decided_by_last_game = true;
  tie.players = {last.players[last.result->winner], last.players[opponent(last.result->winner)]};
}

void mark_those_out(std::vector<Tie>& ties, Event& event) {
  std::set<std::string> out;
  for (Tie& tie : ties) {
    tie.is_playoff = out.contains(tie.players[0]) && out.contains(tie.players[1]);
    for (const std::string& name : tie.players) {
      if (tie.is_playoff || !out.contains(name)) continue;
      for (const std::size_t index : tie.games) {
        if (!event.games[index].is_settled())
          event.games[index].reviews.push_back({Review::Kind::KnockedOut, name});
      }
    }
    if (&tie == &ties.back()) judge_second_chance(tie, out, event);
    if (tie.is_decided()) out.insert(tie.players[1]);
  }
  // As in a double elimination, a tie of losers may lead back to those who are still in.
  std::set<std::string> play_on;
  // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 lacks the view
  for (auto tie = ties.rbegin(); tie != ties.rend(); ++tie) {
    tie->is_playoff &= !play_on.contains(tie->players[0]);
    if (!tie->is_playoff) play_on.insert(tie->players.begin(), tie->players.end());
  }
}

// The last tie is the final if the records say so, or if nobody else is still in.
void mark_final(std::vector<Tie>& ties, Event& event) {
  const auto last = std::find_if(ties.rbegin(), ties.rend(), [&](const Tie& tie) { return !tie.is_playoff; });
  if (last == ties.rend()) return;
  std::map<std::string, go::Amount> stages = stages_reached(ties);
  std::erase_if(stages, [&](const auto& each) {
    return each.second < go::Amount(ties.back().round) || each.first == last->players[0] ||
           each.first == last->players[1];
  });
  const bool is_alone = std::ranges::count_if(ties, [&](const Tie& tie) {
                          return tie.round == last->round && !tie.is_playoff;
                        }) == 1;
  const int stage = stage_order(event.games[last->games.back()]);
  const bool is_named_earlier = stage > kMostRounds && stage < kFinal;
  if (!is_alone || last->round != ties.back().round || is_named_earlier ||
      (!stages.empty() && stage != kFinal))
    return;
  for (Tie& tie : ties) tie.ends_all = tie.round == last->round;
  Gap gap{Gap::Kind::NoLaterGame};
  for (const auto& [name, reached] : stages) gap.add({name});
  if (gap.count > 0) event.gaps.push_back(std::move(gap));
}

// From the last round back, each tie takes the place of the player who went on from it.
void order_as_tree(std::vector<Tie>& ties) {
  std::map<std::string, std::size_t> seats;
  for (auto end = ties.end(); end != ties.begin();) {
    const auto begin = std::ranges::lower_bound(ties.begin(), end, std::prev(end)->round, {}, &Tie::round);
    std::ranges::stable_sort(begin, end, {}, [&](const Tie& tie) {
      return std::pair(tie.is_playoff,
                       seats.contains(tie.players[0]) ? seats[tie.players[0]] : ~std::size_t{0});
    });
    std::size_t seat = 0;
    for (const Tie& tie : std::span(begin, end)) {
      for (const std::string& name : tie.players) seats[name] = seat++;
    }
    end = begin;
  }
}

}  // namespace

void assign_stages(std::vector<EventGame>& games) {
  const std::vector<std::vector<EventGame*>> series = series_in_order(games);
  std::vector<int> earliest;
  std::map<std::string, int> last;
  for (const std::vector<EventGame*>& each : series) {
    const auto& [black, white] = each.front()->players;
    earliest.push_back(last[black] = last[white] = std::max(last[black], last[white]) + 1);
  }
  std::map<std::string, int> next;
  for (std::size_t index = series.size(); index-- > 0;) {
    const auto& [black, white] = series[index].front()->players;
    std::optional<int> latest;
    for (const std::string& name : {black, white}) {
      if (next.contains(name)) latest = std::min(latest.value_or(next[name]), next[name] - 1);
    }
    const bool is_final = index + 1 == series.size() && stage_order(*series[index].back()) == kFinal;
    next[black] = next[white] = latest.value_or(is_final ? std::ranges::max(earliest) : earliest[index]);
    for (EventGame* game : series[index]) game->round = next[black];
  }
}

std::vector<Tie> find_ties(Event& event) {
  std::map<std::pair<int, std::pair<std::string, std::string>>, Tie> by_round;
  for (std::size_t index = 0; index < event.games.size(); ++index) {
    const EventGame& game = event.games[index];
    if (!game.counts() || game.is_bye()) continue;
    Tie& tie = by_round[{game.round, game.pair()}];
    tie.round = game.round;
    tie.players = {game.pair().first, game.pair().second};
    tie.games.push_back(index);
    for (const go::Color color : go::kPlayers)
      tie.half_points[game.players[color] == tie.players[0] ? 0 : 1] += game.half_points(color);
  }
  std::vector<Tie> ties;
  for (auto& [key, tie] : by_round) {
    if (tie.half_points[1] > tie.half_points[0]) {
      std::swap(tie.players[0], tie.players[1]);
      std::swap(tie.half_points[0], tie.half_points[1]);
    }
    ties.push_back(std::move(tie));
  }
  mark_those_out(ties, event);
  mark_final(ties, event);
  const auto is_won_final = [&](const Tie& tie) {
    const int best_of = stated_total(event.games[tie.games.back()].round_text);
    return tie.ends_all && !tie.is_playoff && tie.is_decided() && tie.half_points[0] > best_of;
  };
  if (!ties.empty() && std::ranges::none_of(ties, is_won_final)) event.gaps.push_back({Gap::Kind::NoWinner});
  order_as_tree(ties);
  return ties;
}

std::map<std::string, go::Amount> stages_reached(const std::vector<Tie>& ties) {
  std::map<std::string, go::Amount> stages;
  for (const Tie& tie : ties) {
    if (tie.is_playoff) {
      if (tie.is_decided()) stages[tie.players[0]] = stages[tie.players[0]] + go::Amount::from_hundredths(50);
      continue;
    }
    // Once there is a final, whoever else has not lost lacks a record, and is out.
    const bool is_cut_off = ties.back().ends_all && !tie.ends_all;
    const go::Amount ahead(is_cut_off ? std::min(tie.round + 1, ties.back().round - 1)
                                      : ties.back().round + 1);
    stages[tie.players[0]] = ahead;
    stages[tie.players[1]] = tie.is_decided() ? go::Amount(tie.round) : ahead;
  }
  return stages;
}

}  // namespace sgfkit::sgf
