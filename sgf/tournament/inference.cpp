#include "sgf/tournament/pairings.h"

#include <algorithm>

#include "sgf/tournament/standings.h"

namespace sgfkit::sgf {
namespace {

class RankingGuesser {
 public:
  RankingGuesser(std::vector<PrintedLine> lines, Pairings& pairings)
      : lines_(std::move(lines)),
        pairings_(pairings),
        options_(pairings.standings),
        columns_(lines_.front().figures.size()) {
    event_.roster = pairings.roster;
    match_boards(pairings, event_);
    event_.rounds = event_.games.empty() ? 0 : event_.games.back().round;
    options_.fits_ratings = false;
    for (const PrintedLine& line : lines_) columns_ = std::min(columns_, line.figures.size());
    // A club of digits looks like one more figure.
    for (PrintedLine& line : lines_)
      line.figures.erase(line.figures.begin(), line.figures.end() - static_cast<std::ptrdiff_t>(columns_));
  }

  bool run() {
    const std::size_t score = columns_ > 1 && find_categories() ? 1 : 0;
    if (score < columns_ && find_starts(score)) find_tie_breaks(score + 1);
    const bool is_same = std::ranges::is_sorted(rank(), {}, &Ranked::place);
    pairings_.roster = std::move(event_.roster);
    pairings_.standings = options_;
    pairings_.standings.fits_ratings = true;
    return is_same;
  }

 private:
  struct Ranked {
    int place = 0;
    Figures figures;
  };

  // For each line, under the options so far.
  std::vector<Ranked> rank() const {
    const Standings standings(event_, {}, options_);
    std::vector<Ranked> ranked;
    ranked.reserve(lines_.size());
    for (const PrintedLine& line : lines_)
      ranked.push_back({standings.find(line.name)->place, standings.find(line.name)->figures});
    return ranked;
  }

  // Only categories rise down a table.
  bool find_categories() {
    const auto first = [](const PrintedLine& line) { return line.figures.front(); };
    if (!std::ranges::is_sorted(lines_, {}, first)) return false;
    if (first(lines_.front()) == first(lines_.back()))
      return first(lines_.front()) <= go::Amount(1) && lines_.size() > 2;
    std::map<go::Amount, Rank> weakest;
    for (const PrintedLine& line : lines_) {
      const Rank rank = pairings_.roster.at(line.name).rank.value_or(Rank());
      Rank& least = weakest.try_emplace(first(line), rank).first->second;
      if (rank.level() < least.level()) least = rank;
    }
    weakest.erase(std::prev(weakest.end()));
    for (const auto& [category, rank] : weakest) options_.categories.push_back(rank);
    options_.order.push_back({Criterion::Kind::Category});
    return true;
  }

  // Under each usual way to count a missed round, what the printed scores have beyond the results is either
  // nothing, or McMahon's starting scores.
  bool find_starts(std::size_t column) {
    std::vector<std::pair<StandingsOptions, std::vector<go::Amount>>> trials;
    for (const auto& [halves, rounds_down] : {std::pair{1, true}, {0, false}, {1, false}}) {
      options_.wins.missed = options_.points.missed = halves_of(go::Amount(1), halves);
      options_.rounds_down = rounds_down;
      const std::vector<Ranked> ranked = rank();
      std::vector<go::Amount>& starts = trials.emplace_back(options_, std::vector<go::Amount>()).second;
      for (std::size_t index = 0; index < lines_.size(); ++index)
        starts.push_back(lines_[index].figures[column] - ranked[index].figures[Criterion::Kind::Score]);
      if (std::ranges::count(starts, go::Amount()) == std::ssize(starts)) break;
    }
    for (const bool is_swiss : {true, false}) {
      const auto fits = [&](go::Amount start) {
        return is_swiss ? start == go::Amount() : start.hundredths() % 100 == 0;
      };
      const auto trial = std::ranges::find_if(
          trials, [&](const auto& each) { return std::ranges::all_of(each.second, fits); });
      if (trial == trials.end()) continue;
      options_ = trial->first;
      options_.order.push_back({Criterion::Kind::Score});
      if (is_swiss) return true;
      options_.system = TournamentSystem::McMahon;
      for (std::size_t index = 0; index < lines_.size(); ++index)
        event_.roster.at(lines_[index].name).start = trial->second[index];
      return true;
    }
    return false;
  }

  // A column is the sum that it equals on the most lines. One of small numbers that equals none is taken for
  // direct confrontation.
  void find_tie_breaks(std::size_t first) {
    using enum Criterion::Kind;
    const std::vector<Ranked> ranked = rank();
    for (std::size_t column = first; column < columns_; ++column) {
      const auto fit = [&](Criterion::Kind kind) {
        std::ptrdiff_t equal = 0;
        for (std::size_t index = 0; index < lines_.size(); ++index)
          equal += lines_[index].figures[column] == ranked[index].figures[kind] ? 1 : 0;
        return equal;
      };
      constexpr std::array kSums{Sos,      Sosos,    Sodos,         Wins,       Cuss,
                                 SosLess1, SosLess2, ExploitsTried, ExploitsWon};
      const Criterion::Kind best = *std::ranges::max_element(kSums, {}, fit);
      const auto zeros = std::ranges::count(lines_, go::Amount(),
                                            [&](const PrintedLine& line) { return line.figures[column]; });
      if (zeros == std::ssize(lines_)) continue;
      if (fit(best) > zeros && 4 * fit(best) >= std::ssize(lines_)) {
        options_.order.push_back({best});
      } else if (zeros > 0) {
        options_.order.push_back({Confrontation});
      }
    }
  }

  std::vector<PrintedLine> lines_;
  Pairings& pairings_;
  Event event_;
  StandingsOptions options_;
  std::size_t columns_;
};

}  // namespace

bool infer_ranking(std::vector<PrintedLine> lines, Pairings& pairings) {
  return RankingGuesser(std::move(lines), pairings).run();
}

}  // namespace sgfkit::sgf
