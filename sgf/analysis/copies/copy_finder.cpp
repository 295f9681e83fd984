#include "sgf/analysis/copies/copy_finder.h"

#include <algorithm>
#include <utility>

namespace sgfkit::sgf {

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
        group, [&](const auto& rival) { return relate(game, rival.second).relation != Relation::Unrelated; });
    if (original != group.end()) {
      entries_[number].parent = original->first;
      continue;
    }
    if (group.size() == kMostRivals) group.pop_front();
    group.emplace_back(number, std::move(game));
  }
}

void CopyFinder::for_each_list(const std::function<void(std::vector<std::size_t>)>& take) {
  // Whole games first, then from the latest stretch to the earliest: the more telling the key, the smaller
  // its buckets.
  if (!std::exchange(is_linked_, true)) {
    link_by_key(0);
    for (std::size_t key = SearchKeys().size() - 1; key > 0; --key) link_by_key(key);
  }

  const auto count = static_cast<std::uint32_t>(entries_.size());
  std::vector<std::uint32_t> next(count, count);   // the next game of the same group
  std::vector<std::uint32_t> first(count, count);  // by root
  for (std::uint32_t number = count; number-- > 0;) next[number] = std::exchange(first[root(number)], number);
  for (std::uint32_t number = 0; number < count; ++number) {
    if (first[root(number)] != number || next[number] == count) continue;
    std::vector<std::size_t> members;
    for (std::uint32_t member = number; member != count; member = next[member]) members.push_back(member);
    if (members.back() >= masters_) take(std::move(members));
  }
}

void CopyFinder::for_each_group(const std::function<void(const CopyGroup&)>& take, bool is_thorough) {
  for_each_list([&](std::vector<std::size_t> numbers) {
    std::vector<Fingerprint> games;
    games.reserve(numbers.size());
    for (const std::size_t number : numbers) games.push_back(load(number));
    take(CopyGroup(std::move(numbers), std::move(games), masters_, is_thorough));
  });
}

std::vector<bool> CopyFinder::find_members() {
  std::vector<bool> is_member(size());
  for_each_list([&](const std::vector<std::size_t>& numbers) {
    for (const std::size_t number : numbers) is_member[number] = true;
  });
  return is_member;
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
