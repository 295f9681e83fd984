#include "sgf/tournament/scores.h"

#include <algorithm>
#include <unordered_map>

namespace sgfkit::sgf {
namespace {

/// For each of the tied players, by their position, some others.
using Links = std::vector<std::vector<std::size_t>>;

class TiedPlayers {
 public:
  explicit TiedPlayers(std::span<Standing* const> tied) : tied_(tied) {
    for (std::size_t index = 0; index < tied.size(); ++index) positions_[tied[index]] = index;
  }

  // Points among them, if they have all met.
  void add_points() const {
    bool have_all_met = true;
    std::vector<go::Amount> points(tied_.size());
    for (std::size_t index = 0; index < tied_.size(); ++index) {
      std::set<const Standing*> met;
      for (const Standing::Entry& entry : tied_[index]->games) {
        if (!entry.game->is_decided() || !positions_.contains(entry.opponent)) continue;
        met.insert(entry.opponent);
        points[index] = points[index] + halves_of(go::Amount(1), entry.half_points);
      }
      have_all_met &= met.size() + 1 == tied_.size();
    }
    for (std::size_t index = 0; have_all_met && index < tied_.size(); ++index)
      tied_[index]->figures[Criterion::Kind::Direct] = points[index];
  }

  // The opponents beaten, if one of every pair has beaten the other.
  void add_opponents_beaten() const {
    const Links beaten = find_beaten([](int lead) { return lead > 0; });
    std::size_t pairs = 0;
    for (const std::vector<std::size_t>& each : beaten) pairs += each.size();
    if (2 * pairs != tied_.size() * (tied_.size() - 1)) return;
    for (std::size_t index = 0; index < tied_.size(); ++index)
      tied_[index]->figures[Criterion::Kind::SimpleConfrontation] = go::Amount(std::ssize(beaten[index]));
  }

  // Fills the places from the bottom. Of those who beat nobody that is left, the worst by the later criteria
  // go next. Players who beat each other in a ring share their wins and losses outside it.
  void add_order(std::span<const Criterion> later) const {
    const Links beaten =
        find_beaten([](int lead) { return lead == 1; });  // as OpenGotha, which passes over 2–0
    const Links beaten_by = reversed(beaten);
    const std::vector<std::size_t> ring = find_rings(beaten, beaten_by);
    Links members(tied_.size());
    std::vector<std::size_t> waits_for(tied_.size());
    for (std::size_t index = 0; index < tied_.size(); ++index) {
      members[ring[index]].push_back(index);
      for (const std::size_t loser : beaten[index])
        waits_for[ring[index]] += ring[loser] != ring[index] ? 1U : 0U;
    }
    std::map<std::vector<go::Amount>, std::vector<std::size_t>> free;
    const auto release = [&](std::size_t which) {
      if (waits_for[which] > 0) return;
      for (const std::size_t index : members[which]) free[values(index, later)].push_back(index);
    };
    for (std::size_t which = 0; which < tied_.size(); ++which) release(which);

    std::vector<std::size_t> placed(tied_.size());  // of each ring
    for (std::int64_t count = 0, lowest = 0; !free.empty();) {
      const std::vector<std::size_t> next = std::move(free.extract(free.begin()).mapped());
      count += std::ssize(next);
      lowest = lowest == 0 ? count : lowest;
      for (const std::size_t index : next) {
        tied_[index]->figures[Criterion::Kind::Confrontation] = go::Amount(count - lowest);
        if (++placed[ring[index]] < members[ring[index]].size()) continue;
        for (const std::size_t winner : beaten_from_outside(members[ring[index]], beaten_by, ring)) {
          --waits_for[ring[winner]];
          release(ring[winner]);
        }
      }
    }
  }

 private:
  std::vector<go::Amount> values(std::size_t index, std::span<const Criterion> criteria) const {
    std::vector<go::Amount> all;
    for (const Criterion criterion : criteria) all.push_back(tied_[index]->value(criterion));
    return all;
  }

  // Goes by wins less losses against each opponent, in games that were played.
  template <typename Test>
  Links find_beaten(Test is_enough) const {
    Links beaten(tied_.size());
    for (std::size_t index = 0; index < tied_.size(); ++index) {
      std::map<std::size_t, int> leads;
      for (const Standing::Entry& entry : tied_[index]->games) {
        if (entry.game->is_rated() && positions_.contains(entry.opponent))
          leads[positions_.at(entry.opponent)] += entry.half_points - 1;
      }
      for (const auto& [other, lead] : leads) {
        if (is_enough(lead)) beaten[index].push_back(other);
      }
    }
    return beaten;
  }

  static Links reversed(const Links& links) {
    Links back(links.size());
    for (std::size_t from = 0; from < links.size(); ++from) {
      for (const std::size_t to : links[from]) back[to].push_back(from);
    }
    return back;
  }

  static std::vector<std::size_t> beaten_from_outside(const std::vector<std::size_t>& members,
                                                      const Links& beaten_by,
                                                      const std::vector<std::size_t>& ring) {
    std::vector<std::size_t> winners;
    for (const std::size_t member : members)
      std::ranges::copy_if(beaten_by[member], std::back_inserter(winners),
                           [&](std::size_t winner) { return ring[winner] != ring[member]; });
    return winners;
  }

  // Appends those that can be reached from `start` and were not seen, each after all that it leads to.
  static void explore(const Links& links, std::size_t start, std::vector<bool>& seen,
                      std::vector<std::size_t>& order) {
    if (seen[start]) return;
    seen[start] = true;
    for (std::vector<std::pair<std::size_t, std::size_t>> path{{start, 0}}; !path.empty();) {
      const auto [at, tried] = path.back();
      if (tried == links[at].size()) {
        order.push_back(at);
        path.pop_back();
        continue;
      }
      ++path.back().second;
      if (!seen[links[at][tried]]) path.emplace_back(links[at][tried], 0);
      seen[links[at][tried]] = true;
    }
  }

  // Kosaraju's strongly connected components. Each is named by one of its members.
  static std::vector<std::size_t> find_rings(const Links& forward, const Links& back) {
    std::vector<bool> seen(forward.size());
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < forward.size(); ++index) explore(forward, index, seen, order);
    seen.assign(forward.size(), false);
    std::vector<std::size_t> ring(forward.size());
    std::ranges::reverse(order);
    for (const std::size_t first : order) {
      std::vector<std::size_t> members;
      explore(back, first, seen, members);
      for (const std::size_t member : members) ring[member] = first;
    }
    return ring;
  }

  std::span<Standing* const> tied_;
  std::unordered_map<const Standing*, std::size_t> positions_;
};

}  // namespace

void add_direct_comparison(std::span<Standing* const> tied, std::span<const Criterion> criteria) {
  const Criterion::Kind kind = criteria.front().kind;
  if (kind == Criterion::Kind::Direct) TiedPlayers(tied).add_points();
  if (kind == Criterion::Kind::SimpleConfrontation) TiedPlayers(tied).add_opponents_beaten();
  if (kind == Criterion::Kind::Confrontation) TiedPlayers(tied).add_order(criteria.subspan(1));
}

}  // namespace sgfkit::sgf
