#include "sgf/analysis/players/name_sets.h"

#include <algorithm>
#include <utility>

#include "sgf/analysis/players/spelling.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {

NameSets::NameSets(const NameNumbers& names) : names_(names), own_games_(names.size()), links_(names.size()) {
  for (Name name = 0; name < names.size(); ++name) {
    const std::string& text = names[name];
    is_player_.push_back(!is_placeholder(text) && !has_lost_characters(text) && printable(text) == text);
    ids_.push_back(name);
    sets_.push_back({{name}, script_of(text)});
  }
}

void NameSets::add_game(go::PerColor<Name> players, std::optional<std::size_t> mixed) {
  for (const go::Color color : go::kPlayers) {
    Set& set = sets_[players[color]];
    mixed ? void(set.mixed_games.insert(*mixed)) : void(++set.plain_games);
    own_games_[players[color]] = set.games();
    if (players.black != players.white) set.opponents.insert(players[opponent(color)]);
  }
}

bool NameSets::have_met(Name one, Name other) const {
  if (set_of(one).opponents.size() > set_of(other).opponents.size()) std::swap(one, other);
  return std::ranges::any_of(set_of(one).opponents,
                             [&](Name opponent) { return ids_[opponent] == ids_[other]; });
}

void NameSets::join(Name one, Name other, NameLink link) {
  if (ids_[one] == ids_[other]) return;
  link.one = names_[one];
  link.other = names_[other];
  links_[other].emplace_back(one, link);
  std::swap(link.one, link.other);
  std::swap(link.example[0], link.example[1]);
  links_[one].emplace_back(other, std::move(link));

  if (set_of(one).names.size() < set_of(other).names.size()) std::swap(one, other);
  Set& kept = sets_[ids_[one]];
  Set gone = std::exchange(sets_[ids_[other]], {});
  for (const Name name : gone.names) ids_[name] = ids_[one];
  kept.names.insert(kept.names.end(), gone.names.begin(), gone.names.end());
  kept.scripts |= gone.scripts;
  kept.plain_games += gone.plain_games;
  kept.mixed_games.merge(gone.mixed_games);
  kept.opponents.merge(gone.opponents);
}

std::vector<Person> NameSets::list(const std::set<Name>& preferred) const {
  std::vector<Person> people;
  for (const Set& set : sets_) {
    if (set.names.size() < 2) continue;
    const Name first = *std::ranges::max_element(set.names, {}, [&](Name name) {
      return std::tuple(preferred.contains(name), own_games_[name], ~name);
    });
    Person& person = people.emplace_back(Person{names_[first], set.games()});
    std::vector<std::pair<Name, Name>> reached{{first, first}};  // each with the one that led to it
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const auto [name, before] = reached[next];
      for (const auto& [alias, link] : links_[name]) {
        if (alias == before) continue;
        reached.emplace_back(alias, name);
        person.aliases.push_back({own_games_[alias], link});
        // The votes were those of its whole set.
        person.aliases.back().link.shared_games = std::min(link.shared_games, own_games_[alias]);
      }
    }
  }
  std::ranges::stable_sort(people, std::greater(), &Person::games);
  return people;
}

}  // namespace sgfkit::sgf
