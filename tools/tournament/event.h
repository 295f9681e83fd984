// A tournament: who took part, and how each game was ruled.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sgfkit/sgf/info.h"
#include "tools/output/diagram.h"
#include "tools/output/messages.h"
#include "tools/scoring/sheet.h"

namespace sgfkit::tools {

struct Player {
  std::optional<sgf::Rank> rank;
  std::optional<go::Amount> start;  ///< A McMahon score that the director set.
  std::string club;
  std::string country;
  std::string id;
};

using Roster = std::map<std::string, Player>;

struct Bout {
  GameName record;                    ///< Without a file for a bye or an unplayed game.
  go::PerColor<std::string> players;  ///< A bye has only Black.
  go::PerColor<std::optional<sgf::Rank>> ranks;
  sgf::Info info;
  std::string event;
  std::string place;
  std::string round_text;
  int round = 0;

  /// As ruled. Without one, or void, the game counts for nobody.
  std::optional<sgf::Result> result;
  bool is_dropped = false;  ///< It is no part of the event: a copy, or a stray record.
  bool is_settled = false;  ///< By the director.

  std::string ruling;                ///< How it was decided, unless simply as recorded.
  std::vector<std::string> reviews;  ///< Why a human must look.

  std::string count;  ///< What the board says.
  std::string added_moves;
  std::vector<SheetLine> sheet;
  std::optional<Diagram> board;  ///< The last position, if it may be shown.
  std::optional<Diagram> fault;  ///< The position before an illegal move.

  bool is_played() const { return !record.file.empty(); }
  bool is_bye() const { return !is_played() && players.white.empty(); }
  bool has_both_players() const {
    return !players.black.empty() && !players.white.empty() && players.black != players.white;
  }
  bool counts() const { return !is_dropped && (is_bye() || has_both_players()); }
  bool is_decided() const { return counts() && result && result->kind != sgf::Result::Kind::Void; }

  /// "Round 2, Ada – Tomas (r2/b1.sgf)". Printable.
  std::string title() const;
};

struct Event {
  Roster roster;
  std::vector<Bout> bouts;
  int rounds = 0;
  std::size_t repeated_games = 0;  ///< Counted, though they have the moves of an earlier one.
  std::vector<std::string> remarks;

  std::size_t open_reviews() const;

  /// The name that most records give it.
  std::string title() const;
};

/// The value that most of the played games have, of those that are not empty.
template <typename Get>
std::string commonest(const Event& event, Get get) {
  std::map<std::string, int> counts;
  std::string best;
  for (const Bout& bout : event.bouts) {
    const std::string value = bout.is_played() && bout.counts() ? get(bout) : "";
    if (!value.empty() && ++counts[value] > counts[best]) best = value;
  }
  return best;
}

}  // namespace sgfkit::tools
