// What players are ranked by, and what a game is worth.
#pragma once

#include <vector>

#include "sgf/analysis/statistics/ratings.h"
#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

struct Criterion {
  /// docs/tournaments.md defines them.
  enum class Kind : std::uint8_t {
    Score,
    Wins,
    Sos,
    Sosos,
    Sodos,
    Direct,
    SosLess1,
    SosLess2,
    Cuss,
    Rating,
    Rank,
    Category,
    ExploitsTried,
    ExploitsWon,
    Confrontation,
    SimpleConfrontation,
    Cup,
    StartOrder,
    Stage,
    Strasbourg,
    StrasbourgSos,
    PlayedScore,
    Published
  };
  static constexpr std::size_t kKinds = static_cast<std::size_t>(Kind::Published) + 1;

  Kind kind{};
  bool of_other_score = false;  ///< Of wins in a McMahon event, and of McMahon scores in a Swiss one.

  bool operator==(const Criterion&) const = default;
};

/// A value for each kind of criterion.
class Figures {
 public:
  go::Amount& operator[](Criterion::Kind kind) { return values_[static_cast<std::size_t>(kind)]; }
  go::Amount operator[](Criterion::Kind kind) const { return values_[static_cast<std::size_t>(kind)]; }

 private:
  std::array<go::Amount, Criterion::kKinds> values_{};
};

/// How one kind of score is added up. A draw is worth the mean of a win and a loss.
struct PointRules {
  go::Amount win{1};
  go::Amount loss{};
  go::Amount bye{1};
  go::Amount missed{};            ///< For a round without a game.
  bool counts_handicap = false;   ///< White adds it to the opponent's score, and Black takes it off.
  go::Amount absent_opponent{};   ///< A round without an opponent adds this and one's starting score to SOS.
  bool has_byes_in_sosos = true;  ///< Like any other round without an opponent.
};

struct StandingsOptions {
  TournamentSystem system = TournamentSystem::Swiss;
  std::vector<Criterion> order{};  ///< Empty for the system's own.
  Rank bar{Rank::Kind::Dan, 9};    ///< McMahon: stronger players start as this rank.
  Rank floor{Rank::Kind::Kyu, 30};
  std::optional<Anchor> anchor{};

  PointRules wins{};
  PointRules points{.counts_handicap = true};  ///< The McMahon score, or a league's points.
  bool rounds_down = false;                    ///< What byes and missed rounds add up to.
  bool halves_unplayed = false;    ///< In SOS, each round that an opponent did not play is worth a half.
  std::vector<Rank> categories{};  ///< The weakest rank of each but the last, from the strongest down.
  bool by_groups = false;
  bool fits_ratings = true;

  /// Whether `points` and not `wins` give the score.
  bool has_points() const {
    return system == TournamentSystem::McMahon || system == TournamentSystem::League;
  }

  std::vector<Criterion> criteria() const;
};

/// So many halves of an amount.
inline go::Amount halves_of(go::Amount amount, int halves) {
  return go::Amount::from_hundredths(amount.hundredths() * halves / 2);
}

}  // namespace sgfkit::sgf
