#include "libgo/solver/solver.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace sgfkit::go {
namespace {

constexpr int kLongestLine = 44;
constexpr int kLeakCost = 6;
constexpr int kCertainLead = 100;

// A player with so many more stones inside the other's territory than answers to them has wasted enough.
constexpr int kMostUnanswered = 3;

constexpr int kPassNode = Window::kMostNodes;

Nodes node_bit(int node) { return Nodes{1} << node; }
int count_of(Nodes nodes) { return std::popcount(nodes); }

}  // namespace

class Solver::Search {
 public:
  Search(Solver& owner, const Window& window, const Claim& claim, int nodes)
      : owner_(owner),
        window_(window),
        claim_(claim),
        points_(window.all() & ~window.chains),
        nodes_left_(nodes) {}

  std::optional<bool> run() {
    const int expected =
        claim_.saves != 0 ? 0
                          : sign(claim_.player) * window_.expected_captures + lead_at_end(window_.expected);
    const bool is_met =
        reaches({.stones = window_.stones, .mover = claim_.first, .threats = claim_.ko_threats},
                expected + claim_.gain, 0, kPassNode);
    return nodes_left_ > 0 ? std::optional(is_met) : std::nullopt;
  }

 private:
  struct State {
    PerColor<Nodes> stones;
    Color mover = Color::None;
    PerColor<int> threats;
    Nodes ko = 0;
    bool after_pass = false;
  };

  struct Step {
    int rank = 0;
    int node = kPassNode;
    Nodes taken = 0;
    Nodes ko = 0;
  };

  /// The chains of a position.
  struct Survey {
    PerColor<Nodes> in_atari;        // stones
    PerColor<Nodes> last_liberties;  // of those
    PerColor<Nodes> two_liberties;   // the liberties of chains that have two
    PerColor<Nodes> beside;          // the points beside any stone
  };

  Nodes around(Nodes nodes) const {
    Nodes found = 0;
    for (; nodes != 0; nodes &= nodes - 1)
      found |= window_.neighbours[static_cast<std::size_t>(std::countr_zero(nodes))];
    return found;
  }

  /// The nodes of `within` that can be reached from `start`. `touched` gets all their neighbours.
  Nodes flood(Nodes start, Nodes within, Nodes& touched) const {
    Nodes reached = start;
    for (Nodes fresh = start; fresh != 0; reached |= fresh) {
      touched |= around(fresh);
      fresh = touched & within & ~reached;
    }
    return reached;
  }

  bool is_saved(Nodes stones) const {
    Nodes touched = 0;
    const Nodes joined = flood(stones & claim_.saves, stones, touched);
    return (joined & claim_.saves) == claim_.saves && (joined & window_.chains & ~window_.dead) != 0;
  }

  /// The chains whose capture decides the claim.
  Nodes decisive() const {
    return claim_.saves != 0 ? claim_.saves | claim_.takes
                             : window_.chains & (window_.borders.black | window_.borders.white);
  }

  /// For the claimant, in territory and dead stones.
  int lead_at_end(const PerColor<Nodes>& stones) const {
    if (claim_.saves != 0) return is_saved(stones[claim_.player]) ? kCertainLead : -kCertainLead;
    PerColor<Nodes> living;
    PerColor<Nodes> reach;
    for (const Color color : kPlayers) {
      const Color other = opponent(color);
      const Nodes broken = window_.borders[other] & ~stones[other];
      const Nodes anchors = ~window_.owned[other] | broken | around(broken);
      living[color] = flood(stones[color] & anchors, stones[color], reach[color]);
      if ((living[color] & window_.dead & window_.chains) != 0)
        return color == claim_.player ? kCertainLead : -kCertainLead;
    }
    const Nodes space = window_.all() & ~living.black & ~living.white;
    for (const Color color : kPlayers) {
      Nodes touched = 0;
      reach[color] = flood((reach[color] | window_.entrances[color]) & space, space, touched);
    }
    int lead = 0;
    for (const Color color : kPlayers) {
      const Color other = opponent(color);
      const bool leaks = (window_.entrances[color] & (reach[other] | living[other])) != 0;
      lead += (color == claim_.player ? 1 : -1) *
              (count_of(reach[color] & ~reach[other] & points_) + count_of(stones[other] & space & points_) -
               (leaks ? kLeakCost : 0));
    }
    return lead;
  }

  Survey survey(const State& state, Nodes empty) const {
    Survey found;
    for (const Color color : kPlayers) {
      for (Nodes left = state.stones[color]; left != 0;) {
        Nodes touched = 0;
        const Nodes chain = flood(left & -left, state.stones[color], touched);
        left &= ~chain;
        const Nodes liberties = touched & empty;
        found.beside[color] |= liberties;
        if ((chain & window_.breathes) != 0 || (liberties & window_.chains) != 0) continue;
        if (count_of(liberties) == 2) found.two_liberties[color] |= liberties;
        if (count_of(liberties) > 1) continue;
        found.in_atari[color] |= chain;
        found.last_liberties[color] |= liberties;
      }
    }
    return found;
  }

  // A player plays inside their own territory only near trouble, and inside the other's only a few times.
  Nodes candidates(const State& state, Nodes empty, const Survey& chains) const {
    const Color own = state.mover;
    const Color other = opponent(own);
    const auto new_stones = [&](Color color) {
      return count_of(state.stones[color] & ~window_.stones[color] & window_.owned[other]);
    };
    const Nodes trouble = chains.beside[other] | chains.last_liberties[own] | chains.two_liberties[own];
    Nodes moves = empty & points_ & ~(window_.answers[other] & ~chains.last_liberties[other]) &
                  ~(window_.answers[own] & ~trouble);
    moves |= empty & points_ & chains.last_liberties[own];
    if (new_stones(own) - new_stones(other) >= kMostUnanswered)
      moves &= ~window_.owned[other] | chains.last_liberties[other] | chains.two_liberties[other];
    return state.threats[own] > 0 ? moves : moves & ~state.ko;
  }

  /// False for a suicide.
  bool prepare(const State& state, Nodes empty, const Survey& chains, Step& step) const {
    const Color own = state.mover;
    const Color other = opponent(own);
    const Nodes stone = node_bit(step.node);
    const Nodes next = window_.neighbours[static_cast<std::size_t>(step.node)];
    Nodes touched = 0;
    step.taken = flood(next & chains.in_atari[other], state.stones[other], touched);
    touched = 0;
    const Nodes chain = flood(stone, state.stones[own], touched);
    const Nodes free = touched & (empty | step.taken) & ~stone;
    const int liberties =
        (chain & window_.breathes) != 0 || (free & window_.chains) != 0 ? 4 : count_of(free);
    if (liberties == 0) return false;
    if (chain == stone && liberties == 1 && count_of(step.taken) == 1) step.ko = step.taken;

    const bool saves = (stone & chains.last_liberties[own]) != 0 && liberties > 1;
    const bool is_dame = (stone & (window_.owned.black | window_.owned.white)) == 0;
    step.rank = (step.taken != 0 ? 200 : 0) + (saves ? 300 : 0) + (is_dame ? 100 : 0) +
                (liberties == 1 && step.taken == 0 ? -150 : 0) +
                ((stone & chains.two_liberties[other]) != 0 ? 40 : 0) +
                ((stone & chains.two_liberties[own]) != 0 ? 30 : 0) + 5 * std::min(liberties, 4);
    return true;
  }

  Entry& entry_of(const State& state, std::uint32_t& check) const {
    const auto facts = static_cast<std::uint64_t>(
        std::countr_zero(state.ko) << 7 | state.threats.black << 5 | state.threats.white << 3 |
        static_cast<int>(state.mover) << 1 | (state.after_pass ? 1 : 0));
    std::uint64_t hash = 0;
    for (const Nodes part : {facts, state.stones.black, state.stones.white, Nodes{0}}) {
      hash = (hash ^ part) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 32U;
    }
    check = static_cast<std::uint32_t>(hash >> 32U);
    return owner_.table_[hash & (owner_.table_.size() - 1)];
  }

  /// Whether the claimant gets at least `target` from here on.
  bool reaches(const State& state, int target, int depth, int last) {
    const bool wanted = state.mover == claim_.player;
    if (state.after_pass && state.ko == 0 && (lead_at_end(state.stones) >= target) == wanted) return wanted;
    std::uint32_t check = 0;
    Entry& entry = entry_of(state, check);
    if (entry.check == check && entry.search == owner_.searches_ &&
        (entry.low >= target || entry.high < target))
      return entry.low >= target;
    if (--nodes_left_ <= 0 || depth == kLongestLine ||
        std::ranges::count(std::span(path_).first(static_cast<std::size_t>(depth)), check) > 0)
      return false;
    path_[static_cast<std::size_t>(depth)] = check;

    const bool is_reached = has_good_move(state, target, depth, last) == wanted;
    if (entry.check != check || entry.search != owner_.searches_)
      entry = {check, owner_.searches_, -kCertainLead, kCertainLead};
    (is_reached ? entry.low : entry.high) =
        static_cast<std::int8_t>(std::clamp(is_reached ? target : target - 1, -kCertainLead, kCertainLead));
    return is_reached;
  }

  bool has_good_move(const State& state, int target, int depth, int last) {
    const Color own = state.mover;
    const Nodes empty = window_.all() & ~state.stones.black & ~state.stones.white;
    const Survey chains = survey(state, empty);
    if ((chains.in_atari[opponent(own)] & decisive()) != 0) return true;

    Nodes moves = candidates(state, empty, chains);
    const Nodes endangered = chains.in_atari[own] & decisive();
    if (endangered != 0) moves &= chains.last_liberties[own] | chains.last_liberties[opponent(own)];
    std::array<Step, Window::kMostNodes + 1> steps;
    std::size_t count = 0;
    std::array<int, Window::kMostNodes + 1>& successes = successes_[own][static_cast<std::size_t>(last)];
    for (; moves != 0; moves &= moves - 1) {
      steps[count] = {.node = std::countr_zero(moves)};
      count += prepare(state, empty, chains, steps[count]) ? 1U : 0U;
    }
    if (endangered == 0 && (!state.after_pass || state.ko != 0)) steps[count++] = {.rank = 60};
    for (Step& step : std::span(steps).first(count))
      step.rank += successes[static_cast<std::size_t>(step.node)];

    for (std::span<Step> left = std::span(steps).first(count); !left.empty(); left = left.subspan(1)) {
      std::swap(left.front(), *std::ranges::max_element(left, {}, &Step::rank));
      const Step& step = left.front();
      const bool is_good = reaches(after(state, step),
                                   target - (own == claim_.player ? 1 : -1) * count_of(step.taken & points_),
                                   depth + 1, step.node) == (own == claim_.player);
      if (nodes_left_ <= 0) return false;
      if (!is_good) continue;
      for (const Step& failed : std::span(steps.data(), left.data())) {
        int& odds = successes[static_cast<std::size_t>(failed.node)];
        odds += (-300 - odds) / 8;
      }
      int& odds = successes[static_cast<std::size_t>(step.node)];
      odds += (300 - odds) / 8;
      return true;
    }
    return false;
  }

  // A pass that waits out a ko does not help to end the play.
  State after(State state, const Step& step) const {
    const Color own = std::exchange(state.mover, opponent(state.mover));
    state.after_pass = step.node == kPassNode && state.ko == 0;
    if (step.node != kPassNode) {
      state.threats[own] -= node_bit(step.node) == state.ko ? 1 : 0;
      state.stones[own] |= node_bit(step.node);
      state.stones[state.mover] &= ~step.taken;
    }
    state.ko = step.ko;
    owner_.has_met_ko_ |= step.ko != 0;
    return state;
  }

  Solver& owner_;
  const Window& window_;
  Claim claim_;
  Nodes points_;
  int nodes_left_;
  std::array<std::uint32_t, kLongestLine> path_{};

  // How well each move has lately answered each other one.
  PerColor<std::array<std::array<int, Window::kMostNodes + 1>, Window::kMostNodes + 1>> successes_{};
};

Solver::Solver(int nodes) : table_(std::bit_ceil(static_cast<std::size_t>(nodes))) {}

std::optional<bool> Solver::holds(const Window& window, const Claim& claim, int nodes) {
  if (++searches_ == 0) std::ranges::fill(table_, Entry());
  has_met_ko_ = false;
  return Search(*this, window, claim, nodes).run();
}

}  // namespace sgfkit::go
