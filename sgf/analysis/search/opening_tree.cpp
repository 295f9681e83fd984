#include "sgf/analysis/search/opening_tree.h"

#include <algorithm>

#include <unordered_set>
#include <utility>

#include "libgo/random.h"
#include "libgo/symmetry.h"
#include "sgf/analysis/common/variation_walker.h"

namespace sgfkit::sgf {
namespace {

using go::Color;
using go::Move;

// Mirrors the top right corner onto itself.
constexpr go::Symmetry kCornerMirror{.flips_x = true, .flips_y = true, .transposes = true};

/// The set of moves played so far, hashed in each orientation.
class Hashes {
 public:
  Hashes after(Move move, const OpeningScope& scope) const {
    Hashes next = *this;
    for (std::size_t index = 0; index < sums_.size(); ++index) {
      go::Symmetry symmetry =
          scope.corners ? (index == 0 ? go::Symmetry() : kCornerMirror) : go::kSymmetries[index];
      if (symmetry.apply(scope.size) != scope.size) symmetry = {};
      const go::Point point = symmetry.apply(move.point, scope.size);
      next.sums_[index] +=
          go::Random((point.x * 64U + point.y) * 4U + static_cast<unsigned>(move.color)).next();
    }
    return next;
  }

  std::uint64_t least() const { return std::ranges::min(sums_); }

 private:
  std::array<std::uint64_t, 8> sums_{};
};

bool is_in_corner(go::Point point, go::Size size) {
  return 2 * point.x >= size.width && 2 * point.y + 1 < size.height;
}

// From the top right, where Go books begin.
std::vector<go::Point> reading_order(go::Size size) {
  std::vector<go::Point> points;
  for (int x = size.width; x-- > 0;) {
    for (int y = 0; y < size.height; ++y) points.emplace_back(x, y);
  }
  return points;
}

}  // namespace

void OpeningUse::merge(const OpeningUse& other) {
  black.merge(other.black);
  own.merge(other.own);
  if (first_year == 0 || (other.first_year != 0 && other.first_year < first_year))
    first_year = other.first_year;
  last_year = std::max(last_year, other.last_year);
}

void OpeningTree::add(const Record& record, const OpeningScope& scope, Color side) {
  if (record.info.size != scope.size) return;
  const auto use_by = [&](Color first) {
    const int year = record.info.date ? record.info.date->year : 0;
    OpeningUse use{{}, {}, year, year};
    if (side != Color::None) use.own.add(record.info.result, side);
    use.black.add(record.info.result, first);
    return use;
  };
  if (!scope.corners)
    return add_sequence(moves_before_pass_or_setup(record.game, scope.depth), scope, use_by(Color::Black));

  const std::vector<Move> all = moves_before_pass_or_setup(record.game, record.game.steps());
  for (const go::Symmetry symmetry : std::span(go::kSymmetries).first(4)) {
    std::vector<Move> moves;
    Color first = Color::None;
    for (auto move = all.begin(); move != all.end() && moves.size() < scope.depth; ++move) {
      const go::Point point = symmetry.apply(move->point, scope.size);
      if (!is_in_corner(point, scope.size)) continue;
      if (moves.empty()) first = move->color;
      moves.push_back({move->color == first ? Color::Black : Color::White, point});
    }
    add_sequence(moves, scope, use_by(first));
  }
}

void OpeningTree::add_sequence(const std::vector<Move>& moves, const OpeningScope& scope,
                               const OpeningUse& use) {
  if (!moves.empty()) all_.merge(use);
  Hashes position;
  for (const Move move : moves) {
    const Hashes next = position.after(move, scope);
    steps_[{position.least(), next.least()}].merge(use);
    position = next;
  }
}

void OpeningTree::merge(const OpeningTree& other) {
  all_.merge(other.all_);
  for (const auto& [step, use] : other.steps_) steps_[step].merge(use);
}

// Level by level, so that a position's continuations hang below the most played way to it.
OpeningNode OpeningTree::unfold(const OpeningScope& scope, std::int64_t least) const {
  std::unordered_set<std::uint64_t> fertile;
  for (const auto& [step, use] : steps_) {
    if (use.black.games >= least) fertile.insert(step.from);
  }
  const std::vector<go::Point> points = reading_order(scope.size);
  const auto find_children = [&](const Hashes& position) {
    std::vector<OpeningNode> children;
    std::unordered_set<std::uint64_t> reached;
    for (const Color color : go::kPlayers) {
      for (const go::Point point : points) {
        const auto step = steps_.find({position.least(), position.after({color, point}, scope).least()});
        if (step != steps_.end() && step->second.black.games >= least &&
            reached.insert(step->first.to).second) {
          children.push_back({{color, point}, step->second});
        }
      }
    }
    std::ranges::stable_sort(children, std::greater(),
                             [](const OpeningNode& node) { return node.use.black.games; });
    return children;
  };

  OpeningNode root{{}, all_};
  std::unordered_set<std::uint64_t> listed;
  for (std::vector<std::pair<OpeningNode*, Hashes>> level{{&root, {}}}, below; !level.empty();
       level = std::exchange(below, {})) {
    std::ranges::stable_sort(level, std::greater(),
                             [](const auto& each) { return each.first->use.black.games; });
    for (const auto& [node, position] : level) {
      if (!fertile.contains(position.least())) continue;
      node->transposes = !scope.follows_transpositions && !listed.insert(position.least()).second;
      if (!node->transposes) node->children = find_children(position);
      for (OpeningNode& child : node->children) below.emplace_back(&child, position.after(child.move, scope));
    }
  }
  return root;
}

}  // namespace sgfkit::sgf
