// Makes one record out of the copies of a game.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// A record as clean UTF-8 SGF, in which no value depends on a server's dialect. Empty if some of it is lost.
std::string text_to_merge(const Frame& frame, const ReadOptions& reading);

/// A value of a copy that had to give way to another.
struct MergeConflict {
  std::string property;
  int move =
      0;  ///< In the main line of the merged record, or after which a variation begins. 0 in the header.
  std::string kept;
  std::string other;
};

/// What one copy has brought.
struct Contribution {
  enum class Obstacle : std::uint8_t {
    None,
    Damaged,     ///< It or the first record cannot be read whole.
    TooLong,     ///< For comparing.
    OtherGame,   ///< It shares too few moves with the first.
    OtherSetup,  ///< Stones are set up in the middle of the game, and the two records differ.
    Misread,     ///< With the headers of all, the record would be read otherwise or have new errors.
  };

  Obstacle obstacle = Obstacle::None;  ///< With one, nothing is taken from it.
  std::vector<std::string> headers{};
  int moves = 0;  ///< At the end of the main line.
  int comments = 0;
  int marks = 0;  ///< And any other values of nodes.
  int variations = 0;
  bool has_turned_comments = false;  ///< Any points or colours that they name are those of the copy.
  std::vector<MergeConflict> conflicts{};
};

struct MergedRecord {
  std::string text;                         ///< Empty if the first record has it all already.
  std::vector<Contribution> contributions;  ///< Of each copy, in the order in which they were added.
};

/// The first record keeps its moves and its values, and gets all that the others have and it lacks. Texts are
/// as text_to_merge() gives them.
class Merger {
 public:
  Merger(std::string first, const Limits& limits);
  ~Merger();

  void add(const std::string& copy);
  MergedRecord finish() &&;

 private:
  struct ReadText;
  struct State;

  Limits limits_;
  std::unique_ptr<State> state_;  // null if the first record cannot take anything
  Contribution::Obstacle obstacle_{};
  std::vector<Contribution> contributions_;
};

}  // namespace sgfkit::sgf
