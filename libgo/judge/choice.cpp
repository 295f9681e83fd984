#include "libgo/judge/choice.h"

#include <algorithm>
#include <bit>

#include "libgo/judge/regions.h"

namespace sgfkit::go {
namespace {

// Where no margin is likely, one with likely neighbours is at least nearer the truth.
constexpr double kWorthOfANeighbour = 0.1;

constexpr double kLeastDoubt = 0.02;
constexpr int kMostFailures = 6;

class Chooser {
 public:
  Chooser(FinalPosition& position, const JudgeInput& input, const MarginOdds& odds)
      : position_(position), possible_(input.possibilities), leads_(input.evidence.leads), odds_(odds) {
    for (const DoubtfulRegion& region : possible_.regions) {
      for (const RegionOption& option : region.options)
        options_.push_back({&region, &option, odds.choices[options_.size()]});
    }
  }

  Chosen run() {
    std::vector<int> leads = leads_;
    for (int change = -kMostCorrection; change <= kMostCorrection; ++change) {
      if (odds_.of_sum(change) > 0) leads.push_back(change);
    }
    std::ranges::stable_sort(leads, std::greater(), [&](int lead) {
      return odds_.of_lead(lead) + kWorthOfANeighbour * (odds_.of_lead(lead - 1) + odds_.of_lead(lead + 1));
    });
    // The first candidate is among them, and needs no correction.
    for (const int lead : leads) {
      if (reach(lead)) break;
    }
    chosen_.flipped = possible_.candidates[candidate_].flipped;
    if (candidate_ == 0) add_doubts_of_regions();
    add_doubts_of_candidates();
    std::erase_if(chosen_.doubts, [](const Doubt& doubt) { return doubt.probability < kLeastDoubt; });
    std::ranges::stable_sort(chosen_.doubts, std::greater(), &Doubt::probability);
    drop_repeated_doubts();
    return std::move(chosen_);
  }

 private:
  // One weakness can often be defended on any of several points.
  void drop_repeated_doubts() {
    std::vector<Doubt> kept;
    for (const Doubt& doubt : chosen_.doubts) {
      const auto is_same = [&](const Doubt& other) {
        return other.margin == doubt.margin && other.player == doubt.player &&
               std::abs(other.point.x - doubt.point.x) + std::abs(other.point.y - doubt.point.y) <= 2;
      };
      if (std::ranges::none_of(kept, is_same)) kept.push_back(doubt);
    }
    chosen_.doubts = std::move(kept);
  }

  bool reach(int lead) {
    chosen_.lead = lead;
    const auto same = static_cast<std::size_t>(std::ranges::find(leads_, lead) - leads_.begin());
    const bool is_candidate = same < leads_.size();
    const float by_regions = odds_.candidates[0] * odds_.of_sum(lead);
    candidate_ = 0;
    if (possible_.results && (same == 0 || !is_candidate || odds_.candidates[same] < by_regions) &&
        reach_by_regions(lead))
      return true;
    if (!is_candidate) return false;
    taken_.clear();
    candidate_ = same;
    chosen_.counted = possible_.candidates[same];
    return true;
  }

  // An option that the board does not bear out is struck off.
  bool reach_by_regions(int lead) {
    while (failures_ < kMostFailures) {
      const std::optional<std::vector<Correction>> corrections = likeliest_with_sum(options_, lead);
      if (!corrections) break;
      taken_ = *corrections;
      chosen_.counted = possible_.results->reference();
      const auto failed = std::ranges::find_if(taken_, [&](const Correction& correction) {
        std::optional<BoardCount> corrected =
            correct(position_, *possible_.results, chosen_.counted, correction);
        if (corrected) chosen_.counted = std::move(*corrected);
        return !corrected;
      });
      if (failed == taken_.end()) return true;
      ++failures_;
      options_.erase(std::ranges::find(options_, failed->option, &Correction::option));
    }
    return false;
  }

  // `against` turns the option round: it is taken, and the doubt is that it should not be.
  Doubt describe(const RegionOption& option, bool against) const {
    const int change = against ? -option.change : option.change;
    Doubt doubt{.kind = Doubt::Kind::Order, .player = change > 0 ? Color::Black : Color::White};
    if (option.cell != kNoCell) doubt.point = position_.grid.point(option.cell);
    if (option.kind == RegionOption::Kind::Follow) {
      const bool follows_other_ko =
          possible_.results->of_strategy.back() == option.finish && possible_.results->has_ko;
      if (follows_other_ko && option.cell != kNoCell &&
          is_beside_ko(position_.grid, chosen_.counted.added, option.cell))
        doubt.kind = Doubt::Kind::Ko;
    } else if ((option.kind == RegionOption::Kind::Drop) != against) {
      doubt.kind = Doubt::Kind::NeedlessDefence;
    } else {
      doubt.kind = Doubt::Kind::MissingDefence;
      doubt.player = opponent(doubt.player);
    }
    return doubt;
  }

  // Each region's likeliest other outcome. The options that lead to one margin share their probability.
  void add_doubts_of_regions() {
    for (const DoubtfulRegion& region : possible_.regions) {
      const auto taken = std::ranges::find(taken_, &region, &Correction::region);
      const int now = taken != taken_.end() ? taken->option->change : 0;
      std::vector<Correction> others{{&region, nullptr, 1}};
      std::ranges::copy_if(options_, std::back_inserter(others),
                           [&](const Correction& each) { return each.region == &region; });
      const auto change_of = [&](const Correction& each) {
        return (each.option != nullptr ? each.option->change : 0) - now;
      };
      const auto odds_of = [&](auto test) {
        double sum = 0;
        for (const Correction& each : others) sum += test(change_of(each)) ? each.odds : 0;
        return sum;
      };
      const Correction best = std::ranges::max(
          others, {}, [&](const Correction& each) { return change_of(each) != 0 ? each.odds : 0; });
      const int change = change_of(best);
      if (change == 0) continue;
      Doubt doubt = best.option != nullptr ? describe(*best.option, false) : describe(*taken->option, true);
      if (best.option != nullptr && now != 0)
        doubt = {.kind = Doubt::Kind::Order,
                 .player = change > 0 ? Color::Black : Color::White,
                 .point = doubt.point};
      doubt.margin = chosen_.counted.margin() + Amount(change);
      const double share =
          odds_of([&](int each) { return each == change; }) / odds_of([](int) { return true; });
      doubt.probability = std::min(odds_.candidates[0] * share, odds_.of_lead(chosen_.lead + change));
      chosen_.doubts.push_back(doubt);
    }
  }

  // Of the groups whose bits are set.
  const LifeStatus::Group& largest_group(unsigned bits) const {
    const LifeStatus::Group& first =
        position_.status.groups[static_cast<std::size_t>(std::countr_zero(bits))];
    if (std::has_single_bit(bits)) return first;
    const LifeStatus::Group& rest = largest_group(bits & (bits - 1));
    return rest.stones.size() > first.stones.size() ? rest : first;
  }

  void add_doubts_of_candidates() {
    const unsigned flipped = chosen_.flipped;
    for (std::size_t index = 0; index < leads_.size(); ++index) {
      const Candidate& other = possible_.candidates[index];
      if (index == candidate_ || other.margin() == chosen_.counted.margin()) continue;
      Doubt doubt{.kind = Doubt::Kind::AsItStands,
                  .margin = other.margin(),
                  .probability = std::min<double>(odds_.candidates[index], odds_.of_lead(leads_[index]))};
      if (other.flipped != flipped) {
        const Cell stone = largest_group(other.flipped ^ flipped).stones.front();
        doubt.point = position_.grid.point(stone);
        doubt.player = position_.board.at(stone);
        doubt.kind = position_.status.dead(position_.grid, other.flipped)[stone] ? Doubt::Kind::Dies
                                                                                 : Doubt::Kind::Lives;
      } else if (!other.is_left_unfinished) {
        doubt.kind = Doubt::Kind::Order;
        doubt.player = other.margin() > chosen_.counted.margin() ? Color::Black : Color::White;
      }
      chosen_.doubts.push_back(doubt);
    }
  }

  FinalPosition& position_;
  const Possibilities& possible_;
  const std::vector<int>& leads_;
  const MarginOdds& odds_;
  std::vector<Correction> options_;
  int failures_ = 0;

  std::size_t candidate_ = 0;
  std::vector<Correction> taken_;
  Chosen chosen_;
};

}  // namespace

Chosen choose(FinalPosition& position, const JudgeInput& input, const MarginOdds& odds) {
  return Chooser(position, input, odds).run();
}

}  // namespace sgfkit::go
