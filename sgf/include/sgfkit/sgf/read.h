// Reads game records: SGF in any encoding and dialect, GIB, NGF and UGF.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sgfkit/go/game.h"
#include "sgfkit/sgf/diagnostic.h"
#include "sgfkit/sgf/info.h"

namespace sgfkit::sgf {

struct GameRecord {
  std::string file;
  std::size_t number = 0;  ///< From 1 within its file; 0 stands for a file without a game.
  std::vector<Diagnostic> diagnostics;

  /// Whether this is a Go game that was replayed. If not, the diagnostics say why, and all below is empty.
  bool playable = false;
  Info info;
  go::PerColor<std::string> players;  ///< UTF-8.
  go::Game game;                      ///< The main line, illegal moves included.
  int moves = 0;
  go::Color to_move = go::Color::Black;
};

/// The games in the bytes of one file. Bad input gives diagnostics, never an exception.
std::vector<GameRecord> read_text(std::string_view bytes);

/// Reads files, folders and archives on all cores, and hands over their games one at a time and in order,
/// though not always on the calling thread. Returns the inputs that do not exist.
std::vector<std::string> read_files(const std::vector<std::string>& inputs,
                                    const std::function<void(const GameRecord&)>& take);

}  // namespace sgfkit::sgf
