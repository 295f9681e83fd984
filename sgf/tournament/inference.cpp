#include "sgf/tournament/pairings.h"

#include <algorithm>
#include <utility>

#include "sgf/tournament/standings.h"

namespace sgfkit::sgf {
namespace {

class RankingGuesser {
 public:
  RankingGuesser(std::vector<PrintedLine> lines, Pairings& pairings)
      : lines_(std::move(lines)), pairings_(pairings), columns_(lines_.front().figures.size()) {
    event_.roster = pairings.roster;
    match_boards(pairings, false, event_);
    event_.rounds = pairings.paired_rounds();
    for (const PrintedLine& line : lines_) columns_ = std::min(columns_, line.figures.size());
    // A club of digits looks like one more figure.
    for (PrintedLine& line : lines_)
      line.figures.erase(line.figures.begin(), line.figures.end() - static_cast<std::ptrdiff_t>(columns_));
  }

  // Tries each of the first columns as the score. If none gives the order, the first that can be a score is
  // taken, and the published place goes before it.
  bool run() {
    constexpr std::size_t kMostColumns = 12;
    columns_ = std::min(columns_, kMostColumns);
    const bool has_seeds = find_seeds();
    const StandingsOptions given = pairings_.standings;
    const Roster listed = pairings_.roster;
    bool has_guess = false;
    bool is_same = false;
    for (std::size_t score = 0; score <= columns_ && !is_same; ++score) {
      options_ = given;
      options_.fits_ratings = false;
      event_.roster = listed;
      if (score == 1) find_categories();
      if (score < columns_ && !find_starts(score)) continue;
      if (score < columns_) find_tie_breaks(score + 1);
      if (has_seeds && count_misplaced() > 0) try_starting_order();
      is_same = count_misplaced() == 0;
      if (std::exchange(has_guess, true) && !is_same) continue;
      pairings_.roster = event_.roster;
      pairings_.standings = options_;
    }
    StandingsOptions& found = pairings_.standings;
    found.fits_ratings = true;
    if (is_same) return true;
    found.order = found.criteria();
    found.order.insert(found.order.begin(), {Criterion::Kind::Published});
    return false;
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

  // The lines that rank above the one before them.
  std::size_t count_misplaced() const {
    std::size_t count = 0;
    for (int before = 0; const Ranked& line : rank())
      count += std::exchange(before, line.place) > line.place ? 1U : 0U;
    return count;
  }

  // Only categories rise down a table.
  void find_categories() {
    const auto first = [](const PrintedLine& line) { return line.figures.front(); };
    if (!std::ranges::is_sorted(lines_, {}, first)) return;
    std::map<std::optional<go::Amount>, Rank> weakest;
    for (const PrintedLine& line : lines_) {
      const Rank rank = event_.roster.at(line.name).rank.value_or(Rank());
      Rank& least = weakest.try_emplace(first(line), rank).first->second;
      if (rank.level() < least.level()) least = rank;
    }
    if (weakest.size() == 1 || weakest.size() == lines_.size()) return;
    weakest.erase(std::prev(weakest.end()));
    for (const auto& [category, rank] : weakest) options_.categories.push_back(rank);
    options_.order.push_back({Criterion::Kind::Category});
  }

  // Under each usual way to count a missed round, what the printed scores have beyond the results is either
  // nothing, or McMahon's starting scores.
  bool find_starts(std::size_t column) {
    if (std::ranges::any_of(lines_, [&](const PrintedLine& line) { return !line.figures[column]; }))
      return false;
    std::vector<std::pair<StandingsOptions, std::vector<go::Amount>>> trials;
    for (const auto& [halves, rounds_down] : {std::pair{1, true}, {0, false}, {1, false}}) {
      options_.wins.missed = options_.points.missed = halves_of(go::Amount(1), halves);
      options_.rounds_down = rounds_down;
      const std::vector<Ranked> ranked = rank();
      std::vector<go::Amount>& starts = trials.emplace_back(options_, std::vector<go::Amount>()).second;
      for (std::size_t index = 0; index < lines_.size(); ++index)
        starts.push_back(lines_[index].figures[column].value() -
                         ranked[index].figures[Criterion::Kind::Score]);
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
      return is_plausible_start(trial->second);
    }
    return false;
  }

  // Any column of whole numbers leaves whole starting scores, but McMahon's follow the ranks.
  bool is_plausible_start(const std::vector<go::Amount>& starts) const {
    std::map<std::optional<int>, std::map<go::Amount, std::size_t>> by_level;
    for (std::size_t index = 0; index < lines_.size(); ++index)
      ++by_level[event_.roster.at(lines_[index].name).level()][starts[index]];
    std::size_t usual = 0;
    std::size_t falls = 0;
    std::optional<go::Amount> weaker;
    for (const auto& [level, counts] : by_level) {
      const auto& [start, count] =
          *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
      usual += count;
      falls += std::exchange(weaker, start) > start ? 1U : 0U;
    }
    return 3 * usual >= 2 * lines_.size() && 4 * falls <= by_level.size();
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
      const auto zeros = std::ranges::count(lines_, go::Amount(), [&](const PrintedLine& line) {
        return line.figures[column].value_or(go::Amount());
      });
      if (zeros == std::ssize(lines_)) continue;
      const bool is_sum = fit(best) > zeros && 4 * fit(best) >= std::ssize(lines_);
      if (is_sum || zeros > 0) add_tie_break(is_sum ? best : Confrontation);
    }
  }

  // The wins may be shown without being a tie-break.
  void add_tie_break(Criterion::Kind kind) {
    using enum Criterion::Kind;
    if (std::ranges::count(options_.order, kind, &Criterion::kind) > 0 ||
        (kind == Wins && !options_.has_points()))
      return;
    const std::size_t before = count_misplaced();
    options_.order.push_back({kind});
    if ((kind == Wins || kind == Confrontation) && count_misplaced() > before) options_.order.pop_back();
  }

  // A column that numbers the players, and not by their places, may be their starting order.
  bool find_seeds() {
    for (std::size_t column = 0; column < columns_; ++column) {
      const auto figure = [&](const PrintedLine& line) { return line.figures[column]; };
      std::set<std::optional<go::Amount>> numbers;
      for (const PrintedLine& line : lines_) numbers.insert(figure(line));
      if (numbers.size() < lines_.size() || *numbers.begin() != go::Amount(1) ||
          std::ranges::is_sorted(lines_, {}, figure))
        continue;
      for (const PrintedLine& line : lines_)
        pairings_.roster.at(line.name).seed = static_cast<int>(figure(line).value().hundredths() / 100);
      return true;
    }
    return false;
  }

  // It may stand in place of the last tie-breaks.
  void try_starting_order() {
    const std::vector<Criterion> without = options_.order;
    for (std::size_t kept = without.size(); kept > 0; --kept) {
      options_.order.resize(kept);
      options_.order.push_back({Criterion::Kind::StartOrder});
      if (count_misplaced() == 0) return;
    }
    options_.order = without;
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
