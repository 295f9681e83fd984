// Whole-History Rating: each player's strength through time.
#pragma once

#include <deque>

#include "sgf/analysis/filter/aliases.h"
#include "sgf/analysis/players/name_numbers.h"
#include "sgf/analysis/statistics/advantage.h"

namespace sgfkit::sgf {

/// Why a game is not rated, in the order in which that is asked.
enum class Unrated : std::uint8_t { Copy, NoPlayers, NoResult, Forfeit, NoDate, Rated };

/// A game on its way from a worker.
struct PlayedGame {
  PlayedGame(const Record& record, const Aliases& aliases);

  go::PerColor<std::string> players;
  std::optional<Date> date;
  std::optional<Result> result;
  Advantage advantage;
};

/// A month in which a player has played. Ratings are in Elo.
struct RatedMonth {
  int number = 0;  ///< Since the start of the year 0.
  int games = 0;
  float rating = 0;
  float margin = 0;  ///< Half the width of the 95% interval.

  int year() const { return number / 12; }
};

struct Career {
  /// The last month of each year, with the games of the whole year.
  std::vector<RatedMonth> years() const;

  std::string name;
  int pool = 0;  ///< As in Rating.
  int games = 0;
  int wins = 0;
  int losses = 0;
  std::optional<int> first_year{};
  std::optional<int> last_year{};
  std::vector<RatedMonth> months{};  ///< Only one, with the number 0, if the ratings do not follow time.
};

struct Careers {
  /// In Elo, on one of Advantage::kBoards.
  struct Estimate {
    double value = 0;
    double margin = 0;
  };
  struct BoardWorths {
    int lines = 0;
    std::optional<Estimate> stone{};  ///< Empty if no game has a handicap.
    std::optional<Estimate> point{};  ///< Of komi. Empty if all games are even.
  };

  /// Shifts the ratings of the anchor's pool, so that the anchor's last is as given.
  void shift_to(const Career& anchor, double rating);

  std::vector<Career> players;  ///< By their last rating, within each pool.
  std::vector<BoardWorths> worths;
  double drift = 0;  ///< The standard deviation of a rating's change in a year. 0 if they do not follow time.
  std::array<std::size_t, static_cast<std::size_t>(Unrated::Rated) + 1> games{};  ///< By Unrated.
};

class CareerGames {
 public:
  void add(const PlayedGame& game);

  /// `is_copy` has a flag for each game, or none at all. Without a `drift`, that is fitted too, and is 0 if
  /// most games have no date.
  Careers rate(const std::vector<bool>& is_copy, std::optional<double> drift) const;

 private:
  struct Game {
    go::PerColor<std::uint32_t> players;
    Advantage advantage;
    int month = 0;  // 0 without a date
    go::Color winner = go::Color::None;
    Unrated state = Unrated::Rated;
  };

  class Fit;

  NameNumbers names_;
  std::vector<bool> is_nobody_;
  std::deque<Game> games_;
};

}  // namespace sgfkit::sgf
