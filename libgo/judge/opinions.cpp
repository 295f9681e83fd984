#include "libgo/judge/opinions.h"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>

#include "libgo/judge/choice.h"
#include "libgo/judge/solver_factors.h"
#include "libgo/referee/overrule.h"
#include "libgo/symmetry.h"

namespace sgfkit::go {
namespace {

// Where no margin is likely, one with likely neighbours is at least nearer the truth.
constexpr double kWorthOfANeighbour = 0.1;

constexpr std::size_t kOtherMarginsToName = 5;

// The first few differ most from each other.
constexpr std::array<std::size_t, kSymmetries.size()> kOrderOfSymmetries{0, 3, 5, 6, 1, 2, 4, 7};

Point turn(Point point, Symmetry symmetry, Size size) {
  return size.contains(point) ? symmetry.apply(point, size) : point;
}

Game turn(const Game& game, Symmetry symmetry) {
  const Size size = game.board().size();
  Game turned(symmetry.apply(size), game.rules());
  for (std::size_t step = 0; step < game.steps(); ++step) {
    if (const Move move = game.move(step); move.color != Color::None) {
      // A point off a board that is not square could come to lie on the turned one.
      turned.force({move.color, size.contains(move.point) || move.is_pass() ? turn(move.point, symmetry, size)
                                                                            : Point(kMaxLines, kMaxLines)});
      continue;
    }
    std::vector<Placement> placements;
    for (const Change& change : game.changes(step))
      placements.push_back({symmetry.apply(change.point, size), change.after});
    turned.setup(placements);
  }
  return turned;
}

class Opinion {
 public:
  Opinion(FinalPosition& upright, Symmetry symmetry, SolverFactors& solver)
      : upright_(upright),
        back_(symmetry.inverse()),
        game_(symmetry == Symmetry() ? std::nullopt : std::optional(turn(upright.game, symmetry))),
        turned_(game_ ? std::make_unique<FinalPosition>(*game_, upright.to_move, upright.terms, upright.net,
                                                        upright.effort)
                      : nullptr),
        position_(turned_ ? *turned_ : upright),
        input_(gather_judge_input(position_)),
        odds_(judge_for(position_).weigh(input_.evidence)) {
    if (kind_of_judge(position_) == JudgeKind::Server)
      return;  // a server does not charge for a defence that takes reading
    const std::vector<float> factors = solver.find(position_, input_.possibilities, odds_, back_);
    if (std::ranges::any_of(factors, [](float factor) { return factor != 1; }))
      odds_ = judge_for(position_).weigh(input_.evidence, factors);
  }

  void add_to(std::map<Amount, double>& sums) const {
    for (int lead = odds_.lowest_lead; const double probability : odds_.leads)
      sums[first_margin() + Amount(lead++)] += probability;
  }

  void add_second_margins(std::vector<Amount>& margins) const {
    if (const std::optional<SecondFinishes>& second = input_.possibilities.second) {
      for (const int change : second->in_all()) margins.push_back(first_margin() + Amount(change));
    }
  }

  double probability_of(Amount margin) const {
    const int lead = points_between(first_margin(), margin);
    return lead >= odds_.lowest_lead && lead < odds_.lowest_lead + std::ssize(odds_.leads)
               ? odds_.of_lead(lead)
               : 0;
  }

  /// In the game's own orientation, without the odds.
  std::optional<Judged> reach(Amount margin) {
    if ((margin - first_margin()).hundredths() % 100 != 0) return std::nullopt;
    std::optional<Chosen> chosen = choose(position_, input_, odds_, points_between(first_margin(), margin));
    if (!chosen) return std::nullopt;
    for (Doubt& doubt : chosen->doubts) doubt.point = upright(doubt.point);
    if (!turned_) return Judged{std::move(chosen->counted), std::move(chosen->doubts), {}};

    Ending ending;
    chosen->counted.move_into(ending);
    KnownCount known = facts_of(position_.game.board(), ending);
    for (std::vector<Point>* points : {&known.dead, &known.territory.black, &known.territory.white}) {
      for (Point& point : *points) point = upright(point);
    }
    for (Move& move : known.added) move.point = upright(move.point);
    BoardCount counted = recount(upright_.game, upright_.terms, known).value();
    if (counted.margin() != margin) return std::nullopt;
    return Judged{std::move(counted), std::move(chosen->doubts), {}};
  }

 private:
  Amount first_margin() const { return input_.possibilities.candidates.front().margin(); }
  Point upright(Point point) const { return turn(point, back_, position_.grid.size()); }

  FinalPosition& upright_;
  Symmetry back_;
  std::optional<Game> game_;
  std::unique_ptr<FinalPosition> turned_;
  FinalPosition& position_;
  JudgeInput input_;
  MarginOdds odds_;
};

// Empty unless the other count hangs on one group, or on one place.
std::optional<Doubt> name_difference(const FinalPosition& position, const BoardCount& chosen,
                                     const BoardCount& other) {
  const Grid& grid = position.grid;
  const int change = points_between(chosen.margin(), other.margin());
  const Color gainer = change > 0 ? Color::Black : Color::White;
  Doubt doubt{.kind = Doubt::Kind::Order, .player = gainer, .margin = other.margin()};
  for (const bool dies : {true, false}) {
    std::vector<Point> turned;
    std::ranges::set_difference(dies ? other.dead : chosen.dead, dies ? chosen.dead : other.dead,
                                std::back_inserter(turned));
    std::erase_if(turned, [&](Point stone) { return (position.game.board().at(stone) == gainer) == dies; });
    if (turned.empty() || std::abs(change) <= 2) continue;  // so little is a ko
    doubt.point =
        std::ranges::max(turned, {}, [&](Point stone) { return position.board.size(grid.cell(stone)); });
    doubt.kind = dies ? Doubt::Kind::Dies : Doubt::Kind::Lives;
    doubt.player = position.game.board().at(doubt.point);
    return doubt;
  }

  if (position.counts_area()) return std::nullopt;
  for (const std::vector<Cell>& place : differing_places(grid, chosen, other)) {
    int sum = 0;
    for (const Cell cell : place) {
      sum += other.worth[cell] - chosen.worth[cell];
      if (change * (other.worth[cell] - chosen.worth[cell]) > 0) doubt.point = grid.point(cell);
    }
    if (sum == change) return doubt;
  }
  return std::nullopt;
}

void add_doubt(const FinalPosition& position, const BoardCount& rival, double probability, Judged& judged) {
  std::optional<Doubt> doubt = name_difference(position, judged.counted, rival);
  if (!doubt) return;
  const auto is_same = [&](const Doubt& each) {
    return each.kind == doubt->kind && each.point == doubt->point;
  };
  doubt->probability = probability;
  if (std::ranges::none_of(judged.doubts, is_same)) judged.doubts.push_back(*doubt);
}

}  // namespace

Judged judge_position(FinalPosition& position) {
  const Effort& effort = position.effort;
  const bool may_turn = position.needs_finishing() || (position.passed && effort.turns_passed_games);
  SolverFactors solver;
  std::deque<Opinion> opinions;
  std::map<Amount, double> sums;
  const auto count = [&] { return static_cast<double>(opinions.size()); };
  do {
    opinions.emplace_back(position, kSymmetries[kOrderOfSymmetries[opinions.size()]], solver).add_to(sums);
  } while (may_turn && opinions.size() < effort.orientations &&
           std::ranges::max_element(sums, {}, [](const auto& each) { return each.second; })->second <
               effort.enough * count());

  const auto average = [&](Amount margin) { return sums.contains(margin) ? sums.at(margin) / count() : 0; };
  std::vector<LikelyMargin> odds;
  std::vector<LikelyMargin> ranked;
  for (const auto& [margin, sum] : sums) {
    odds.push_back({margin, sum / count()});
    ranked.push_back({margin, sum / count() + kWorthOfANeighbour * (average(margin - Amount(1)) +
                                                                    average(margin + Amount(1)))});
  }
  std::ranges::stable_sort(ranked, std::greater(), &LikelyMargin::probability);

  std::vector<Opinion*> order;
  order.reserve(opinions.size());
  for (Opinion& opinion : opinions) order.push_back(&opinion);
  const auto reach = [&](Amount margin) -> std::optional<Judged> {
    std::ranges::stable_sort(order, std::greater(),
                             [&](const Opinion* each) { return each->probability_of(margin); });
    for (Opinion* const opinion : order) {
      std::optional<Judged> judged = opinion->reach(margin);
      if (!judged) continue;
      for (Doubt& doubt : judged->doubts) {
        if (const double own = opinion->probability_of(doubt.margin); own > 0)
          doubt.probability *= average(doubt.margin) / own;
      }
      return judged;
    }
    return std::nullopt;
  };
  // The first candidate of the first opinion is among them, and can always be reached.
  std::optional<Judged> judged;
  for (auto next = ranked.begin(); !judged; ++next) judged = reach(next->margin);

  // Another orientation may see what the chosen one does not.
  for (const LikelyMargin& other : std::span(ranked).first(opinions.size() > 1 ? kOtherMarginsToName : 0)) {
    const bool is_named = other.margin == judged->counted.margin() ||
                          std::ranges::count(judged->doubts, other.margin, &Doubt::margin) > 0;
    if (const std::optional<Judged> rival = is_named ? std::nullopt : reach(other.margin))
      add_doubt(position, rival->counted, average(other.margin), *judged);
  }
  std::ranges::stable_sort(judged->doubts, std::greater(), &Doubt::probability);
  judged->odds = std::move(odds);
  for (const Opinion& opinion : opinions) opinion.add_second_margins(judged->second_margins);
  return std::move(*judged);
}

}  // namespace sgfkit::go
