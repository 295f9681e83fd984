#include "libgo/judge/choice.h"

#include <algorithm>
#include <bit>

#include "libgo/judge/regions.h"

namespace sgfkit::go {
namespace {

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

  std::optional<Chosen> run(int lead) {
    if (!reach(lead)) return std::nullopt;
    if (candidate_ == 0) add_doubts_of_regions();
    add_doubts_of_candidates();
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
    lead_ = lead;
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
      const Point ko = follows_other_ko && option.cell != kNoCell
                           ? ko_beside(position_.grid, chosen_.counted.added, option.cell)
                           : kPass;
      if (ko != kPass) {
        doubt.kind = Doubt::Kind::Ko;
        doubt.point = ko;
      }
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
      doubt.probability = std::min(odds_.candidates[0] * share, odds_.of_lead(lead_ + change));
      chosen_.doubts.push_back(doubt);
    }
  }

  // Of the largest group whose verdict differs. One that dies comes first, since its rivals then live by
  // themselves.
  Cell turned_stone(const Plane<Flag>& dead, const Plane<Flag>& other) const {
    const auto rank = [&](const LifeStatus::Group& group) {
      const Cell stone = group.stones.front();
      return std::tuple(dead[stone] != other[stone], bool(other[stone]), group.stones.size());
    };
    return std::ranges::max_element(position_.status.groups, {}, rank)->stones.front();
  }

  void add_doubts_of_candidates() {
    const unsigned flipped = possible_.candidates[candidate_].flipped;
    for (std::size_t index = 0; index < leads_.size(); ++index) {
      const Candidate& other = possible_.candidates[index];
      if (index == candidate_ || other.margin() == chosen_.counted.margin()) continue;
      Doubt doubt{.kind = Doubt::Kind::AsItStands,
                  .margin = other.margin(),
                  .probability = std::min<double>(odds_.candidates[index], odds_.of_lead(leads_[index]))};
      if (other.flipped != flipped) {
        const Plane<Flag> dead = position_.dead(other.flipped);
        const Cell stone = turned_stone(position_.dead(flipped), dead);
        doubt.point = position_.grid.point(stone);
        doubt.player = position_.board.at(stone);
        doubt.kind = dead[stone] ? Doubt::Kind::Dies : Doubt::Kind::Lives;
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

  int lead_ = 0;
  std::size_t candidate_ = 0;
  std::vector<Correction> taken_;
  Chosen chosen_;
};

}  // namespace

std::optional<Chosen> choose(FinalPosition& position, const JudgeInput& input, const MarginOdds& odds,
                             int lead) {
  if (odds.of_sum(lead) == 0 && std::ranges::count(input.evidence.leads, lead) == 0) return std::nullopt;
  return Chooser(position, input, odds).run(lead);
}

}  // namespace sgfkit::go
