#include "sgf/analysis/players/name_joins.h"

#include <algorithm>
#include <map>

#include "sgf/analysis/players/spelling.h"
#include "sgf/text/fold.h"

namespace sgfkit::sgf {
namespace {

using Name = NameSets::Name;
using NamesByKey = std::map<std::string, std::vector<Name>>;

/// A name with more games has a career, which one copy cannot join to another.
constexpr std::size_t kFewGames = 3;

/// So many names begin with a part, where that is a family name.
constexpr std::size_t kNamesInFamily = 3;

/// A name is compared with no more spellings than this.
constexpr std::size_t kMostSpellings = 50;

// A file of aliases cannot tell such names apart, so they are one person or stay out of it.
void join_cases(NameSets& sets, std::vector<NameLink>& doubts) {
  NamesByKey cases;
  for (Name name = 0; name < sets.size(); ++name) {
    if (sets.is_player(name)) cases[text::fold(sets.text_of(name))].push_back(name);
  }
  for (const auto& entry : cases) {
    const std::vector<Name>& names = entry.second;
    std::optional<std::pair<Name, Name>> opponents;
    for (const Name name : names) {
      const std::set<Name>& met = sets.set_of(name).opponents;
      const auto found = std::ranges::find_if(
          met, [&](Name other) { return other != name && std::ranges::binary_search(names, other); });
      if (found != met.end()) opponents = {name, *found};
    }
    if (opponents)
      doubts.push_back({.one = sets.text_of(opponents->first),
                        .other = sets.text_of(opponents->second),
                        .doubt = NameDoubt::Opponents});
    for (const Name name : names) opponents ? sets.exclude(name) : sets.join(names.front(), name, {});
  }
}

/// What the copies say of two sets.
struct SharedGames {
  std::set<std::size_t> games;
  std::array<Name, 2> names{};
  std::array<const GameName*, 2> example{};
};

/// Lives for one round of joins.
class CopyVotes {
 public:
  CopyVotes(const std::vector<MixedGame>& games, const NameSets& sets) : sets_(sets) {
    for (std::size_t game = 0; game < games.size(); ++game) {
      for (auto one = games[game].begin(); one != games[game].end(); ++one) {
        for (auto other = one + 1; other != games[game].end(); ++other) compare(game, *one, *other);
      }
    }
  }

  /// Those with most games first.
  std::vector<const SharedGames*> pairs() const {
    std::vector<const SharedGames*> all;
    all.reserve(pairs_.size());
    for (const auto& [ids, shared] : pairs_) all.push_back(&shared);
    std::ranges::stable_sort(all, std::greater(),
                             [](const SharedGames* shared) { return shared->games.size(); });
    return all;
  }

  std::optional<NameDoubt> doubt_about(const SharedGames& shared) const {
    const auto [one, other] = shared.names;
    if (sets_.have_met(one, other)) return NameDoubt::Opponents;
    const Name lesser = sets_.set_of(one).games() <= sets_.set_of(other).games() ? one : other;
    const std::size_t games = sets_.set_of(lesser).games();
    const std::size_t votes = shared.games.size();
    const Name greater = lesser == one ? other : one;
    const bool share_all = votes == sets_.set_of(greater).games();
    // Two names in one script are more often a slip than two spellings.
    const bool is_enough = share_script(one, other)
                               ? share_all || (games == 1 && look_alike(lesser, greater)) ||
                                     (votes >= 2 && 3 * votes >= games) ||
                                     (votes >= 10 && 20 * votes >= games)
                               : games <= kFewGames || (votes >= 2 && 50 * votes >= games);
    if (!is_enough) return NameDoubt::FewCopies;
    if (votes < 3 && 2 * votes <= compared_.at(sets_.id_of(lesser)).size()) return NameDoubt::OtherCopies;
    return std::nullopt;
  }

 private:
  bool share_script(Name one, Name other) const {
    return (sets_.set_of(one).scripts & sets_.set_of(other).scripts) != 0;
  }

  bool look_alike(Name name, Name other) const {
    return std::ranges::any_of(sets_.set_of(other).names, [&](Name each) {
      return are_alike(sets_.text_of(name), sets_.text_of(each));
    });
  }

  bool are_one(Name one, Name other) const {
    return sets_.is_player(one) && sets_.id_of(one) == sets_.id_of(other);
  }

  // A record may name one player of a team. In another script, a team's name may lack the sign of one.
  bool is_part_of_team(Name name, Name team) const {
    return is_team(sets_.text_of(team)) && !is_team(sets_.text_of(name)) &&
           (share_script(name, team) || sets_.set_of(name).games() > sets_.set_of(team).games());
  }

  // Two careers in one script, in the same place of one game.
  bool contradict(Name one, Name other) const {
    return sets_.is_player(one) && sets_.is_player(other) && !are_one(one, other) &&
           (sets_.have_met(one, other) ||
            (share_script(one, other) &&
             std::min(sets_.set_of(one).games(), sets_.set_of(other).games()) > kFewGames));
  }

  void compare(std::size_t game, const NamedCopy& one, const NamedCopy& other) {
    // Records often have the names the wrong way round.
    const auto fit = [&](Name name, Name copy) {
      return are_one(name, copy) ? 3 : are_alike(sets_.text_of(name), sets_.text_of(copy)) ? 1 : 0;
    };
    const bool are_crossed =
        fit(one.players.black, other.players.white) + fit(one.players.white, other.players.black) >
        fit(one.players.black, other.players.black) + fit(one.players.white, other.players.white) + 1;
    const auto counterpart = [&](go::Color color) {
      return other.players[are_crossed ? opponent(color) : color];
    };
    for (const go::Color color : go::kPlayers) {
      std::array names{one.players[color], counterpart(color)};
      if (!sets_.is_player(names[0]) || !sets_.is_player(names[1]) || are_one(names[0], names[1])) continue;
      if (is_part_of_team(names[0], names[1]) || is_part_of_team(names[1], names[0])) continue;
      // A copy that is wrong about one player says nothing about a new name for the other.
      const bool is_new =
          std::min(sets_.set_of(names[0]).games(), sets_.set_of(names[1]).games()) <= kFewGames;
      if (is_new && contradict(one.players[opponent(color)], counterpart(opponent(color)))) continue;
      SharedGames& shared = pairs_[std::minmax({sets_.id_of(names[0]), sets_.id_of(names[1])})];
      if (shared.games.empty()) shared = {{}, names, {&one.game, &other.game}};
      shared.games.insert(game);
      for (const Name name : names) compared_[sets_.id_of(name)].insert(game);
    }
  }

  const NameSets& sets_;
  std::map<std::pair<Name, Name>, SharedGames> pairs_;
  std::map<Name, std::set<std::size_t>>
      compared_;  // the games in which a copy has another set in a set's place
};

NameLink link_of(const SharedGames& shared, const NameSets& sets) {
  return {sets.text_of(shared.names[0]),
          sets.text_of(shared.names[1]),
          NameEvidence::Copies,
          shared.games.size(),
          {*shared.example[0], *shared.example[1]}};
}

// A set takes part in one join, since that changes its votes. Returns whether there was any.
bool join_once(const std::vector<MixedGame>& games, std::size_t least, NameSets& sets) {
  const CopyVotes votes(games, sets);
  std::set<Name> changed;
  for (const SharedGames* shared : votes.pairs()) {
    const auto [one, other] = shared->names;
    if (shared->games.size() < least || changed.contains(sets.id_of(one)) ||
        changed.contains(sets.id_of(other)) || votes.doubt_about(*shared))
      continue;
    sets.join(one, other, link_of(*shared, sets));
    changed.insert(sets.id_of(one));
  }
  return !changed.empty();
}

}  // namespace

std::vector<NameLink> join_spellings(NameSets& sets) {
  std::vector<NameLink> doubts;
  join_cases(sets, doubts);
  NamesByKey spellings;
  std::map<std::string, std::set<std::string>> families;
  for (Name name = 0; name < sets.size(); ++name) {
    const std::vector<std::string> keys =
        sets.is_player(name) ? spelling_keys(sets.text_of(name)) : std::vector<std::string>();
    for (const std::string& key : std::set(keys.begin(), keys.end())) spellings[key].push_back(name);
    if (keys.size() > 1) families[parts_of(sets.text_of(name)).front()].insert(keys.front());
  }
  const auto doubt_about = [&](Name one, Name other) -> std::optional<NameDoubt> {
    if (sets.have_met(one, other)) return NameDoubt::Opponents;
    const std::vector<std::string> own = parts_of(sets.text_of(one));
    const std::vector<std::string> theirs = parts_of(sets.text_of(other));
    const bool are_families = !own.empty() && !theirs.empty() && own[0] != theirs[0] &&
                              std::min(families[own[0]].size(), families[theirs[0]].size()) >= kNamesInFamily;
    return are_families ? std::optional(NameDoubt::TwoFamilyNames) : std::nullopt;
  };
  for (const auto& [key, names] : spellings) {
    for (std::size_t later = 1; later < names.size(); ++later) {
      for (const Name earlier : std::span(names).first(std::min(later, kMostSpellings))) {
        if (sets.id_of(earlier) == sets.id_of(names[later])) continue;
        const std::optional<NameDoubt> doubt = doubt_about(earlier, names[later]);
        doubt ? doubts.push_back(
                    {.one = sets.text_of(earlier), .other = sets.text_of(names[later]), .doubt = doubt})
              : sets.join(earlier, names[later], {});
      }
    }
  }
  return doubts;
}

std::vector<NameLink> join_copies(const std::vector<MixedGame>& games, NameSets& sets) {
  constexpr int kMostRounds = 40;
  // What several games agree on comes first, and then shows which single copies are wrong.
  for (const std::size_t least : {2U, 1U}) {
    for (int round = 0; round < kMostRounds && join_once(games, least, sets);) ++round;
  }
  const CopyVotes votes(games, sets);
  std::vector<NameLink> doubts;
  for (const SharedGames* shared : votes.pairs()) {
    doubts.push_back(link_of(*shared, sets));
    doubts.back().doubt = votes.doubt_about(*shared).value_or(NameDoubt::OtherCopies);
  }
  return doubts;
}

}  // namespace sgfkit::sgf
