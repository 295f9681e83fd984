// A tournament: who took part, and how each game was ruled.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sgf/analysis/audit/verdict.h"
#include "sgf/analysis/copies/relation.h"
#include "sgf/tournament/conditions.h"

namespace sgfkit::sgf {

enum class TournamentSystem : std::uint8_t { Swiss, RoundRobin, McMahon, League, Knockout };

struct Player {
  std::optional<Rank> rank{};
  std::optional<go::Amount> start{};  ///< A McMahon score that the director set.
  std::string club{};
  std::string country{};
  std::string id{};
  std::optional<int> rating{};  ///< On entry.
  std::string group{};
  std::string team{};
  int team_board = 0;
  int seed = 0;  ///< The place in the starting order, from 1.

  /// The rest come from pairing files.
  std::string surname{};
  std::string given_name{};
  std::string aga_id{};
  int published_place = 0;
  std::optional<int> paired_level{};  ///< As Rank::level(), where it is not that of the rank.
  int start_correction = 0;
  std::optional<std::set<int>> absences{};  ///< The only missed rounds that earn points, if it is not all.

  std::optional<int> level() const { return paired_level || !rank ? paired_level : rank->level(); }
};

using Roster = std::map<std::string, Player>;

/// What a director may give that no record can say. The result beside it is a draw.
enum class SharedResult : std::uint8_t { No, Win, Lose };

/// A board or a bye, as a pairing file has it.
struct Pairing {
  std::size_t index = 0;  ///< Among the file's.
  int round = 0;
  int table = 0;
  go::PerColor<std::string> players{};  ///< A bye has only Black.
  bool has_colors = true;
  int handicap = 0;
  std::optional<Result> result{};  ///< Without a margin.
  SharedResult both = SharedResult::No;
  bool by_default = false;
  go::PerColor<std::string> teams{};
  int team_board = 0;

  bool operator==(const Pairing&) const = default;
};

/// What a pairing file says of the event as a whole.
struct EventFacts {
  std::string name{};
  std::string city{};
  std::string country{};
  std::optional<Date> first_day{};
  std::optional<Date> last_day{};
  std::optional<go::Amount> komi{};
  std::optional<go::Size> size{};
  Clock clock{};
  bool is_online = false;
  std::string egf_class{};
  std::string rules{};
};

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
    OtherResigner,
    CountedOnce,  ///< It is a copy of `original`, as is the next.
    CountedTwice,
    DoubleBooking,  ///< `subject` has `games` in the round.
    MaybeCopy,      ///< Of `original`; too short to tell.
    KnockedOut,     ///< `subject` lost in an earlier round.
    Void,
    NoRound,        ///< The other records state theirs.
    UnclearRuling,  ///< The decision at `subject` may be about this game, or about another of its players.
    OtherName,      ///< Nobody is called `subject`, who has `games` and is taken for `player`.
    NoResult,       ///< From here on, they are about a pairing file.
    NoRecord,
    NoBoard,  ///< `subject` is a name that the file lacks and that has `games`, or empty.
    OtherDate,
    OtherRound,
    OtherColors,
    OtherHandicap,
    OtherKomi,  ///< `subject` is the event's.
    OtherSize,
    OtherResult,
  };

  Kind kind{};
  std::string subject{};
  GameName original{};
  Relation relation{};
  std::size_t games = 0;
  std::string player{};
  bool is_repeat = false;  ///< An earlier game has the same review, and one ruling settles both.

  bool is_about_name() const {
    return kind == Kind::OtherName || (kind == Kind::NoBoard && !subject.empty());
  }
};

/// How a game was decided. The kinds from Dropped on are the director's.
struct Ruling {
  enum class Kind : std::uint8_t {
    AsRecorded,
    IllegalMove,
    Counted,
    OtherMargin,
    NoShow,
    Excluded,  ///< See `unmet`.
    Copy,      ///< Of `original`, where that is usual.
    Dropped,
    Settled,
    Unplayed,
    Bye,
    Half,
    Absent
  };

  Kind kind = Kind::AsRecorded;
  /// The diagnostic's message, the decision's origin, the player who is not listed, or the record that used
  /// up a pair's games on the same day.
  std::string ground{};
  std::vector<Condition> unmet{};
  GameName original{};
};

struct EventGame {
  GameName record;                    ///< Without a file if there is no record.
  std::string checksum;               ///< Of the record.
  go::PerColor<std::string> players;  ///< A bye has only Black.
  go::PerColor<std::optional<Rank>> ranks;
  Info info;
  std::string event;
  std::string place;
  std::string round_text;
  int titled_round = 0;  ///< The one that the game's name or the event's holds.
  Clock clock;
  int moves = 0;
  int round = 0;
  int handicap = 0;                    ///< The one that counts for the table. 1 is no komi.
  std::optional<int> played_handicap;  ///< The record's, where that is another.
  go::PerColor<std::string> teams;
  std::optional<Pairing> pairing;

  /// As ruled. Without one, or void, the game counts for nobody.
  std::optional<Result> result;
  SharedResult both = SharedResult::No;
  bool by_default = false;
  bool has_lost_record = false;  ///< The director says that it was played.
  bool is_dropped = false;       ///< It is no part of the event: a copy, or a stray record.

  Ruling ruling;
  std::vector<Review> reviews;

  // These are large, and most games have none.
  std::shared_ptr<const ScoreVerdict> count;      ///< What the board says, if it was counted.
  std::shared_ptr<const go::Board> board;         ///< The last position, if it may be shown.
  std::shared_ptr<const go::Board> before_fault;  ///< The position before an illegal move.
  std::optional<go::Point> fault;

  bool is_settled() const { return ruling.kind >= Ruling::Kind::Dropped; }
  bool has_record() const { return !record.file.empty(); }
  bool is_bye() const { return !has_record() && players.white.empty(); }

  /// Whether both players came to the board.
  bool is_played() const {
    const bool is_no_show = result && result->kind == Result::Kind::Forfeit && moves < 2;
    return (has_record() || pairing || has_lost_record) && !is_bye() && !by_default && !is_no_show;
  }
  bool has_both_players() const {
    return !players.black.empty() && !players.white.empty() && players.black != players.white;
  }
  bool counts() const { return !is_dropped && (is_bye() || has_both_players()); }
  bool is_decided() const { return counts() && result && result->kind != Result::Kind::Void; }
  bool needs_human() const { return !std::ranges::all_of(reviews, &Review::is_repeat); }
  int rated_handicap() const { return played_handicap.value_or(handicap); }
  bool is_rated() const { return is_decided() && is_played() && both == SharedResult::No; }

  /// 2 for a win, 1 for a draw.
  int half_points(go::Color color) const;

  /// Both names, in an order that does not depend on the colours.
  std::pair<std::string, std::string> pair() const { return std::minmax(players.black, players.white); }

  /// Leaves the game out for a reason that needs no human.
  void exclude(Ruling why);
};

struct Remark {
  enum class Kind : std::uint8_t {
    NotListed,
    NoGame,
    SimilarNames,
    NotPaired,
    OtherRank,
    NoTeam,
    SamePlayer,  ///< By the decision at `origin`, as is the next.
    Complete,    ///< `name` is a round, or empty.
    RoundsByDates,
    OtherKomi,  ///< Than the pairing file's, in most records, as are the next.
    OtherDates,
    OtherSize
  };

  Kind kind{};
  std::string name{};
  std::string other_name{};
  std::string origin{};
};

/// Why a table is not final, where no one game is the cause.
struct Gap {
  enum class Kind : std::uint8_t {
    EmptyRounds,   ///< `count` of them, from `round` on.
    IdlePlayers,   ///< In `round`. Without one, they have fewer games than others, or in a knockout none.
    MissingGames,  ///< Of a round robin. Here and in the next two, `names` go in pairs.
    ExtraGames,
    ShortMatches,
    UnpairedRounds,  ///< `round` is the last that has games, and `count` are planned.
    NoWinner,        ///< Of a knockout.
    NoSecondFinal,   ///< Of a double elimination, whose last two players have each lost once.
    NoLaterGame,     ///< For players who won a tie.
    PairingFile,     ///< `names` has the reader's words, as in the next.
    UnknownRanking,
    IdleRuling  ///< `names` has why it has no effect.
  };

  static constexpr std::size_t kMostNames = 8;

  Kind kind{};
  int round = 0;
  std::size_t count = 0;
  std::vector<std::string> names{};  ///< The first few.

  /// Counts a player or a pair.
  void add(std::initializer_list<std::string_view> players) {
    if (count++ < kMostNames) names.insert(names.end(), players.begin(), players.end());
  }
};

/// What keeps a tournament from being worked out.
struct TournamentError : std::exception {
  enum class Kind : std::uint8_t {
    MissingRoundNumbers,
    MissingRank,  ///< Of `subject`, under McMahon.
    NoTeams,
    NoStartingOrder,
    UnknownPlayer,  ///< A decision names `subject`, and `hint` is a similar name, or empty. The rest are
                    ///< about decisions too.
    NoGameNamed,
    AmbiguousFile,  ///< `count` records are called `subject`.
    OtherRecord,    ///< None that is called `subject` has the checksum.
    SettledTwice,
    AmbiguousRound,
    AmbiguousGame,
    NoSuchBoard,
    IncompleteRecord,
    NoResultToAccept,
    MissingRound,
    ByeForTwo,
    HasResult,  ///< A game is to be added on a board that has one.
    NoSuchSpelling,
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
  TournamentSystem system = TournamentSystem::Swiss;
  bool is_paired = false;          ///< By a pairing file, which the facts are from.
  bool has_stated_rounds = false;  ///< By its records, or their files and folders.
  EventFacts facts;
  Roster roster;
  std::vector<EventGame> games;
  int rounds = 0;                  ///< A league has none.
  std::size_t repeated_games = 0;  ///< Counted, though they have the moves of an earlier one.
  std::vector<Remark> remarks;
  std::vector<Gap> gaps;
  std::vector<TournamentError> rejected;  ///< For the decisions that are unclear or fit nothing.

  /// The games that need a human.
  std::size_t open_reviews() const;
  bool is_provisional() const { return open_reviews() > 0 || !gaps.empty() || !rejected.empty(); }

  /// Whether two players may meet several times in one round.
  bool has_series() const {
    return system == TournamentSystem::League || system == TournamentSystem::Knockout;
  }
};

/// The komi of an even game: the pairing file's, or else the commonest of those that are a point or more.
std::optional<go::Amount> even_komi(const Event& event);

/// The value that most of the records have, of those that are not empty.
template <typename Get>
std::string commonest(const Event& event, Get get) {
  std::map<std::string, int> counts;
  std::string best;
  for (const EventGame& game : event.games) {
    const std::string value = game.has_record() && game.counts() ? get(game) : "";
    if (!value.empty() && ++counts[value] > counts[best]) best = value;
  }
  return best;
}

}  // namespace sgfkit::sgf
