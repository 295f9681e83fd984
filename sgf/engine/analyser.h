// Asks KataGo's analysis engine about every position of a game, and keeps the answers in a journal.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "sgf/engine/analysis_lines.h"
#include "sgf/engine/process.h"
#include "sgf/platform/files.h"

namespace sgfkit::sgf {

struct AnalyserOptions {
  std::string command{};  ///< For the shell. Without one, only the journal is asked.
  int visits = 0;         ///< 0 leaves them to the engine's own settings.
  int seconds = 300;      ///< For each position, and for starting.
  std::string journal{};  ///< A path, or empty.
  EngineProcess::Warn warn = [](std::string_view /*line*/) {};
};

class Analyser {
 public:
  /// Throws InputError or WriteError.
  explicit Analyser(AnalyserOptions options);

  /// For a playable record, up to its first illegal move or later setup. Empty if there is no engine and the
  /// journal lacks the game. From any thread. Throws EngineError if the game has no komi or the engine fails
  /// on it, InputError if it has never answered, and WriteError.
  Evaluations evaluate(const Record& record);

  std::size_t remembered() const { return remembered_; }

 private:
  void read_journal();
  Evaluations look_up_or_ask(const std::string& query, std::size_t moves);
  Evaluations ask(const std::string& query, std::size_t positions);

  AnalyserOptions options_;
  std::string engine_name_;
  std::mutex mutex_;
  std::unique_ptr<EngineProcess> engine_;
  std::string received_;
  std::size_t queries_ = 0;
  bool has_answered_ = false;
  std::map<std::string, Evaluations> known_;  // by game, as the journal was found
  std::size_t remembered_ = 0;
  platform::File journal_;
  bool is_line_open_ = false;  // at its end
};

}  // namespace sgfkit::sgf
