// Parsing, replay and scoring, on the 19x19 sample.
#include <benchmark/benchmark.h>

#include "sgf/collection/stream.h"
#include "sgf/syntax/framer.h"
#include "sgfkit/go/ending.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

const std::string& sample_text() {
  static const std::string kText = sgf::read_file(SGFKIT_ROOT "/samples/games/19x19.sgf", std::string::npos);
  return kText;
}

const sgf::Record& sample() {
  static const Records kRecords(sample_text());
  return kRecords[0];
}

template <typename Work>
void time_moves(benchmark::State& state, Work work) {
  for ([[maybe_unused]] const auto round : state) work();
  state.SetItemsProcessed(state.iterations() * sample().moves);
}

void frame(benchmark::State& state) {
  time_moves(state, [] { benchmark::DoNotOptimize(syntax::Framer().find_next_game(sample_text(), true)); });
}

void parse(benchmark::State& state) {
  syntax::Tree tree;
  time_moves(state, [&] { syntax::parse(sample_text(), {}, tree); });
}

// One game over and over flatters the branch predictor; docs/performance.md has the figures for real
// collections.
void replay(benchmark::State& state) {
  const go::Game& played = sample().game;
  std::vector<go::Move> moves;
  for (std::size_t step = 0; step < played.steps(); ++step) moves.push_back(played.move(step));
  go::Game game;
  time_moves(state, [&] {
    game.reset(played.board().size(), played.rules());
    game.play_stones(moves);
  });
}

void read_all(benchmark::State& state) {
  sgf::Record record;
  time_moves(state,
             [&] { sgf::read({.source = sample().frame.source, .bytes = sample_text()}, {}, record); });
}

void count(benchmark::State& state) {
  const std::vector<go::Point> dead = go::judge_ending(sample().game, sample().to_move, {}).dead;
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(go::count(sample().game, dead, {}));
}

/// The argument is how many moves to take off the end, which then have to be found again.
void score(benchmark::State& state) {
  go::Game game = sample().game;
  game.rewind(game.steps() - static_cast<std::size_t>(state.range(0)));
  const go::Color turn = opponent(game.move(game.steps() - 1).color);
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(go::judge_ending(game, turn, {}));
}

BENCHMARK(frame);
BENCHMARK(parse);
BENCHMARK(replay);
BENCHMARK(read_all);
BENCHMARK(count)->Unit(benchmark::kMicrosecond);
BENCHMARK(score)->Arg(0)->Arg(14)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sgfkit::testing
