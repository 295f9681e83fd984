// From a record to its count.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sgf/record/record.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::sgf {

enum class DeadSource : std::uint8_t { Auto, Marks, None, Given };

/// A referee's word on one point. It overrules the count, whatever the dead stones come from.
struct CountRuling {
  enum class Kind : std::uint8_t {
    Dead,  ///< The group of the stone there.
    Alive,
    LeaveOut,  ///< The move that the count would add there is not played.
    Add,       ///< A move is played there before all others.
  };

  Kind kind{};
  std::string point;  ///< "pd" or "Q16", or "B:Q16" to add a move. It is read when the board is known.

  bool operator==(const CountRuling&) const = default;
};

struct ScoreOptions {
  std::optional<DeadSource> dead{};  ///< Empty for the record's marks if it has any, and else Auto.
  std::vector<std::string> given{};  ///< A stone of each dead chain.
  bool all = false;                  ///< Also estimate games that ended without a count.
  std::vector<CountRuling> rulings{};
  std::optional<go::PerColor<int>> prisoners{};  ///< All that each player took, whatever the record says.
  int effort = 1;
};

struct Scoring {
  enum class Status : std::uint8_t { Counted, Unfinished, Skipped, Error };

  /// Why there is no count, or why it is not sure whatever the board says.
  enum class Reason : std::uint8_t {
    None,
    Unreadable,     ///< `subject` is the diagnostic's message.
    NoStone,        ///< `subject` is the given point.
    NoStoneToRule,  ///< Likewise.
    RuledBothWays,  ///< Likewise.
    NotAdded,       ///< Likewise.
    CannotAdd,      ///< Likewise.
    AddedIsDead,    ///< Likewise.
    BadPrisoners,   ///< `subject` is the value of XP.
    BadCount,       ///< `subject` is the entry of XF that is not understood, or cannot be played.
    NoMarks,
    Resigned,
    LostOnTime,
    Forfeited,
    Void,
    EndedEarly,
    AgreedDraw,
    MissingKomi,
    IllegalMoves,
    ImplausibleKomi,
    UnknownRules,
    ContradictoryTerms,
    UnknownResult,
    CutOff,
    NoLiberty,
    FoxVariant,
  };

  Status status = Status::Error;
  Reason reason = Reason::None;
  std::string subject{};
  DeadSource dead_from = DeadSource::Auto;
  go::Ending ending{};  ///< Empty without a count.
  go::Terms terms{};    ///< The record's, with the prisoners.

  /// Whether the count bears out the recorded result. Empty where they cannot be compared.
  std::optional<bool> agrees{};

  /// How likely the count finds the recorded result; 0 below one chance in a thousand. Set with `agrees`.
  double odds_of_record = 0;

  bool is_overruled = false;  ///< A person has decided some of the count, now or when it was written.

  /// The game was not decided by a count like this one, which so says nothing of the recorded result.
  bool is_beside_result = false;

  /// The result is a count, and the record ends before the game can have been counted. They are not compared.
  bool stops_early = false;

  bool has_other_winner = false;  ///< The record names another winner, whom the count all but rules out.

  bool has_count() const { return status == Status::Counted || status == Status::Unfinished; }
  bool is_sure_of_winner() const;

  /// Counts like this one miss by as much as it differs from the recorded result, now and then.
  bool may_have_missed_record() const;

  /// On the winner, or the count is sure and the recorded result is not one that it might have missed.
  bool surely_disagrees() const;
};

/// Every front end counts and overrules through this. The margin never depends on the recorded result.
Scoring score(const Record& record, const ScoreOptions& options = {});

}  // namespace sgfkit::sgf
