// The pattern that `find` looks for, from any of its three sources.
#pragma once

#include <map>
#include <mutex>

#include "libgo/pattern.h"
#include "tools/cli/command.h"

namespace sgfkit::tools {

class Query {
 public:
  std::vector<Option> options();

  /// `size` is the board of --sequence and --diagram. Throws UsageError or InputError.
  void prepare(go::Size size);

  /// The files that prepare() reads; a name is empty where there is none.
  std::vector<std::string> files() const { return {position_, diagram_}; }

  /// From any thread.
  std::optional<go::Match> find(const go::Game& game);

  /// The pattern's stones on a whole board, and where a point of the pattern lies on that.
  const go::Board& board() const { return board_; }
  go::Point on_board(go::Point point) const { return {point.x + origin_.x, point.y + origin_.y}; }

 private:
  void cut_from_board();
  void read_diagram(go::Size size);

  std::string position_;
  std::string sequence_;
  std::string diagram_;
  std::string region_;
  bool slides_ = false;
  bool swaps_ = false;

  go::Pattern pattern_;
  go::Board board_;
  go::Point origin_;
  std::mutex mutex_;
  std::map<std::pair<int, int>, go::Matcher> matchers_;  // by board size
};

}  // namespace sgfkit::tools
