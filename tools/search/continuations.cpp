#include "tools/search/continuations.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/output/text.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kMostShown = 12;

std::string line(std::string_view label, const Outcomes& outcomes) {
  const Rate rate = outcomes.rate();
  return fmt::format("{:<13}{:>9}{:>12}{:>14}", label, with_commas(outcomes.games), rate.percent(),
                     rate.interval());
}

}  // namespace

void Continuations::add(std::optional<go::Move> next, const std::optional<sgf::Result>& result,
                        go::Color black) {
  all_.add(result, black);
  if (next) moves_[{next->point, next->color}].add(result, black);
}

void Continuations::merge(const Continuations& other) {
  all_.merge(other.all_);
  for (const auto& [key, outcomes] : other.moves_) moves_[key].merge(outcomes);
}

std::vector<std::pair<char, Continuations::Key>> Continuations::lettered() const {
  std::vector<std::pair<char, Key>> keys;
  for (const auto& [key, outcomes] : moves_) keys.emplace_back(' ', key);
  std::ranges::stable_sort(keys, std::greater(),
                           [&](const auto& each) { return moves_.at(each.second).games; });
  keys.resize(std::min(keys.size(), kMostShown));
  std::map<go::Point, char> letters;
  for (auto& [letter, key] : keys)
    letter = letters.try_emplace(key.first, static_cast<char>('a' + letters.size())).first->second;
  return keys;
}

Diagram Continuations::diagram(const go::Board& board) const {
  Diagram drawn{board};
  for (const auto& [letter, key] : lettered()) drawn.labels[key.first] = letter;
  return drawn;
}

std::vector<std::string> Continuations::legend(go::Size size) const {
  std::vector<std::string> lines{
      fmt::format("{:<13}{:>9}{:>12}{:>14}", "Next", "Games", "Black wins", "95% interval")};
  for (const auto& [letter, key] : lettered()) {
    lines.push_back(line(fmt::format("{}  {} {}", letter, go::name(key.second), go::name(key.first, size)),
                         moves_.at(key)));
  }
  lines.push_back(line("All matches", all_));
  return lines;
}

}  // namespace sgfkit::tools
