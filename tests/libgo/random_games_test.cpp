// Random games, held against two referees that share no code with the library.
#include <map>
#include <set>
#include <sstream>

#include "libgo/random.h"
#include "tests/support/diagrams.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using go::Color;
using go::Point;
using go::Verdict;
using Stones = std::map<Point, Color>;

/// The rules as they are written, with no thought for speed.
class NaiveGame {
 public:
  NaiveGame(go::Size size, const go::Rules& rules) : size_(size), rules_(rules) {}

  const Stones& stones() const { return history_.back().first; }
  void rewind(std::size_t steps) { history_.resize(steps + 1); }

  Verdict play(go::Move move) {
    Stones next = stones();
    Verdict verdict = Verdict::Legal;
    if (!move.is_pass()) {
      if (!next.emplace(move.point, move.color).second) return Verdict::Occupied;
      for (const Point neighbour : around(move.point)) {
        if (next.contains(neighbour) && next[neighbour] != move.color) lift_if_dead(next, neighbour);
      }
      const std::size_t lost = lift_if_dead(next, move.point);
      verdict = lost > 0 && !rules_.suicide ? Verdict::Suicide : repetition(next, move.color);
      if (lost == 1 && verdict != Verdict::Suicide) {
        const bool is_new = std::ranges::count(history_, std::pair(next, move.color)) == 0;
        verdict =
            is_new && rules_.repetition == go::Repetition::Situational ? Verdict::Legal : Verdict::Suicide;
      }
    }
    if (is_legal(verdict)) history_.emplace_back(next, move.color);
    return verdict;
  }

 private:
  std::vector<Point> around(Point p) const {
    std::vector<Point> points{{p.x + 1, p.y}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x, p.y - 1}};
    std::erase_if(points, [&](Point each) { return !size_.contains(each); });
    return points;
  }

  std::size_t lift_if_dead(Stones& stones, Point start) const {
    std::set<Point> chain{start};
    for (std::vector<Point> todo{start}; !todo.empty();) {
      const Point point = todo.back();
      todo.pop_back();
      for (const Point next : around(point)) {
        if (!stones.contains(next)) return 0;
        if (stones[next] == stones[start] && chain.insert(next).second) todo.push_back(next);
      }
    }
    for (const Point point : chain) stones.erase(point);
    return chain.size();
  }

  Verdict repetition(const Stones& next, Color mover) const {
    if (history_.size() >= 2 && history_[history_.size() - 2].first == next) return Verdict::Ko;
    Verdict verdict = Verdict::Legal;
    for (const auto& [earlier, by] : history_) {
      if (earlier != next) continue;
      if (rules_.repetition == go::Repetition::Positional) return Verdict::Superko;
      if (rules_.repetition == go::Repetition::Situational && by == mover) return Verdict::Superko;
      verdict = Verdict::Cycle;
    }
    return verdict;
  }

  go::Size size_;
  go::Rules rules_;
  std::vector<std::pair<Stones, Color>> history_{{{}, Color::White}};  // each position, and who made it
};

Stones stones_of(const go::Board& board) {
  Stones stones;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) {
      if (board.at({x, y}) != Color::None) stones[{x, y}] = board.at({x, y});
    }
  }
  return stones;
}

go::Move random_move(go::Random& random, const go::Game& game) {
  const Color color = game.steps() % 2 == 0 ? Color::Black : Color::White;
  const auto below = [&](int count) {
    return static_cast<int>(random.below(static_cast<std::size_t>(count)));
  };
  if (below(20) == 0) return {color, go::kPass};
  return {color, {below(game.board().size().width), below(game.board().size().height)}};
}

TEST(RandomGames, AgreeWithANaiveBoard) {
  go::Random random(1);
  std::set<Verdict> seen;
  for (const go::Size size :
       {go::Size{1, 1}, {2, 1}, {2, 2}, {3, 2}, {3, 3}, {1, 7}, {4, 5}, {7, 7}, {52, 2}, {13, 9}}) {
    for (const char* preset : {"japanese", "chinese", "nz"}) {
      const go::Rules rules = go::parse_rules(preset).value().rules;
      go::Game game(size, rules);
      NaiveGame naive(size, rules);
      for (int turn = 0; turn < 1200; ++turn) {
        const go::Move move = random_move(random, game);
        const Verdict verdict = game.play(move);
        ASSERT_EQ(verdict, naive.play(move))
            << size.width << 'x' << size.height << ' ' << preset << ' ' << turn;
        seen.insert(verdict);
        if (random.below(100) == 0) {
          game.rewind(game.steps() - random.below(std::min<std::size_t>(game.steps(), 20)));
          naive.rewind(game.steps());
        }
        ASSERT_EQ(stones_of(game.board()), naive.stones());
      }
    }
  }
  EXPECT_EQ(seen.size(), 6);  // all but OffBoard
}

/// Moves that could come next. In half the runs all are legal; the others may hold suicides and repetitions.
std::vector<go::Move> random_run(go::Random& random, go::Game game) {
  std::vector<go::Move> run;
  const bool careful = random.below(2) == 0;
  const bool in_turn = random.below(3) > 0;
  for (std::size_t tries = random.below(1U << random.below(12)) + 1; tries > 0; --tries) {
    go::Move move = random_move(random, game);
    if (in_turn && !run.empty()) move.color = opponent(run.back().color);

    if (move.is_pass()) continue;
    const Verdict verdict = game.play(move);
    if (verdict == Verdict::Legal || (!careful && verdict != Verdict::Occupied)) run.push_back(move);
  }
  return run;
}

TEST(RandomGames, PlayTheSameInRunsAsOneByOne) {
  go::Random random(3);
  const auto parts = [](const go::Change& change) {
    return std::tuple(change.point, change.before, change.after);
  };
  for (const go::Size size :
       {go::Size{1, 1}, {2, 2}, {3, 3}, {5, 4}, {7, 7}, {9, 9}, {19, 19}, {52, 3}, {2, 52}, {52, 52}}) {
    for (const char* preset : {"japanese", "chinese", "nz"}) {
      go::Game singly(size, go::parse_rules(preset).value().rules);
      go::Game in_runs = singly;
      for (int round = 0; round < 60; ++round) {
        const std::vector<go::Move> run = random_run(random, singly);
        const std::size_t first = singly.steps();
        std::size_t legal = 0;
        while (legal < run.size() && singly.force(run[legal]) == Verdict::Legal) ++legal;
        singly.rewind(first + legal);
        ASSERT_EQ(in_runs.play_stones(run), legal);
        ASSERT_EQ(in_runs.board().hash(), singly.board().hash());
        ASSERT_EQ(in_runs.captures(), singly.captures());
        for (std::size_t step = first; step < singly.steps(); ++step) {
          ASSERT_EQ(in_runs.move(step), singly.move(step));
          ASSERT_TRUE(std::ranges::equal(in_runs.changes(step), singly.changes(step), {}, parts, parts));
        }
        ASSERT_EQ(stones_of(in_runs.board()), stones_of(singly.board()));
        if (singly.steps() > 600 && random.below(2) == 0) in_runs = singly = go::Game(size, singly.rules());

        if (random.below(6) > 0) continue;
        singly.rewind(random.below(singly.steps() + 1));
        in_runs.rewind(singly.steps());
        ASSERT_EQ(stones_of(in_runs.board()), stones_of(singly.board()));
      }
    }
  }
}

#ifndef _WIN32  // it needs a shell
using GnuGo = Sandbox;

TEST_F(GnuGo, AgreesOnWhatIsLegal) {
  go::Random random(2);
  std::string script;
  std::string expected;
  for (const int lines : {3, 4, 5, 7, 9, 19}) {
    go::Game game({lines, lines});
    script += "boardsize " + std::to_string(lines) + "\nclear_board\n";
    // GNU Go keeps only so many moves, hence the bound.
    for (int turn = 0; turn < 3000 && game.steps() < 480; ++turn) {
      const go::Move move = random_move(random, game);
      const std::string words =
          std::string(name(move.color)) + ' ' + name(move.point, game.board().size()) + '\n';
      const bool legal = is_legal(game.play(move));
      script += "is_legal " + words + (legal ? "play " + words : "");
      expected += legal ? '1' : '0';
    }
    script += "captures black\ncaptures white\n";
    expected += std::to_string(game.captures().black) + std::to_string(game.captures().white);
  }
  write("script.gtp", script);
  EXPECT_EQ(run("$GNUGO --mode gtp < script.gtp | tr -d '= \\n'").out, expected);
}
#endif

}  // namespace
}  // namespace sgfkit::testing
