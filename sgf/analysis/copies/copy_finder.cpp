#include "sgf/analysis/copies/copy_finder.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace sgfkit::sgf {
namespace {

// Games that only share an opening can fill a bucket. Each is compared with no more of them than this.
constexpr std::size_t kMostRivals = 8;

auto completeness(const Fingerprint& game) {
  return std::tuple(game.moves.size(), -std::ranges::count(game.fields, ""), game.text_size);
}

}  // namespace

void CopyCounts::add(const CopyGroup& group) {
  ++groups;
  for (const Relation relation : group.relations) ++relations[static_cast<std::size_t>(relation)];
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
  return Fingerprint::unpack(spool_->read(begin, entries_[number].end - begin));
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
  std::deque<std::pair<std::uint32_t, Fingerprint>> rivals;
  for (const std::uint32_t number : bucket) {
    Fingerprint game = load(number);
    const auto original = std::ranges::find_if(
        rivals, [&](const auto& rival) { return relate(game, rival.second) != Relation::Unrelated; });
    if (original != rivals.end()) {
      entries_[number].parent = original->first;
      continue;
    }
    if (rivals.size() == kMostRivals) rivals.pop_front();
    rivals.emplace_back(number, std::move(game));
  }
}

CopyGroup CopyFinder::describe(std::vector<std::size_t> numbers) const {
  CopyGroup group;
  for (const std::size_t number : numbers) group.games.push_back(load(number));
  const std::ptrdiff_t best = std::ranges::max_element(group.games, {}, completeness) - group.games.begin();
  std::rotate(group.games.begin(), group.games.begin() + best, group.games.begin() + best + 1);
  std::rotate(numbers.begin(), numbers.begin() + best, numbers.begin() + best + 1);
  group.numbers = std::move(numbers);
  for (const Fingerprint& game : group.games)
    group.relations.push_back(group.relations.empty() ? Relation::Keep : relate(game, group.games.front()));
  std::unordered_set<std::uint64_t> study;
  for (const Fingerprint& game : group.games) {
    const std::size_t known = study.size();
    study.insert(game.study.begin(), game.study.end());
    group.adds_study.push_back(!group.adds_study.empty() && study.size() > known);
  }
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
    take(describe(std::move(members)));
  }
}

std::vector<bool> CopyFinder::find_surplus() {
  std::vector<bool> surplus(size());
  for_each_group([&](const CopyGroup& group) {
    for (const std::size_t number : std::span(group.numbers).subspan(1)) surplus[number] = true;
  });
  return surplus;
}

}  // namespace sgfkit::sgf
