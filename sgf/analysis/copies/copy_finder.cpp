#include "sgf/analysis/copies/copy_finder.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// Games that only share an opening can fill a bucket. Each is compared with no more of them than this.
constexpr std::size_t kMostRivals = 8;

// In the order of KeepReason.
using KeepScores = std::array<std::size_t, static_cast<std::size_t>(KeepReason::None)>;

KeepScores keep_scores_of(const Fingerprint& game, bool is_master, std::size_t longest) {
  constexpr std::size_t kFewMoves = 10;
  const auto flag = [](bool value) -> std::size_t { return value ? 1 : 0; };
  return {flag(is_master),
          game.moves.size() + std::min(kFewMoves, longest / 20) >= longest ? longest : game.moves.size(),
          flag(!game.has_errors),
          flag(!game.is_garbled),
          flag(text::contains(game.headers, "EV ")),
          game.headers.size(),
          game.moves.size(),
          game.text_size};
}

Relation relation_to_kept(const Fingerprint& copy, const Fingerprint& kept) {
  if (copy.moves.size() <= kept.moves.size()) return relate(copy, kept);
  const Relation reverse =
      relate(kept, copy);  // NOLINT(readability-suspicious-call-argument): the shorter comes first
  return reverse == Relation::Cut ? Relation::Longer : reverse;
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

void CopyFinder::add(const PackedFingerprint& game) {
  spool_->append(game.packed);
  const std::uint64_t begin = entries_.empty() ? 0 : entries_.back().end;
  entries_.push_back({game.keys, begin + game.packed.size(), static_cast<std::uint32_t>(game.moves),
                      static_cast<std::uint32_t>(entries_.size())});
}

Fingerprint CopyFinder::load(std::size_t number) const {
  const std::uint64_t begin = number == 0 ? 0 : entries_[number - 1].end;
  return Fingerprint::unpack(spool_->read(begin, static_cast<std::size_t>(entries_[number].end - begin)));
}

std::uint32_t CopyFinder::root(std::uint32_t number) {
  while (entries_[number].parent != number)
    number = entries_[number].parent = entries_[entries_[number].parent].parent;
  return number;
}

// Only the longest game of a group speaks for it. Otherwise a record that is cut short would join two games
// that part after its end.
void CopyFinder::link_by_key(std::size_t key) {
  std::vector<std::tuple<std::uint64_t, std::uint32_t, std::uint32_t>> sorted;
  for (std::uint32_t number = 0; number < entries_.size(); ++number) {
    const Entry& entry = entries_[number];
    if (entry.parent == number && entry.keys[key] != 0)
      sorted.emplace_back(entry.keys[key], ~entry.moves, number);
  }
  std::ranges::sort(sorted);
  std::vector<std::uint32_t> bucket;
  for (std::size_t index = 0; index < sorted.size(); ++index) {
    bucket.push_back(std::get<2>(sorted[index]));
    if (index + 1 < sorted.size() && std::get<0>(sorted[index + 1]) == std::get<0>(sorted[index])) continue;
    if (bucket.size() > 1) link_bucket(bucket);
    bucket.clear();
  }
}

void CopyFinder::link_bucket(std::span<const std::uint32_t> bucket) {
  std::deque<std::pair<std::uint32_t, Fingerprint>> group;
  for (const std::uint32_t number : bucket) {
    Fingerprint game = load(number);
    const auto original = std::ranges::find_if(
        group, [&](const auto& rival) { return relate(game, rival.second) != Relation::Unrelated; });
    if (original != group.end()) {
      entries_[number].parent = original->first;
      continue;
    }
    if (group.size() == kMostRivals) group.pop_front();
    group.emplace_back(number, std::move(game));
  }
}

CopyGroup CopyFinder::describe(std::vector<std::size_t> numbers) const {
  CopyGroup group;
  for (const std::size_t number : numbers) group.games.push_back(load(number));
  std::size_t longest = 0;
  for (const Fingerprint& game : group.games) longest = std::max(longest, game.moves.size());
  std::vector<KeepScores> scores;
  scores.reserve(numbers.size());
  for (std::size_t index = 0; index < numbers.size(); ++index)
    scores.push_back(keep_scores_of(group.games[index], numbers[index] < masters_, longest));
  const std::ptrdiff_t best = std::ranges::max_element(scores) - scores.begin();
  const KeepScores kept = scores[static_cast<std::size_t>(best)];
  scores.erase(scores.begin() + best);
  group.keep_reason =
      kept.front() > 0
          ? KeepReason::Master
          : static_cast<KeepReason>(std::ranges::mismatch(kept, *std::ranges::max_element(scores)).in1 -
                                    kept.begin());
  group.masters = static_cast<std::size_t>(std::ranges::lower_bound(numbers, masters_) - numbers.begin());
  std::rotate(group.games.begin(), group.games.begin() + best, group.games.begin() + best + 1);
  std::rotate(numbers.begin(), numbers.begin() + best, numbers.begin() + best + 1);
  group.numbers = std::move(numbers);
  for (const Fingerprint& game : group.games)
    group.relations.push_back(group.relations.empty() ? Relation::Keep
                                                      : relation_to_kept(game, group.games.front()));
  std::unordered_set<std::uint64_t> study;
  for (const Fingerprint& game : group.games) {
    const std::size_t known = study.size();
    study.insert(game.study.begin(), game.study.end());
    group.adds_study.push_back(!group.adds_study.empty() && study.size() > known);
  }
  group.may_be_other = find_other_games(group.games);
  group.conflicts = find_conflicts(group.games);
  return group;
}

void CopyFinder::for_each_group(const std::function<void(const CopyGroup&)>& take) {
  // Whole games first, then from the latest stretch to the earliest: the more telling the key, the smaller
  // its buckets.
  link_by_key(0);
  for (std::size_t key = SearchKeys().size() - 1; key > 0; --key) link_by_key(key);

  const auto count = static_cast<std::uint32_t>(entries_.size());
  std::vector<std::uint32_t> next(count, count);   // the next game of the same group
  std::vector<std::uint32_t> first(count, count);  // by root
  for (std::uint32_t number = count; number-- > 0;) next[number] = std::exchange(first[root(number)], number);
  for (std::uint32_t number = 0; number < count; ++number) {
    if (first[root(number)] != number || next[number] == count) continue;
    std::vector<std::size_t> members;
    for (std::uint32_t member = number; member != count; member = next[member]) members.push_back(member);
    if (members.back() >= masters_) take(describe(std::move(members)));
  }
}

std::vector<bool> CopyFinder::find_surplus() {
  std::vector<bool> surplus(size());
  for_each_group([&](const CopyGroup& group) {
    for (std::size_t index = 1; index < group.numbers.size(); ++index)
      surplus[group.numbers[index]] = !group.may_be_other[index];
  });
  return surplus;
}

}  // namespace sgfkit::sgf
