#include "sgf/tournament/gaps.h"

#include <algorithm>
#include <utility>

namespace sgfkit::sgf {
namespace {

using Group = std::span<Standing* const>;

std::vector<Gap> unless_empty(std::vector<Gap> gaps) {
  std::erase_if(gaps, [](const Gap& gap) { return gap.count == 0; });
  return gaps;
}

bool plays_in(const Standing& line, int round) {
  return std::ranges::binary_search(line.games, round, {}, &Standing::Entry::round);
}

void add_idle_players(Group group, std::map<int, Gap>& gaps) {
  std::vector<const Standing*> players;
  std::map<int, std::size_t> seated;
  for (const Standing* line : group) {
    if (!line->games.empty()) players.push_back(line);
    for (int last = 0; const Standing::Entry& entry : line->games) {
      if (std::exchange(last, entry.round) != entry.round) ++seated[entry.round];
    }
  }
  for (const auto& [round, count] : seated) {
    if (count == players.size()) continue;
    Gap& gap = gaps.try_emplace(round, Gap{Gap::Kind::IdlePlayers, round}).first->second;
    const std::size_t in_all = gap.count + players.size() - count;
    for (auto line = players.begin(); line != players.end() && gap.count < Gap::kMostNames; ++line) {
      if (!plays_in(**line, round)) gap.add({(*line)->name});
    }
    gap.count = in_all;
  }
}

using Meetings = std::map<std::pair<std::string, std::string>, std::size_t>;

// One pair that has met more often than all others has had a playoff or a replay.
std::size_t usual_meetings(const Meetings& meetings) {
  std::vector<std::size_t> counts;
  for (const auto& [pair, count] : meetings) counts.push_back(count);
  std::ranges::sort(counts, std::greater());
  return counts.size() > 1 ? counts[1] : 1;
}

void add_uneven_pairs(Group group, const Meetings& meetings, Gap& missing, Gap& extra) {
  if (group.size() == 2 && !meetings.empty()) return;  // a match
  const std::size_t usual = usual_meetings(meetings);
  std::size_t in_all = missing.count + group.size() * (group.size() - 1) / 2;
  for (const auto& [pair, count] : meetings) {
    if (count > usual) extra.add({pair.first, pair.second});
    if (count >= usual) --in_all;
  }
  for (std::size_t one = 0; one < group.size() && missing.count < Gap::kMostNames; ++one) {
    for (const Standing* other : group.subspan(one + 1)) {
      const auto met = meetings.find(std::minmax(group[one]->name, other->name));
      if (met == meetings.end() || met->second < usual) missing.add({group[one]->name, other->name});
    }
  }
  missing.count = in_all;
}

}  // namespace

std::vector<Gap> find_empty_rounds(const Event& event) {
  std::set<int> rounds;
  for (const EventGame& game : event.games) {
    if (game.counts() && game.round > 0) rounds.insert(game.round);
  }
  std::vector<Gap> gaps;
  for (int next = 1; const int round : rounds) {
    if (round > next) gaps.push_back({Gap::Kind::EmptyRounds, next, static_cast<std::size_t>(round - next)});
    next = round + 1;
  }
  return gaps;
}

std::vector<Gap> find_idle_players(const Standings& standings) {
  std::map<int, Gap> by_round;
  for (const Group group : standings.groups()) add_idle_players(group, by_round);
  std::vector<Gap> gaps;
  gaps.reserve(by_round.size());
  for (auto& [round, gap] : by_round) gaps.push_back(std::move(gap));
  return gaps;
}

std::vector<Gap> find_short_players(const Standings& standings) {
  Gap gap{Gap::Kind::IdlePlayers};
  for (const Group group : standings.groups()) {
    std::size_t most = 0;
    for (const Standing* line : group) most = std::max(most, line->games.size());
    for (const Standing* line : group) {
      if (!line->games.empty() && line->games.size() < most) gap.add({line->name});
    }
  }
  return unless_empty({gap});
}

std::vector<Gap> find_absent_players(const Standings& standings) {
  Gap gap{Gap::Kind::IdlePlayers};
  for (const Standing* line : standings.lines()) {
    if (line->games.empty()) gap.add({line->name});
  }
  return unless_empty({gap});
}

std::vector<Gap> find_short_matches(const Event& event) {
  std::map<int, Meetings> boards;
  std::size_t most = 0;
  for (const EventGame& game : event.games) {
    const auto& [black, white] = game.teams;
    if (game.counts() && !black.empty() && !white.empty() && black != white)
      most = std::max(most, ++boards[game.round][std::minmax(black, white)]);
  }
  std::vector<Gap> gaps;
  for (const auto& [round, matches] : boards) {
    Gap& gap = gaps.emplace_back(Gap{Gap::Kind::ShortMatches, round});
    for (const auto& [teams, count] : matches) {
      if (count < most) gap.add({teams.first, teams.second});
    }
  }
  return unless_empty(std::move(gaps));
}

std::vector<Gap> find_uneven_pairs(const Event& event, const Standings& standings) {
  std::map<std::string, Meetings> by_group;
  for (const EventGame& game : event.games) {
    if (!game.counts() || game.is_bye()) continue;
    const std::string& group = standings.find(game.players.black)->group;
    if (group == standings.find(game.players.white)->group) ++by_group[group][game.pair()];
  }
  std::vector<Gap> gaps{{Gap::Kind::MissingGames}, {Gap::Kind::ExtraGames}};
  for (const Group group : standings.groups()) {
    if (!group.empty()) add_uneven_pairs(group, by_group[group.front()->group], gaps[0], gaps[1]);
  }
  return unless_empty(std::move(gaps));
}

}  // namespace sgfkit::sgf
