#include "sgfkit/go/score.h"

#include <algorithm>

#include "libgo/counting/groups.h"
#include "libgo/counting/play.h"
#include "libgo/require.h"

namespace sgfkit::go {
namespace {

void count_board(const Survey& survey, const Rules& rules, Score& score) {
  const Groups groups(survey);
  const bool by_area = rules.counting == Counting::Area;
  for (const Cell cell : survey.grid.cells()) {
    const Point point = survey.grid.point(cell);
    const Color owner = survey.owner[cell];
    const bool in_seki = groups.in_seki[cell];
    if (survey.living[cell] != Color::None) {
      score.tally[owner].stones += by_area ? 1 : 0;
      if (in_seki) score.seki.push_back(point);
      continue;
    }
    if (survey.stones[cell] != Color::None) {
      score.dead.push_back(point);
      score.tally[opponent(survey.stones[cell])].dead += by_area ? 0 : 1;
    }
    if (owner == Color::None) {
      score.neutral.push_back(point);
    } else if ((rules.seki_points || !in_seki) && (rules.false_eye_points || !groups.must_fill[cell])) {
      score.tally[owner].territory.push_back(point);
    }
  }
  std::ranges::sort(score.dead);
  for (const Color player : kPlayers) {
    score.tally[player].group_tax = rules.group_tax ? 2 * groups.independent[player] : 0;
  }
}

void count_passes(const Game& game, Score& score) {
  const bool costs_a_stone = game.rules().pass_stones && game.rules().counting == Counting::Territory;
  bool button_left = game.rules().button;
  Color last_mover = Color::None;
  for (std::size_t step = 0; step < game.steps(); ++step) {
    const Move move = game.move(step);
    if (move.color == Color::None) continue;
    last_mover = move.color;
    if (!move.is_pass()) continue;
    if (costs_a_stone) ++score.tally[opponent(move.color)].pass_stones;
    if (button_left) score.tally[move.color].button = Amount::from_hundredths(50);
    button_left = false;
  }
  if (costs_a_stone && last_mover == Color::Black) ++score.tally.black.pass_stones;
}

int compensation(const Rules& rules, const Terms& terms) {
  if (terms.compensation) return *terms.compensation;
  const int handicap = terms.handicap;
  if (rules.counting != Counting::Area || rules.compensation == Compensation::None || handicap < 2) return 0;
  return rules.compensation == Compensation::N ? handicap : handicap - 1;
}

}  // namespace

Amount Tally::total() const {
  const int whole = stones + captures + dead + pass_stones + compensation + cleanup - group_tax;
  return Amount(std::ssize(territory) + whole) + button + komi;
}

Color Score::winner() const { return winner_at(margin(), tie_winner); }

std::string Score::result() const {
  if (winner() == Color::None) return "0";
  return (winner() == Color::Black ? "B+" : "W+") + margin().abs().to_string();
}

void count_play(const Game& game, const Terms& terms, Score& score) {
  const Rules& rules = game.rules();
  count_passes(game, score);
  if (rules.counting == Counting::Territory) {
    for (const Color player : kPlayers)
      score.tally[player].captures = game.captures()[player] + terms.prisoners[player];
    for (std::size_t step = rules.cleanup ? find_phases(game).last_begins : game.steps(); step < game.steps();
         ++step) {
      const Move move = game.move(step);
      if (game.board().size().contains(move.point)) ++score.tally[move.color].cleanup;
    }
  }
  score.tally.white.komi = terms.komi;
  score.tally.white.compensation = compensation(rules, terms);
  score.tie_winner = rules.black_wins_ties ? Color::Black : Color::None;
}

Score count(const Game& game, std::span<const Point> dead, const Terms& terms) {
  const Rules& rules = game.rules();
  require(terms.handicap >= 0, "a handicap is not negative");
  const Grid grid(game.board().size());
  if (rules.all_alive) dead = {};

  Score score;
  count_board(Survey(grid, grid.stones(game.board()), whole_chains(grid, game.board(), dead)), rules, score);
  count_play(game, terms, score);
  return score;
}

}  // namespace sgfkit::go
