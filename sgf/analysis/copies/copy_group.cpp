#include "sgf/analysis/copies/copy_group.h"

#include <algorithm>
#include <unordered_set>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// In the order of KeepReason.
using KeepScores = std::array<std::size_t, static_cast<std::size_t>(KeepReason::None)>;

bool has_usual_colors(const Fingerprint& game) {
  if (game.moves.empty()) return true;
  if (game.setup.empty()) return game.moves.front().color == go::Color::Black;
  return 2 * std::ranges::count(game.setup, go::Color::Black, &go::Move::color) >= std::ssize(game.setup);
}

KeepScores keep_scores_of(const Fingerprint& game, bool is_master, std::size_t longest) {
  constexpr std::size_t kFewMoves = 10;
  const auto flag = [](bool value) -> std::size_t { return value ? 1 : 0; };
  return {flag(is_master),
          game.moves.size() + std::min(kFewMoves, longest / 20) >= longest ? longest : game.moves.size(),
          flag(!game.has_errors),
          flag(has_usual_colors(game)),
          0,  // the moves are weighed by pairs
          flag(!game.is_garbled),
          flag(text::contains(game.headers, "EV ")),
          game.headers.size(),
          game.moves.size(),
          game.text_size};
}

KeepReason first_difference(const KeepScores& one, const KeepScores& other) {
  return static_cast<KeepReason>(std::ranges::mismatch(one, other).in1 - one.begin());
}

Match match_with_kept(const Fingerprint& copy, const Fingerprint& kept) {
  if (copy.moves.size() <= kept.moves.size()) return relate(copy, kept);
  Match reverse =
      relate(kept, copy);  // NOLINT(readability-suspicious-call-argument): the shorter comes first
  if (reverse.relation == Relation::Cut) reverse.relation = Relation::Longer;
  return reverse;
}

struct Choice {
  std::size_t index = 0;
  KeepReason reason = KeepReason::None;
};

Choice choose_best(const std::vector<Fingerprint>& games, std::size_t masters, bool is_thorough) {
  std::size_t longest = 0;
  for (const Fingerprint& game : games) longest = std::max(longest, game.moves.size());
  std::vector<KeepScores> scores;
  scores.reserve(games.size());
  for (const Fingerprint& game : games)
    scores.push_back(keep_scores_of(game, scores.size() < masters, longest));
  std::vector<std::size_t> order(games.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return scores[index]; });

  Choice best{order[0],
              masters > 0 ? KeepReason::Master : first_difference(scores[order[0]], scores[order[1]])};
  std::size_t rivals = 0;
  for (const std::size_t rival : std::span(order).subspan(1)) {
    const KeepReason behind_in = first_difference(scores[best.index], scores[rival]);
    if (masters > 0 || behind_in < KeepReason::TrueMoves || rivals == kMostRivals) break;
    const Match match = match_with_kept(games[rival], games[best.index]);
    if (match.relation != Relation::Near || match.swaps_colors) continue;
    ++rivals;
    const MoveConflict conflict = compare_moves(games[best.index], games[rival], is_thorough);
    if (conflict.ground == MoveConflict::Ground::None ||
        (!conflict.can_tell() && behind_in < KeepReason::Text))
      continue;
    best = {conflict.probability < 0.5 ? rival : best.index, KeepReason::TrueMoves};
  }
  return best;
}

// Which records must stay beside the first, since their headers tell of other games. Those with the most
// headers stand for their games: one without players would pass for a copy of all.
std::vector<bool> find_other_games(const std::vector<Fingerprint>& games) {
  std::vector<std::size_t> order(games.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](std::size_t index) { return std::ranges::count(games[index].fields, ""); });
  std::vector<std::size_t> different;
  for (const std::size_t index : order) {
    const auto is_other = [&](std::size_t earlier) {
      return may_be_other_games(games[index], games[earlier]);
    };
    if (std::ranges::all_of(std::span(different).last(std::min(different.size(), kMostRivals)), is_other) &&
        (different.empty() || is_other(different.front())))
      different.push_back(index);
  }
  const auto fits_first = [&](std::size_t index) { return !may_be_other_games(games[index], games.front()); };
  const bool first_is_of_one = std::ranges::count_if(different, fits_first) == 1;
  std::vector<bool> is_other(games.size());
  for (const std::size_t index : different)
    is_other[index] = index > 0 && !(first_is_of_one && fits_first(index));
  return is_other;
}

}  // namespace

CopyGroup::CopyGroup(std::vector<std::size_t> members, std::vector<Fingerprint> fingerprints,
                     std::size_t master_games, bool is_thorough)
    : numbers(std::move(members)),
      games(std::move(fingerprints)),
      masters(static_cast<std::size_t>(std::ranges::lower_bound(numbers, master_games) - numbers.begin())) {
  const Choice best = choose_best(games, masters, is_thorough);
  keep_reason = best.reason;
  const auto first = static_cast<std::ptrdiff_t>(best.index);
  std::rotate(games.begin(), games.begin() + first, games.begin() + first + 1);
  std::rotate(numbers.begin(), numbers.begin() + first, numbers.begin() + first + 1);

  std::unordered_set<std::uint64_t> study;
  for (Fingerprint& game : games) {
    const bool is_copy = !relations.empty();
    const Match match = is_copy ? match_with_kept(game, games.front()) : Match{Relation::Keep};
    if (match.swaps_colors) game = swap_colors(game, games.front());
    relations.push_back(match.relation);
    swaps_colors.push_back(match.swaps_colors);
    const bool differs = match.relation == Relation::Near || match.relation == Relation::Unrelated;
    move_conflicts.push_back(differs ? compare_moves(games.front(), game, is_thorough) : MoveConflict());
    const std::size_t known = study.size();
    study.insert(game.study.begin(), game.study.end());
    adds_study.push_back(is_copy && study.size() > known);
  }
  may_be_other = find_other_games(games);
  const auto differs = [](const MoveConflict& conflict) { return conflict.differences > 0; };
  for (const ComparedField field : kGravestFirst) {
    if (field == kMainLine ? std::ranges::any_of(move_conflicts, differs)
                           : find_disagreement(games, field).has_value())
      conflicts.push_back(field);
  }
}

std::vector<std::string_view> CopyGroup::extra_headers(std::size_t index) const {
  std::vector<std::string_view> names = text::split(text::trim(games[index].headers), ' ');
  const std::vector<std::string_view> known = text::split(games.front().headers, ' ');
  std::erase_if(names,
                [&](std::string_view name) { return name.empty() || std::ranges::count(known, name) > 0; });
  return names;
}

void CopyCounts::add(const CopyGroup& group) {
  ++groups;
  for (const Relation relation : std::span(group.relations).subspan(group.masters))
    ++relations[static_cast<std::size_t>(relation)];
  for (const std::size_t field : group.conflicts) ++conflicts[field];
}

}  // namespace sgfkit::sgf
