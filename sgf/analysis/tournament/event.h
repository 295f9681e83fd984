// A tournament: who took part, and how each game was ruled.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sgf/analysis/audit/verdict.h"
#include "sgf/analysis/copies/fingerprint.h"

namespace sgfkit::sgf {

struct Player {
  std::optional<Rank> rank;
  std::optional<go::Amount> start;  ///< A McMahon score that the director set.
  std::string club;
  std::string country;
  std::string id;
};

using Roster = std::map<std::string, Player>;

/// Why a human must look at a game.
struct Review {
  enum class Kind : std::uint8_t {
    IllegalMove,  ///< `subject` is the diagnostic's message, as for the next.
    FaultyRecord,
    MissingPlayers,
    Unfinished,
    DoubtfulRecord,  ///< The count has a reason to doubt it.
    CloseCount,
    OtherWinner,
    CountedOnce,  ///< It is a copy of `original`, as is the next.
    CountedTwice,
    DoubleBooking,  ///< `subject` has `games` in the round.
  };

  Kind kind{};
  std::string subject{};
  GameName original{};
  Relation relation{};
  std::size_t games = 0;
};

/// How a game was decided. The kinds from Dropped on are the director's.
struct Ruling {
  enum class Kind : std::uint8_t {
    AsRecorded,
    IllegalMove,
    Counted,
    OtherMargin,
    Dropped,
    Settled,
    Unplayed,
    Bye,
    Half,
    Absent
  };

  Kind kind = Kind::AsRecorded;
  std::string ground{};  ///< The diagnostic's message, or the decision's origin.
};

struct EventGame {
  GameName record;                    ///< Without a file for a bye or an unplayed game.
  go::PerColor<std::string> players;  ///< A bye has only Black.
  go::PerColor<std::optional<Rank>> ranks;
  Info info;
  std::string event;
  std::string place;
  std::string round_text;
  int round = 0;

  /// As ruled. Without one, or void, the game counts for nobody.
  std::optional<Result> result;
  bool is_dropped = false;  ///< It is no part of the event: a copy, or a stray record.

  Ruling ruling;
  std::vector<Review> reviews;

  std::optional<ScoreVerdict> count;      ///< What the board says, if it was counted.
  std::optional<go::Board> board;         ///< The last position, if it may be shown.
  std::optional<go::Board> before_fault;  ///< The position before an illegal move.
  std::optional<go::Point> fault;

  bool is_settled() const { return ruling.kind >= Ruling::Kind::Dropped; }
  bool is_played() const { return !record.file.empty(); }
  bool is_bye() const { return !is_played() && players.white.empty(); }
  bool has_both_players() const {
    return !players.black.empty() && !players.white.empty() && players.black != players.white;
  }
  bool counts() const { return !is_dropped && (is_bye() || has_both_players()); }
  bool is_decided() const { return counts() && result && result->kind != Result::Kind::Void; }
};

struct Remark {
  enum class Kind : std::uint8_t { NotListed, NoGame, SimilarNames };

  Kind kind{};
  std::string name;
  std::string other_name{};
};

/// What keeps a tournament from being worked out.
struct TournamentError : std::exception {
  enum class Kind : std::uint8_t {
    MissingRoundNumbers,
    MissingRank,    ///< Of `subject`, under McMahon.
    UnknownPlayer,  ///< A decision names `subject`, and `hint` is a similar name, or empty. The rest are
                    ///< about decisions too.
    NoGameNamed,
    AmbiguousFile,  ///< `count` records are called `subject`.
    SettledTwice,
    AmbiguousRound,
    IncompleteRecord,
    NoResultToAccept,
    MissingRound,
    ByeForTwo,
    UnplayedNeedsResult,  ///< There is no record to accept or drop.
  };

  explicit TournamentError(Kind what, std::string where = "", std::string whom = "")
      : kind(what), origin(std::move(where)), subject(std::move(whom)) {}

  Kind kind;
  std::string origin;  ///< Of the decision.
  std::string subject;
  std::string hint;
  std::size_t count = 0;
};

struct Event {
  Roster roster;
  std::vector<EventGame> games;
  int rounds = 0;
  std::size_t repeated_games = 0;  ///< Counted, though they have the moves of an earlier one.
  std::vector<Remark> remarks;

  std::size_t open_reviews() const;
};

/// The value that most of the played games have, of those that are not empty.
template <typename Get>
std::string commonest(const Event& event, Get get) {
  std::map<std::string, int> counts;
  std::string best;
  for (const EventGame& game : event.games) {
    const std::string value = game.is_played() && game.counts() ? get(game) : "";
    if (!value.empty() && ++counts[value] > counts[best]) best = value;
  }
  return best;
}

}  // namespace sgfkit::sgf
