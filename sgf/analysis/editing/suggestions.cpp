#include "sgf/analysis/editing/suggestions.h"

#include <algorithm>
#include <cmath>

#include "libgo/move_odds.h"
#include "sgf/analysis/common/outcomes.h"
#include "sgf/analysis/editing/difference.h"
#include "sgf/record/position.h"

namespace sgfkit::sgf {
namespace {

using Change = MoveChange::Kind;
using Mistake = Suggestion::Kind;

constexpr std::size_t kMostSearchedMoves = 1000;
constexpr std::size_t kMostChangesFromACopy = 12;
constexpr std::size_t kMostSuggestions = 8;
constexpr int kLongestPause = 10;  // in moves, within one damaged stretch

// The logarithms of how common the mistakes are, against a point to the side. These are estimates.
constexpr double kDiagonal = -1.5;
constexpr double kTransposed = -2;
constexpr double kSwapped = -1.5;
constexpr double kLeftOut = -3;
constexpr double kElsewhere = -6;
constexpr double kTwice = 8;
constexpr double kAsInACopy = 30;

// The moves around a change are not independent, so their odds say less than their sum.
constexpr double kWeightOfShape = 0.7;

class MistakeSearch {
 public:
  explicit MistakeSearch(const Record& record)
      : line_(record),
        game_(record.game),
        allows_repetition_(record.info.rules_source == RulesSource::Inferred) {
    std::size_t steps = 0;
    while (steps < game_.steps() && game_.move(steps).color == go::Color::None) ++steps;
    game_.rewind(setup_steps_ = steps);
    fault_ = play(line_.moves);
  }

  const MainLine& line() const { return line_; }
  bool has_work() const {
    return fault_ < line_.moves.size() && !line_.has_later_setup && line_.moves.size() <= kMostSearchedMoves;
  }

  /// Each has its prior as `probability`, as a logarithm.
  std::vector<Suggestion> run(bool stops_at_first) {
    add_left_out();
    add_twice();
    // From the fault back, so that the game only ever has to be rewound.
    for (std::size_t index = fault_ + 1; index-- > 0 && (found_.empty() || !stops_at_first);)
      add_mistakes_at(index);
    if (!stops_at_first) add_elsewhere();
    return std::move(found_);
  }

  bool finds_any() { return has_work() && !run(true).empty(); }

  bool is_legal_after(const std::vector<MoveChange>& changes) {
    const std::vector<go::Move> moves = changed_moves(line_.moves, changes);
    const auto first = static_cast<std::size_t>(changes.front().number) - 1;
    if (first > fault_) return false;
    game_.rewind(setup_steps_ + std::min(intact_, first));
    play(std::span(line_.moves).first(first).subspan(std::min(intact_, first)));
    intact_ = first;
    return play(std::span(moves).subspan(first)) == moves.size() - first;
  }

 private:
  // Returns how many were legal.
  std::size_t play(std::span<const go::Move> moves) {
    for (std::size_t done = 0;; ++done) {
      done += game_.play_stones(moves.subspan(done));
      if (done == moves.size()) return done;
      const go::Verdict verdict = game_.force(moves[done]);
      if (!is_legal(verdict) && (verdict != go::Verdict::Superko || !allows_repetition_)) return done;
    }
  }

  void consider(Mistake kind, double prior, std::vector<MoveChange> changes) {
    if (std::ranges::count(found_, changes, &Suggestion::changes) == 0 && is_legal_after(changes))
      found_.push_back({kind, std::move(changes), prior});
  }

  void add_mistakes_at(std::size_t index) {
    const go::Size size = line_.start.size();
    const go::Point point = line_.moves[index].point;
    const int number = static_cast<int>(index) + 1;
    if (point == go::kPass) return;
    const auto move_to = [&](Mistake kind, double prior, int x, int y) {
      if (x >= 0 && y >= 0 && x < size.width && y < size.height && go::Point(x, y) != point)
        consider(kind, prior, {{Change::Replace, number, {x, y}}});
    };
    for (int across = -1; across <= 1; ++across) {
      for (int down = -1; down <= 1; ++down)
        move_to(Mistake::Neighbour, across != 0 && down != 0 ? kDiagonal : 0, point.x + across,
                point.y + down);
    }
    move_to(Mistake::Transposed, kTransposed, point.y, point.x);
    for (std::size_t other = index + 1; other <= index + 2 && other < line_.moves.size(); ++other)
      consider(Mistake::Swapped, kSwapped,
               {{Change::Replace, number, line_.moves[other].point},
                {Change::Replace, static_cast<int>(other) + 1, point}});
  }

  // No point can be ruled out for the illegal move itself, which keeps the other mistakes from looking too
  // sure.
  void add_elsewhere() {
    for (int y = 0; y < line_.start.size().height; ++y) {
      for (int x = 0; x < line_.start.size().width; ++x)
        consider(Mistake::Elsewhere, kElsewhere, {{Change::Replace, static_cast<int>(fault_) + 1, {x, y}}});
    }
  }

  // A move that repeats the one before it, or a pair that repeats an earlier pair.
  void add_twice() {
    const std::span moves(line_.moves);
    const int number = static_cast<int>(fault_) + 1;
    if (fault_ > 0 && moves[fault_ - 1] == moves[fault_])
      consider(Mistake::Twice, kTwice, {{Change::Remove, number}});
    const auto before = moves.begin() + static_cast<std::ptrdiff_t>(fault_);
    if (fault_ + 1 < moves.size() && std::search(moves.begin(), before, before, before + 2) != before)
      consider(Mistake::Twice, kTwice, {{Change::Remove, number}, {Change::Remove, number + 1}});
  }

  // Before a ko is retaken, a threat and its answer; otherwise one move near the fault, such as a capture,
  // and one elsewhere.
  void add_left_out() {
    const int number = static_cast<int>(fault_) + 1;
    const go::Point fault = line_.moves[fault_].point;
    consider(Mistake::LeftOut, 0, {{Change::Insert, number}, {Change::Insert, number}});
    if (!found_.empty()) return;
    const go::Size size = line_.start.size();
    for (int y = std::max(fault.y - 4, 0); y <= std::min(fault.y + 4, size.height - 1); ++y) {
      for (int x = std::max(fault.x - 4, 0); x <= std::min(fault.x + 4, size.width - 1); ++x) {
        consider(Mistake::LeftOut, kLeftOut, {{Change::Insert, number, {x, y}}, {Change::Insert, number}});
        consider(Mistake::LeftOut, kLeftOut, {{Change::Insert, number}, {Change::Insert, number, {x, y}}});
      }
    }
  }

  MainLine line_;
  go::Game game_;
  bool allows_repetition_;
  std::size_t setup_steps_ = 0;
  std::size_t fault_ = 0;   // the index of the first illegal move
  std::size_t intact_ = 0;  // so many of the game's moves are the line's own
  std::vector<Suggestion> found_;
};

// All the differences, or else as few of them in a row as make the game legal. Where one record only goes on
// longer, that is none.
void add_from_copy(MistakeSearch& search, const MainLine& copy, std::vector<Suggestion>& found) {
  if (copy.moves.size() > kMostComparedMoves) return;
  std::vector<MoveChange> all = LineDifference(search.line(), copy).changes();
  for (auto last = static_cast<int>(search.line().moves.size());
       !all.empty() && all.back().kind != Change::Replace && all.back().number >= last; all.pop_back())
    last -= all.back().kind == Change::Remove ? 1 : 0;
  for (std::size_t count = 1; count <= std::min(all.size(), kMostChangesFromACopy); ++count) {
    for (std::size_t first = 0; first + count <= std::min(all.size(), 4 * kMostChangesFromACopy); ++first) {
      const std::span part = std::span(all).subspan(first, count);
      const std::vector<MoveChange> changes(part.begin(), part.end());
      const auto shift = std::ranges::count(changes, Change::Insert, &MoveChange::kind) -
                         std::ranges::count(changes, Change::Remove, &MoveChange::kind);
      if (shift % 2 != 0 || !search.is_legal_after(changes)) continue;
      std::erase_if(found, [&](const Suggestion& other) { return other.changes == changes; });
      return found.push_back({Mistake::Copy, changes, kAsInACopy});
    }
  }
}

}  // namespace

bool ends_with_its_fault(const Record& record) {
  const std::vector<Diagnostic>& all = record.findings.diagnostics();
  const auto first =
      std::ranges::find_if(all, [&](const Diagnostic& each) { return is_illegal_move(record, each); });
  return first != all.end() && first->move == record.moves &&
         (first->code == Code::Ko || first->code == Code::Superko || first->code == Code::Suicide) &&
         game_end(record.info.result) == GameEnd::Void;
}

std::vector<Diagnostic> take_consequences(const Record& record, std::vector<Diagnostic>& diagnostics) {
  const auto is_illegal = [&](const Diagnostic& each) { return is_illegal_move(record, each); };
  const auto first = std::ranges::find_if(diagnostics, is_illegal);
  if (first == diagnostics.end()) return {};
  std::optional<bool> has_one_mistake;  // takes milliseconds to know
  int last = first->move;
  std::vector<Diagnostic> taken;
  const auto follows = [&](const Diagnostic& each) {
    if (!is_illegal(each)) return false;
    if (each.move > last + kLongestPause) {
      if (!has_one_mistake) has_one_mistake = MistakeSearch(record).finds_any();
      if (!*has_one_mistake) return false;
    }
    last = taken.emplace_back(each).move;
    return true;
  };
  diagnostics.erase(std::remove_if(first + 1, diagnostics.end(), follows), diagnostics.end());
  return taken;
}

std::vector<Suggestion> suggest_corrections(const Record& record, std::span<const MainLine> copies) {
  if (std::ranges::none_of(record.findings.diagnostics(),
                           [&](const Diagnostic& each) { return is_illegal_move(record, each); }))
    return {};
  MistakeSearch search(record);
  if (!search.has_work() || ends_with_its_fault(record)) return {};
  std::vector<Suggestion> found = search.run(false);
  for (const MainLine& copy : copies) add_from_copy(search, copy, found);

  const MainLine& line = search.line();
  double best = -HUGE_VAL;
  for (Suggestion& each : found)
    best = std::max(best, each.probability +=
                          kWeightOfShape * go::log_odds(line.start, changed_moves(line.moves, each.changes)));
  double sum = 0;
  for (Suggestion& each : found) sum += each.probability = std::exp(each.probability - best);
  for (Suggestion& each : found) each.probability /= sum;
  std::erase_if(found, [](const Suggestion& each) { return each.probability < 0.001; });
  std::ranges::stable_sort(found, std::greater(), &Suggestion::probability);
  found.resize(std::min(found.size(), kMostSuggestions));
  return found;
}

}  // namespace sgfkit::sgf
