#include "tools/stats/tally.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tools/run/filter.h"

namespace sgfkit::tools {
namespace {

// A lone stone takes a lone stone that had just done the same to its point.
int count_ko_fights(const go::Game& game) {
  struct Exchange {
    go::Point placed;
    go::Point taken;
    bool is_fight = false;
  };
  constexpr std::size_t kRemembered = 16;
  std::array<Exchange, kRemembered> recent;
  recent.fill({go::kPass, go::kPass});
  std::size_t exchanges = 0;
  int fights = 0;
  for (std::size_t step = 0; step < game.steps(); ++step) {
    const std::span<const go::Change> changes = game.changes(step);
    if (changes.size() != 2 || game.move(step).color == go::Color::None) continue;
    const Exchange now{changes[0].point, changes[1].point};
    auto* before = std::ranges::find_if(
        recent, [&](const Exchange& each) { return each.placed == now.taken && each.taken == now.placed; });
    if (before == recent.end()) {
      recent[exchanges++ % kRemembered] = now;
    } else {
      fights += before->is_fight ? 0 : 1;
      *before = {now.placed, now.taken, true};
    }
  }
  return fights;
}

void add_classes(std::string_view group, std::span<const int> ends, std::vector<std::string>& names) {
  for (const int end : ends) names.push_back(fmt::format("{}.to_{}", group, end));
  names.push_back(fmt::format("{}.over_{}", group, ends.back()));
}

}  // namespace

GameFacts::GameFacts(const sgf::Record& record)
    : ending(static_cast<std::uint8_t>(ending_index(record.info))),
      moves(record.moves),
      ko_fights(count_ko_fights(record.game)),
      captures(record.game.captures()) {
  const std::optional<sgf::Result>& result = record.info.result;
  if (result) winner = result->winner;
  if (result && result->margin()) {
    margin_class = static_cast<std::int8_t>(
        std::ranges::count_if(kMarginClasses, [&](int end) { return result->points > go::Amount(end); }));
  }
}

void Tally::add(const GameFacts& game, go::Color side) {
  ++sums[kGames];
  if (game.winner != go::Color::None) {
    ++sums[game.winner == go::Color::Black ? kBlackWins : kWhiteWins];
    if (side != go::Color::None) ++sums[game.winner == side ? kWins : kLosses];
  }
  if (game.ending == static_cast<std::uint8_t>(sgf::Result::Kind::Draw)) ++sums[kDraws];
  sums[kMoves] += game.moves;
  sums[kBlackCaptures] += game.captures.black;
  sums[kWhiteCaptures] += game.captures.white;
  sums[kKoFights] += game.ko_fights;
  sums[kGamesWithKo] += game.ko_fights > 0 ? 1 : 0;
  ++sums[std::size_t{kEndings} + game.ending];
  if (game.margin_class >= 0) ++sums[kMargins + static_cast<std::size_t>(game.margin_class)];
  ++sums[kLengths + static_cast<std::size_t>(std::ranges::lower_bound(kLengthClasses, game.moves) -
                                             kLengthClasses.begin())];
}

void Tally::merge(const Tally& other) {
  for (std::size_t sum = 0; sum < kSums; ++sum) sums[sum] += other[sum];
}

const std::vector<std::string>& Tally::names() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> all{"games",          "black_wins", "white_wins",   "draws",
                                 "moves",          "wins",       "losses",       "captures.black",
                                 "captures.white", "ko_fights",  "games_with_ko"};
    for (const std::string& ending : ending_names()) all.push_back("endings." + ending);
    add_classes("margins", kMarginClasses, all);
    add_classes("lengths", kLengthClasses, all);
    return all;
  }();
  return kNames;
}

Rate::Rate(std::int64_t wins, std::int64_t losses, std::int64_t draws) : value(NAN), low(NAN), high(NAN) {
  const auto trials = static_cast<double>(wins + losses + draws);
  if (trials == 0) return;
  constexpr double kZ = 1.959964;
  value = (static_cast<double>(wins) + static_cast<double>(draws) / 2) / trials;
  const double pull = kZ * kZ / trials;
  const double spread = kZ * std::sqrt((value * (1 - value) + pull / 4) / trials);
  low = (value + pull / 2 - spread) / (1 + pull);
  high = (value + pull / 2 + spread) / (1 + pull);
}

std::string Rate::percent() const { return std::isnan(value) ? "" : fmt::format("{:.1f}%", 100 * value); }

std::string Rate::interval() const {
  return std::isnan(value) ? "" : fmt::format("{:.1f}–{:.1f}%", std::abs(100 * low), 100 * high);
}

void Outcomes::add(const std::optional<sgf::Result>& result, go::Color side) {
  ++games;
  if (!result || result->kind == sgf::Result::Kind::Void) return;
  ++(result->winner == side ? wins : result->winner == go::Color::None ? draws : losses);
}

void Outcomes::merge(const Outcomes& other) {
  *this = {games + other.games, wins + other.wins, losses + other.losses, draws + other.draws};
}

}  // namespace sgfkit::tools
