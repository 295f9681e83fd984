#include "sgf/analysis/players/people.h"

#include <algorithm>

#include "sgf/analysis/players/name_joins.h"

namespace sgfkit::sgf {
namespace {

// Those that say who played: a short record may be another game with the same opening, and one with another
// winner may have its players the wrong way round.
bool is_telling(const CopyGroup& group, std::size_t index) {
  const Fingerprint& copy = group.games[index];
  const std::string& winner = group.games.front().fields[kWinner];
  return !group.may_be_other[index] && group.relations[index] != Relation::Unrelated &&
         copy.moves.size() >= telling_length(copy.size) &&
         (winner.empty() || copy.fields[kWinner].empty() || copy.fields[kWinner] == winner);
}

}  // namespace

NamedGame::NamedGame(const Record& record, const Aliases& aliases)
    : fingerprint(record, aliases),
      players{std::string(record.player(go::Color::Black)), std::string(record.player(go::Color::White))} {}

void PeopleFinder::add(const NamedGame& game) {
  copies_.add(game.fingerprint);
  games_.push_back({names_.add(game.players.black), names_.add(game.players.white)});
}

People PeopleFinder::finish() {
  const std::size_t in_records = names_.size();
  for (const auto& [spelling, name] : aliases_.entries()) names_.add(spelling);
  NameSets sets(names_);
  People people;
  for (NameSets::Name name = 0; name < in_records; ++name) people.names += sets.is_player(name) ? 1U : 0U;

  std::vector<MixedGame> mixed;
  std::vector<bool> is_added(games_.size());
  copies_.for_each_group([&](const CopyGroup& group) {
    MixedGame copies;
    for (std::size_t index = 0; index < group.numbers.size(); ++index) {
      if (!is_telling(group, index)) continue;
      is_added[group.numbers[index]] = true;
      go::PerColor<NameSets::Name> players = games_[group.numbers[index]];
      if (group.games[index].fields[kBlack] != aliases_.resolve(names_[players.black]))
        std::swap(players.black, players.white);
      const auto is_same = [&](const NamedCopy& copy) {
        return copy.players.black == players.black && copy.players.white == players.white;
      };
      if (copies.size() < kMostRivals && std::ranges::none_of(copies, is_same))
        copies.push_back({players, group.games[index].name});
    }
    for (const NamedCopy& copy : copies)
      sets.add_game(copy.players, copies.size() > 1 ? std::optional(mixed.size()) : std::nullopt);
    if (copies.size() > 1) mixed.push_back(std::move(copies));
  });
  for (std::size_t game = 0; game < games_.size(); ++game) {
    if (!is_added[game]) sets.add_game(games_[game], std::nullopt);
  }

  std::set<NameSets::Name> preferred;
  for (const auto& [spelling, name] : aliases_.entries()) {
    preferred.insert(names_.add(name));
    sets.join(names_.add(name), names_.add(spelling), {.evidence = NameEvidence::Aliases});
  }
  std::vector<NameLink> by_spelling = join_spellings(sets);
  people.doubtful = join_copies(mixed, sets);
  std::set<std::pair<NameSets::Name, NameSets::Name>> listed;
  people.doubtful.insert(people.doubtful.end(), by_spelling.begin(), by_spelling.end());
  std::erase_if(people.doubtful, [&](const NameLink& link) {
    const auto ids = std::minmax({sets.id_of(names_.add(link.one)), sets.id_of(names_.add(link.other))});
    return ids.first == ids.second || !listed.insert(ids).second;
  });
  people.joined = sets.list(preferred);
  return people;
}

}  // namespace sgfkit::sgf
