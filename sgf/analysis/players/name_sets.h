// Names that have been joined so far, with what is known about each set.
#pragma once

#include <set>

#include "sgf/analysis/players/people.h"

namespace sgfkit::sgf {

class NameSets {
 public:
  using Name = std::uint32_t;

  struct Set {
    std::vector<Name> names;
    std::uint8_t scripts = 0;
    std::size_t plain_games = 0;          ///< Those whose copies all have the same names.
    std::set<std::size_t> mixed_games{};  ///< The others, by a number of their own.
    std::set<Name> opponents{};

    std::size_t games() const { return plain_games + mixed_games.size(); }
  };

  explicit NameSets(const NameNumbers& names);

  /// Before any join. A `mixed` game may be added several times.
  void add_game(go::PerColor<Name> players, std::optional<std::size_t> mixed);

  /// Placeholders and damaged names are not.
  bool is_player(Name name) const { return is_player_[name]; }
  void exclude(Name name) { is_player_[name] = false; }

  /// The same for all names of one set.
  Name id_of(Name name) const { return ids_[name]; }
  const Set& set_of(Name name) const { return sets_[ids_[name]]; }
  const std::string& text_of(Name name) const { return names_[name]; }
  Name size() const { return static_cast<Name>(ids_.size()); }

  bool have_met(Name one, Name other) const;

  /// Does nothing if they are in one set.
  void join(Name one, Name other, NameLink link);

  /// `preferred` names stand for their sets.
  std::vector<Person> list(const std::set<Name>& preferred) const;

 private:
  const NameNumbers& names_;
  std::vector<bool> is_player_;
  std::vector<Name> ids_;
  std::vector<Set> sets_;
  std::vector<std::size_t> own_games_;
  std::vector<std::vector<std::pair<Name, NameLink>>>
      links_;  // by name, each from the other name to this one
};

}  // namespace sgfkit::sgf
