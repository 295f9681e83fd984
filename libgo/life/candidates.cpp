#include "libgo/life/candidates.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "libgo/counting/survey.h"
#include "libgo/life/finish.h"

namespace sgfkit::go {
namespace {

constexpr std::size_t kDoubtfulGroups = 3;
constexpr float kLeastOdds = 0.04F;  // of another verdict on life and death, against the likeliest
constexpr float kLooksOwned = 0.6F;
constexpr std::size_t kMostLeaks = 25;
constexpr int kMostNeutralPoints = 120;

constexpr Reach kShallow{.quiet_moves = 0, .ko_threats = 0, .nodes = 400};
constexpr Reach kDeep{.quiet_moves = 1, .ko_threats = 1, .nodes = 700};
constexpr Reach kLastLook{.quiet_moves = 2, .ko_threats = 1, .nodes = 2000};

struct Method {
  std::size_t number;
  bool other_starts;
  Scope scope;
};

constexpr std::array kDeepMethods{
    Method{.number = 1, .other_starts = false, .scope = {.breadth = 4, .approaches = false}},
    Method{.number = 2, .other_starts = true, .scope = {.breadth = 4, .approaches = false}},
    Method{.number = 3, .other_starts = false, .scope = {.breadth = 5, .approaches = true}},
    Method{.number = 4, .other_starts = true, .scope = {.breadth = 4, .approaches = true}},
    Method{.number = 5, .other_starts = false, .scope = {.breadth = 3, .approaches = false}}};
constexpr std::array kShallowMethods{
    Method{.number = 6, .other_starts = false, .scope = {.breadth = 4, .approaches = false}},
    Method{.number = 7, .other_starts = true, .scope = {.breadth = 4, .approaches = false}}};
constexpr std::array kOtherKoMethod{
    Method{.number = 8, .other_starts = false, .scope = {.breadth = 4, .approaches = false}}};

class Search {
 public:
  explicit Search(Scene& scene) : scene_(scene), finishes_(!scene.passed && !scene.is_far_from_over()) {}

  std::vector<Candidate> run() {
    float likeliest = 1;
    for (const Status::Group& group : scene_.status.groups) likeliest *= 1 - group.doubt();
    for (unsigned turned = 0; turned < verdicts(kDoubtfulGroups); ++turned) {
      if (odds_of(turned) >= kLeastOdds)
        try_deaths(scene_.status.dead(scene_.grid, turned), turned == 0, odds_of(turned) * likeliest);
    }
    return std::move(candidates_);
  }

  std::optional<Candidate> explain(Amount margin) {
    std::vector<unsigned> order(verdicts(kDoubtfulGroups + 2));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](unsigned turned) { return odds_of(turned); });
    for (const unsigned turned : std::span(order).first(std::min<std::size_t>(order.size(), 6))) {
      if (odds_of(turned) < kLeastOdds / 20) break;
      candidates_.clear();
      try_deaths(scene_.status.dead(scene_.grid, turned), false, 0);
      // One quick finish is often a point off, which is no reason to change a verdict.
      const Amount tolerance(finishes_ && turned == 0 ? 1 : 0);
      if ((candidates_.front().score.margin() - margin).abs() <= tolerance) return candidates_.front();
    }
    return std::nullopt;
  }

 private:
  // The probability of turning some verdicts, against that of the likeliest.
  float odds_of(unsigned turned) const {
    float odds = 1;
    for (const Status::Group& group : scene_.status.groups) {
      if ((turned & 1U) != 0) odds *= group.doubt() / (1 - group.doubt());
      turned >>= 1U;
    }
    return odds;
  }

  unsigned verdicts(std::size_t groups) const {
    return scene_.is_far_from_over() ? 1 : 1U << std::min(groups, scene_.status.groups.size());
  }

  void try_deaths(const Plane<Flag>& dead, bool likeliest, float odds) {
    likeliest_ = likeliest;
    reached_.clear();
    if (finishes_ && likeliest) {
      play_out(dead, kDeep, kDeepMethods, false);
      play_out(dead, kShallow, kShallowMethods, false);
      if (scene_.has_ko) play_out(dead, kDeep, kOtherKoMethod, true);
    } else if (finishes_) {
      play_out(dead, kShallow, std::span(kShallowMethods).first(1), false);
    }
    if (likeliest || !finishes_) {
      Candidate standing;
      standing.score = count(scene_.game, scene_.grid.points(dead), scene_.terms);
      standing.dead = standing.score.dead;
      add(std::move(standing), 0);
    }
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      if (std::ranges::find(reached_, index) != reached_.end()) candidates_[index].status_odds += odds;
    }
  }

  void play_out(Plane<Flag> dead, Reach reach, std::span<const Method> methods, bool ko_taken) {
    const ReadingBoard::Checkpoint start = scene_.board.checkpoint();
    Plane<Flag> recorded_dead = dead;
    std::vector<AddedMove> ko_moves;
    for (const Cell mouth : open_kos(scene_.board, dead)) {
      const std::vector<AddedMove> moves =
          settle_ko(scene_.board, dead, mouth, std::exchange(ko_taken, false));
      ko_moves.insert(ko_moves.end(), moves.begin(), moves.end());
    }
    for (const Cell cell : scene_.grid.cells()) {
      const Color stone = scene_.game.board().at(scene_.grid.point(cell));
      recorded_dead[cell] = dead[cell] || (stone != Color::None && stone != scene_.board.at(cell));
    }
    const Color turn = ko_moves.empty() ? scene_.to_move : opponent(ko_moves.back().move.color);
    Borders borders(scene_.board, dead, reach);
    for (const Method& method : methods) {
      const bool by_area = scene_.game.rules().counting == Counting::Area;
      // Where stones count, whose turn it is matters even in a game that is over.
      const Color first = method.other_starts && !by_area ? opponent(turn) : turn;
      const FinishPlan plan{
          .first = first, .scope = method.scope, .seed = method.number, .fills_all = by_area};
      Finish finished = finish(borders, plan);
      Candidate candidate = count_finished(ko_moves, finished, recorded_dead);
      if (likeliest_ && std::ranges::count(confirmed_, candidate.score.margin()) == 0) {
        if (look_again(scene_.board, kLastLook, plan, finished)) {
          candidate = count_finished(ko_moves, finished, recorded_dead);
        } else {
          confirmed_.push_back(candidate.score.margin());
        }
      }
      add(std::move(candidate), method.number);
    }
    scene_.board.undo(start);
  }

  Candidate count_finished(std::vector<AddedMove> moves, const Finish& finished,
                           const Plane<Flag>& recorded_dead) const {
    moves.insert(moves.end(), finished.moves.begin(), finished.moves.end());
    Game game = scene_.game;
    for (const AddedMove& added : moves) game.force(added.move);
    // Every false eye that can be forced has been filled, so those that are left are points.
    Rules rules = game.rules();
    rules.false_eye_points = true;
    game.set_rules(rules);
    return {.score = count(game, scene_.grid.points(finished.dead), scene_.terms),
            .added = std::move(moves),
            .dead = scene_.grid.points(recorded_dead),
            .undefended = finished.undefended,
            .contested = finished.contested};
  }

  void add(Candidate candidate, std::size_t method) {
    auto same = std::ranges::find(candidates_, candidate.score.margin(),
                                  [](const Candidate& each) { return each.score.margin(); });
    if (same == candidates_.end()) {
      same = candidates_.insert(same, std::move(candidate));
    } else if (likeliest_ && method != 0 && roughness(candidate) < roughness(*same)) {
      candidate.found_by = same->found_by;
      *same = std::move(candidate);
    }
    if (likeliest_) {
      same->found_by[method] = true;
      same->needs_other_deaths = false;
    }
    reached_.push_back(static_cast<std::size_t>(same - candidates_.begin()));
  }

  static std::pair<int, int> roughness(const Candidate& candidate) {
    return {candidate.undefended, candidate.contested};
  }

  Scene& scene_;
  bool finishes_;
  bool likeliest_ = true;
  std::vector<Candidate> candidates_;
  std::vector<Amount> confirmed_;     // margins at which a last look found nothing
  std::vector<std::size_t> reached_;  // the candidates of the present dead stones
};

}  // namespace

bool ends_with_pass(const Game& game) {
  for (std::size_t step = game.steps(); step-- > 0;) {
    if (game.move(step).color != Color::None || !game.changes(step).empty()) {
      return game.move(step).color != Color::None && game.move(step).is_pass();
    }
  }
  return false;
}

Scene::Scene(const Game& played, Color turn, const Terms& agreed, const Net& net, int looks)
    : game(played),
      to_move(turn),
      terms(agreed),
      grid(played.board().size()),
      board(grid, grid.stones(played.board())),
      graph(make_graph(board)),
      status(judge_status(board, graph, net, looks)),
      passed(ends_with_pass(played)) {
  const Plane<Flag> dead = status.dead(grid);
  Plane<Color> living = board.stones();
  for (const Cell cell : grid.cells()) living[cell] = dead[cell] ? Color::None : living[cell];
  owner = flood_owners(grid, living);
  for (const Cell cell : grid.cells()) {
    if (owner[cell] == Color::None &&
        std::max(status.odds.black[cell], status.odds.white[cell]) > kLooksOwned)
      leaks.push_back(cell);
  }
  has_ko = !open_kos(board, dead).empty();
}

bool Scene::is_far_from_over() const {
  const auto neutral =
      std::ranges::count_if(grid.cells(), [&](Cell cell) { return owner[cell] == Color::None; });
  return !passed &&
         (leaks.size() > kMostLeaks || neutral > std::min(kMostNeutralPoints, grid.size().area() / 2));
}

std::optional<Candidate> explain_margin(Scene& scene, Amount margin) { return Search(scene).explain(margin); }

std::vector<Candidate> find_candidates(Scene& scene) { return Search(scene).run(); }

}  // namespace sgfkit::go
