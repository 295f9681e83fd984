#include "sgf/analysis/merging/group_merger.h"

#include <algorithm>
#include <map>
#include <set>

#include "sgf/analysis/common/bytes.h"

namespace sgfkit::sgf {

GroupMerger::Place GroupMerger::write(std::string_view text) {
  spool_->append(text);
  written_ += text.size();
  return {written_ - text.size(), text.size()};
}

void GroupMerger::add(std::size_t number, std::string_view text) { texts_[number] = write(text); }

Contributions GroupMerger::merge(const CopyGroup& group) {
  // Records whose headers make them other games take in their own copies.
  std::map<std::size_t, std::vector<std::size_t>> copies{{0, {}}};
  for (std::size_t index = 1; index < group.games.size(); ++index) {
    if (group.may_be_other[index]) copies[index];
  }
  Contributions all(group.games.size());
  std::set<std::uint64_t> seen;
  for (std::size_t index = 0; index < group.games.size(); ++index) {
    // A record that is there twice has nothing to give, even if it could not be merged.
    const std::string text = read(texts_.at(group.numbers[index]));
    const bool is_repeated = !text.empty() && !seen.insert(stable_hash(text)).second;
    if (index < std::max<std::size_t>(group.masters, 1) || group.may_be_other[index]) continue;
    if (is_repeated) {
      all[index].emplace();
      continue;
    }
    const auto is_same_game = [&](const auto& kept) {
      return !may_be_other_games(group.games[index], group.games[kept.first]);
    };
    const auto kept = std::ranges::find_if(copies, is_same_game);
    (kept != copies.end() ? kept : copies.begin())->second.push_back(index);
  }

  for (const auto& [kept, others] : copies) {
    Merger merger(read(texts_.at(group.numbers[kept])), limits_);
    for (const std::size_t index : others) merger.add(read(texts_.at(group.numbers[index])));
    MergedRecord merged = std::move(merger).finish();
    if (!merged.text.empty()) merged_[group.numbers[kept]] = write(merged.text);
    for (std::size_t copy = 0; copy < others.size(); ++copy)
      all[others[copy]] = std::move(merged.contributions[copy]);
  }
  return all;
}

}  // namespace sgfkit::sgf
