#include "sgf/analysis/copies/relation.h"

#include <algorithm>

#include "libgo/symmetry.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using go::Move;

bool have_same_players(const Fingerprint& one, const Fingerprint& other) {
  const auto same = [&](std::size_t field) {
    return !one.fields[field].empty() && text::fold(one.fields[field]) == text::fold(other.fields[field]);
  };
  return same(kBlack) && same(kWhite);
}

bool is_in_latin_letters(std::string_view name) { return std::ranges::any_of(name, text::is_letter); }

// No two games share so many moves, on any board.
constexpr std::size_t kProvingLength = 100;

// On a small board, and in an opening, strong players often play the same moves as others.
bool could_be_chance(const Fingerprint& game, std::size_t length) {
  return length < (game.size.area() >= 13 * 13 ? telling_length(go::Size()) : kProvingLength);
}

// A value that is missing or vaguer is no difference.
bool differ(const Fingerprint& one, const Fingerprint& other, std::size_t field) {
  if (one.fields[field] == other.fields[field]) return false;
  std::string shorter = text::fold(one.fields[field]);
  std::string longer = text::fold(other.fields[field]);
  if (shorter.size() > longer.size()) std::swap(shorter, longer);
  const bool may_be_vaguer = shorter.empty() || field == kDate || shorter.ends_with('+');
  return may_be_vaguer ? !longer.starts_with(shorter) : shorter != longer;
}

/// The stones of a copy that the original does not have at about the same time.
class Comparison {
 public:
  Comparison(const Fingerprint& copy, const Fingerprint& original)
      : copy_(copy), original_(original), stones_(static_cast<std::size_t>(2 * copy.size.area())) {
    constexpr std::size_t kSlack = 10;  // for moves that the copy leaves out
    for (const Move move : original.setup) ++stones_[index(move)];
    for (const Move move :
         std::span(original.moves).first(std::min(original.moves.size(), copy.moves.size() + kSlack)))
      ++stones_[index(move)];
  }

  std::size_t mismatches(go::Symmetry symmetry, std::size_t most) const {
    std::size_t count = 0;
    for (const std::vector<Move>* moves : {&copy_.setup, &copy_.moves}) {
      for (auto move = moves->begin(); move != moves->end() && count <= most; ++move)
        count += stones_[index(turn(*move, symmetry))] == 0 ? 1U : 0U;
    }
    return count;
  }

  bool is_prefix(go::Symmetry symmetry) const {
    const auto turned = [&](Move move) { return turn(move, symmetry); };
    return copy_.setup.size() == original_.setup.size() &&
           std::ranges::equal(copy_.moves, std::span(original_.moves).first(copy_.moves.size()), {}, turned);
  }

 private:
  Move turn(Move move, go::Symmetry symmetry) const {
    return {move.color, symmetry.apply(move.point, copy_.size)};
  }
  std::size_t index(Move move) const {
    return 2 * (move.point.y * static_cast<std::size_t>(original_.size.width) + move.point.x) +
           static_cast<std::size_t>(move.color) - 1;
  }

  const Fingerprint& copy_;
  const Fingerprint& original_;
  std::vector<int> stones_;
};

Relation whole_copy(go::Symmetry symmetry) {
  return symmetry == go::Symmetry() ? Relation::Identical : Relation::Turned;
}

Relation relate_problems(const Fingerprint& copy, const Fingerprint& original) {
  if (copy.setup.size() != original.setup.size() || copy.white_starts != original.white_starts ||
      copy.size.area() != original.size.area())
    return Relation::Unrelated;
  const Comparison comparison(copy, original);
  for (const go::Symmetry& symmetry : go::kSymmetries) {
    if (symmetry.apply(copy.size) == original.size && comparison.mismatches(symmetry, 0) == 0)
      return whole_copy(symmetry);
  }
  return Relation::Unrelated;
}

Relation compare_orientations(const Fingerprint& copy, const Fingerprint& original, std::size_t tolerance,
                              bool may_be_near) {
  const Comparison comparison(copy, original);
  Relation best = Relation::Unrelated;
  for (const go::Symmetry& symmetry : go::kSymmetries) {
    if (symmetry.apply(copy.size) != original.size) continue;
    const std::size_t mismatches = comparison.mismatches(symmetry, tolerance);
    if (mismatches > tolerance) continue;
    if (mismatches > 0 || !comparison.is_prefix(symmetry)) {
      if (may_be_near) best = std::min(best, Relation::Near);
    } else {
      best =
          std::min(best, copy.moves.size() == original.moves.size() ? whole_copy(symmetry) : Relation::Cut);
    }
  }
  return best;
}

Relation relate_as_they_are(const Fingerprint& copy, const Fingerprint& original) {
  if (copy.is_problem() && original.is_problem()) return relate_problems(copy, original);
  const std::size_t length = copy.moves.size();
  const std::size_t telling = telling_length(copy.size);
  const bool is_twin =
      copy.size == original.size && copy.setup == original.setup && copy.moves == original.moves;
  if (length < kProvingLength && may_be_other_games(copy, original)) return Relation::Unrelated;
  if (is_twin && length >= telling) return Relation::Identical;  // the commonest case, and the quickest
  const bool same_players = have_same_players(copy, original);
  const bool same_length = length == original.moves.size();
  const bool same_occasion = same_players && copy.fields[kDate] == original.fields[kDate];
  const bool too_short = same_length ? length < telling / 2 && !same_occasion : length < telling;
  if (length == 0 || too_short || copy.size.area() != original.size.area()) return Relation::Unrelated;

  // Long openings are shared too, so a short record must match exactly unless the players are the same.
  const bool may_be_near = !could_be_chance(copy, length) || (same_occasion && !copy.fields[kDate].empty());
  const std::size_t tolerance =
      may_be_near && length >= telling * (same_players ? 2 : 3) / 2 ? 2 + length / 20 : 0;
  return compare_orientations(copy, original, tolerance, length >= telling && may_be_near);
}

}  // namespace

bool may_be_other_games(const Fingerprint& one, const Fingerprint& other) {
  const std::size_t length = std::min(one.moves.size(), other.moves.size());
  if (length == 0) return false;
  const auto differs = [&](std::size_t field) { return differ(one, other, field); };
  const bool has_other_players = differs(kBlack) || differs(kWhite);
  if (could_be_chance(one, length))
    return has_other_players || differs(kResult) || differs(kDate) || differs(kKomi) ||
           (!one.rules.empty() && !other.rules.empty() && one.rules != other.rules);
  if (length < kProvingLength) return has_other_players && (differs(kResult) || differs(kDate));
  const auto is_other_name = [&](std::size_t field) {
    return differs(field) &&
           is_in_latin_letters(one.fields[field]) == is_in_latin_letters(other.fields[field]);
  };
  return (is_other_name(kBlack) || is_other_name(kWhite)) && differs(kResult);
}

bool has_exchanged_players(const Fingerprint& copy, const Fingerprint& original) {
  const auto is = [&](std::size_t field, std::size_t of_original) {
    return !copy.fields[field].empty() &&
           text::fold(copy.fields[field]) == text::fold(original.fields[of_original]);
  };
  if (is(kBlack, kBlack) || is(kWhite, kWhite)) return false;
  return is(kBlack, kWhite) || is(kWhite, kBlack) || !is(kWinner, kWinner);
}

Fingerprint swap_colors(Fingerprint copy, const Fingerprint& original) {
  for (std::vector<Move>* moves : {&copy.setup, &copy.moves}) {
    for (Move& move : *moves) move.color = opponent(move.color);
  }
  if (!has_exchanged_players(copy, original)) return copy;
  std::swap(copy.fields[kBlack], copy.fields[kWhite]);
  if (std::optional<Result> result = Result::parse(copy.fields[kResult]);
      result && is_player(result->winner)) {
    result->winner = opponent(result->winner);
    copy.fields[kResult] = result->to_string();
    copy.fields[kWinner] = go::name(result->winner);
  }
  return copy;
}

Match relate(const Fingerprint& copy, const Fingerprint& original) {
  const Relation relation = relate_as_they_are(copy, original);
  if (relation < Relation::Near || copy.moves.size() < telling_length(copy.size) ||
      copy.moves.front().color == original.moves.front().color)
    return {relation};
  const Relation swapped = relate_as_they_are(swap_colors(copy, original), original);
  if (swapped >= relation) return {relation};
  return {swapped < Relation::Cut ? Relation::Swapped : swapped, true};
}

std::optional<std::pair<std::size_t, std::size_t>> find_disagreement(const std::vector<Fingerprint>& games,
                                                                     std::size_t field) {
  const auto is_as_first = [&](const Fingerprint& game) {
    return game.fields[field] == games.front().fields[field];
  };
  if (std::ranges::all_of(games, is_as_first)) return std::nullopt;
  const auto fullest =
      std::ranges::max_element(games, {}, [&](const Fingerprint& game) { return game.fields[field].size(); });
  const auto other =
      std::ranges::find_if(games, [&](const Fingerprint& game) { return differ(game, *fullest, field); });
  if (other == games.end()) return std::nullopt;
  return std::pair(std::min(fullest, other) - games.begin(), std::max(fullest, other) - games.begin());
}

}  // namespace sgfkit::sgf
