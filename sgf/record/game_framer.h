// Finds where each game of a file begins, whichever format the file has.
#pragma once

#include <variant>

#include "sgf/import/json_framer.h"
#include "sgf/syntax/framer.h"

namespace sgfkit::sgf {

/// Its functions are those of syntax::Framer. A copy that has not been used frames each next game.
class GameFramer {
 public:
  GameFramer(std::string_view file_name, std::string_view head);

  std::optional<std::size_t> find_next_game(std::string_view text, bool complete);
  std::size_t forget(std::string_view text);

  bool is_json() const { return std::holds_alternative<foreign::JsonFramer>(framer_); }

 private:
  std::variant<std::monostate, syntax::Framer, foreign::JsonFramer> framer_;  // none for a single game
};

}  // namespace sgfkit::sgf
