#pragma once

#include <string_view>
#include <unordered_map>

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// The most rounds that a number in a record or a file may name.
inline constexpr int kMostRounds = 999;

enum class RoundSource : std::uint8_t { Property, Folders, Dates };

/// The rounds in which a player has a game.
class Schedule {
 public:
  void book(int round) { next_.try_emplace(round, round + 1); }
  std::size_t size() const { return next_.size(); }
  int first_free(int round);

 private:
  std::unordered_map<int, int> next_;  // from a round that is taken towards the next free one
};

int first_free_for_both(Schedule& one, Schedule& other, int round);

/// Gives each game a round: from a source, or without one from the first that works. Returns that source.
/// Where only some records state theirs, the others are up for review unless one round alone fits. Throws
/// TournamentError if the source that is asked for does not work.
RoundSource assign_rounds(std::vector<EventGame>& all, std::optional<RoundSource> source);

/// What the record says in RO, GN or EV, else the name of its file, else that of its folder; or 0.
int stated_round(const EventGame& game);

/// The number that a text calls a round, as in "Board 2, round 3", "r3b2" or "第三轮"; or 0.
int named_round(std::string_view text);

/// The 5 of "Round 3 of 5" or "Final, best of 5"; or 0.
int stated_total(std::string_view text);

/// named_round(), or else the first number; 0 unless there is one.
int round_number(std::string_view text);

}  // namespace sgfkit::sgf
