// What a referee has changed about one game, and the game as it then is.
#pragma once

#include <nlohmann/json.hpp>

#include "sgf/analysis/editing/editor.h"
#include "tools/web/desk/loaded_games.h"

namespace sgfkit::web {

using Json = nlohmann::json;

/// Its JSON is the page's type of the same name. Points are as SGF writes them.
struct GameEdits {
  GameEdits() = default;
  explicit GameEdits(const Json& json);
  Json json() const;

  std::vector<std::vector<MoveRequest>> corrections;  ///< Each applies to the game that the last one left.
  std::string komi;
  std::string rules;
  std::vector<CountRuling> rulings;
  bool estimates = false;  ///< The game is to be counted though it ended without a count.
};

Json moves_json(std::span<const MoveRequest> moves);

class EditedGame {
 public:
  /// Throws Refusal or UsageError.
  EditedGame(const LoadedGames& loaded, std::size_t game, GameEdits edits);

  const Record& record() const { return record_; }
  const ScoreVerdict& verdict() const { return verdict_; }
  const GameEdits& edits() const { return edits_; }

  /// Whether it counts to a result such as "B+2.5".
  bool gives(std::string_view result) const;

  /// Turns a group dead or alive, drops an added move or puts it back, or adds one on an empty point. Throws
  /// Refusal.
  void toggle(go::Point point);

  /// The changes in words, for a sheet and for the note of a ruling.
  std::vector<std::string> describe() const;

  /// To stand in place of the game's frame: with the corrections and terms, and with the count if it is
  /// accepted or has been changed. Throws Refusal.
  std::string file_bytes(bool is_accepted);

 private:
  std::string apply(const EditOptions& options);
  void recount();
  bool add_move(go::Move move);
  bool turn_own_move(go::Point point);
  bool is_dead(go::Point stone) const;

  GameEdits edits_;
  OwnedFrame frame_;
  ReadOptions reading_;
  Record record_;
  ScoreVerdict verdict_;
  std::string edited_bytes_;
};

}  // namespace sgfkit::web
