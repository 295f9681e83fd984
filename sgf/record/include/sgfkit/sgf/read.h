// Reads game records: SGF in any encoding and dialect, GIB, NGF and UGF.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sgfkit/go/game.h"
#include "sgfkit/go/score.h"
#include "sgfkit/sgf/diagnostic.h"
#include "sgfkit/sgf/document.h"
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

  go::PerColor<std::optional<Rank>> ranks{};
  go::Terms terms{};  ///< For counting `game`. A missing komi is 0.

  /// What SGF calls root and game-info properties, by name, with dialects translated: "EV" is the event.
  /// Comments, stones and unknown properties are in the document.
  std::map<std::string, std::string> properties{};

  /// The whole tree as SGF in UTF-8, if it was asked for and there is one. Where the file had another
  /// encoding, CA now says UTF-8. Copies of the record share it.
  std::shared_ptr<Document> document{};
};

struct ReaderOptions {
  std::optional<go::RuleSet> rules{};  ///< Whatever the record says.
  std::optional<go::Amount> komi{};
  std::string encoding{};  ///< A name that iconv has, for text that is not plainly UTF-8; empty to detect it.
  bool document = false;   ///< Whether to fill in GameRecord::document.
  std::size_t max_nodes = 1'000'000;  ///< In one game.
  int threads = 0;                    ///< For read_files(); 0 for one on each core.
};

/// The games in the bytes of one file. Bad input gives diagnostics, never an exception. This and the next
/// throw std::invalid_argument for options that make no sense.
std::vector<GameRecord> read_text(std::string_view bytes, const ReaderOptions& options = {});

/// Reads files, folders and archives on all cores, and hands over their games one at a time and in order,
/// though not always on the calling thread. Returns the inputs that do not exist. This needs the target
/// sgfkit::sgf, where all else is in sgfkit::reader too.
std::vector<std::string> read_files(const std::vector<std::string>& inputs,
                                    const std::function<void(const GameRecord&)>& take);

/// The same with options. Throws std::invalid_argument for options that make no sense.
std::vector<std::string> read_files(const std::vector<std::string>& inputs, const ReaderOptions& options,
                                    const std::function<void(const GameRecord&)>& take);

}  // namespace sgfkit::sgf
