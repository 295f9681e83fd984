// Who is who: which names stand for one player, and why.
#pragma once

#include <deque>

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/analysis/players/name_numbers.h"

namespace sgfkit::sgf {

enum class NameEvidence : std::uint8_t { Aliases, Spelling, Copies };

/// Why two names are not joined, although something speaks for it.
enum class NameDoubt : std::uint8_t {
  Opponents,
  TwoFamilyNames,  ///< "Li Yang" and "Yang Li" may be two people.
  OtherCopies,     ///< Copies also give another name for it.
  FewCopies,       ///< For so many games.
};

struct NameLink {
  std::string one{};
  std::string other{};
  NameEvidence evidence = NameEvidence::Spelling;
  std::size_t shared_games = 0;       ///< That have a copy with each.
  std::array<GameName, 2> example{};  ///< Such copies, with `one` and with `other`.
  std::optional<NameDoubt> doubt{};
};

struct Person {
  struct Alias {
    std::size_t games = 0;
    NameLink link;  ///< Its `one` is the alias, and its `other` the name or an earlier alias.
  };

  std::string name;       ///< The one that the aliases give, or else the commonest.
  std::size_t games = 0;  ///< Under all names. Copies count once.
  std::vector<Alias> aliases{};
};

struct People {
  std::vector<Person> joined;  ///< Those with most games first.
  std::vector<NameLink> doubtful;
  std::size_t names = 0;  ///< All that the records have, apart from placeholders.
};

/// A game on its way from a worker.
struct NamedGame {
  NamedGame(const Record& record, const Aliases& aliases);

  PackedFingerprint fingerprint;
  go::PerColor<std::string> players;  ///< As they are written.
};

class PeopleFinder {
 public:
  /// The aliases are taken as right, and must outlive this object.
  PeopleFinder(const Aliases& aliases, std::unique_ptr<Spool> spool)
      : aliases_(aliases), copies_(std::move(spool)) {}

  void add(const NamedGame& game);
  People finish();

 private:
  const Aliases& aliases_;
  CopyFinder copies_;
  NameNumbers names_;
  std::deque<go::PerColor<std::uint32_t>> games_;
};

}  // namespace sgfkit::sgf
