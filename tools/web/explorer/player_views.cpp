#include "tools/web/explorer/player_views.h"

#include "sgf/analysis/players/spelling.h"
#include "sgf/analysis/statistics/statistics.h"
#include "sgf/index/blocks/block_reader.h"
#include "sgf/render/messages.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::web {
namespace {

/// `describe` gives the further fields of each.
template <typename Key, typename Describe>
Json commonest_first(const std::map<Key, Outcomes>& groups, std::size_t most, Describe describe) {
  std::vector<std::pair<Key, Outcomes>> sorted(groups.begin(), groups.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& group) { return group.second.games; });
  Json list = Json::array();
  for (const auto& [key, outcomes] : std::span(sorted).first(std::min(most, sorted.size())))
    list.emplace_back(outcomes_json(outcomes)).update(describe(key));
  return list;
}

/// The board's width and height, and the first four stones.
using SizedOpening = std::pair<SizeKey, OpeningKey>;

Json opening_json(const SizedOpening& opening) {
  const go::Size size{opening.first.width, opening.first.height};
  std::vector<std::string> stones;
  for (const auto& [color, point] : opening.second)
    stones.push_back(std::string(to_sgf(color)) +
                     to_sgf(go::Point(point.x, point.y + size.height - kOpeningBoard.height)));
  std::swap(stones[1], stones[2]);  // the colours then alternate
  return {{"size", size_name(size)}, {"stones", stones}};
}

}  // namespace

double RatingWork::work(GameBase& base) {
  if (blocks_done_ < base.blocks().size()) {
    Record game;
    const Aliases aliases;
    read_block(base.blocks()[blocks_done_++].columns,
               {.steps = IndexNeeds::kAllSteps, .has_copy_details = true}, game, [&](const Record& record) {
                 if (!record.playable) return;
                 copies_->add(PackedFingerprint(record, aliases));
                 games_.add(PlayedGame(record, aliases));
               });
    return 0.7 * static_cast<double>(blocks_done_) / static_cast<double>(base.blocks().size());
  }
  if (copies_) {
    is_copy_ = std::exchange(copies_, nullptr)->find_surplus();
    return 0.8;
  }
  if (!careers_) careers_ = games_.rate(is_copy_, std::nullopt);
  return 1;
}

Json RatingWork::history_of(const std::string& name) const {
  const std::vector<Career>& players = careers_.value().players;
  const auto career = std::ranges::find(players, name, &Career::name);
  if (career == players.end()) return nullptr;
  Json months = Json::array();
  for (const RatedMonth& month : career->months)
    months.push_back(
        {{"time", (month.number + 0.5) / 12}, {"rating", month.rating}, {"margin", month.margin}});
  return {{"games", career->games}, {"months", months}, {"isInMainPool", career->pool == 1}};
}

Json players_json(const GameBase& base, const RatingWork& ratings, const std::string& part,
                  std::size_t count) {
  std::vector<Outcomes> results(base.names().size());
  for (std::size_t number = 0; const GameBase::Game& game : base.games()) {
    if (ratings.is_copy(number++)) continue;
    for (const go::Color color : go::kPlayers) results[game.players[color]].add(game.result, color);
  }
  const std::string wanted = text::without_accents(text::fold(text::trim(part)));
  std::map<std::string, Outcomes> found;
  for (std::size_t player = 0; player < results.size(); ++player) {
    const std::string& name = base.names()[player];
    if (results[player].games > 0 && !is_placeholder(name) &&
        text::contains(text::without_accents(text::fold(name)), wanted))
      found[name] = results[player];
  }
  return {{"count", found.size()}, {"rows", commonest_first(found, count, [](const std::string& name) {
                                      return Json{{"name", name}};
                                    })}};
}

Json player_json(GameBase& base, const RatingWork& ratings, const std::string& name) {
  std::vector<bool> is_player(base.names().size());
  for (std::size_t player = 0; player < is_player.size(); ++player)
    is_player[player] = base.names()[player] == name;
  go::PerColor<Outcomes> colors;
  std::map<int, Outcomes> years;
  std::map<std::string, Outcomes> opponents;
  go::PerColor<std::map<SizedOpening, Outcomes>> openings;
  std::vector<std::size_t> games;
  std::size_t copies = 0;
  go::Game start;
  for (std::size_t number = 0; number < base.games().size(); ++number) {
    const GameBase::Game& game = base.games()[number];
    if (!is_player[game.players.black] && !is_player[game.players.white]) continue;
    if (ratings.is_copy(number)) {
      ++copies;
      continue;
    }
    const go::Color color = is_player[game.players.black] ? go::Color::Black : go::Color::White;
    games.push_back(number);
    colors[color].add(game.result, color);
    years[game.date.year].add(game.result, color);
    opponents[base.names()[game.players[opponent(color)]]].add(game.result, color);
    start.reset(game.size, {});
    base.moves(game).replay(OpeningKey().size(), start);
    const KeyValue key = opening_of(start);
    if (const auto* const opening = std::get_if<OpeningKey>(&key))
      openings[color][{{game.size.width, game.size.height}, *opening}].add(game.result, color);
  }
  if (games.empty() && copies == 0) return nullptr;
  Outcomes all = colors.black;
  all.merge(colors.white);
  Json by_year = Json::array();
  for (const auto& [year, outcomes] : years) by_year.emplace_back(outcomes_json(outcomes))["year"] = year;
  std::ranges::stable_sort(games, std::greater(), [&](std::size_t game) { return base.games()[game].date; });
  Json latest = Json::array();
  for (const std::size_t game : std::span(games).first(std::min<std::size_t>(games.size(), 20)))
    latest.push_back(game_json(base, game));
  return {{"all", outcomes_json(all)},
          {"B", outcomes_json(colors.black)},
          {"W", outcomes_json(colors.white)},
          {"years", by_year},
          {"opponents", commonest_first(opponents, 200,
                                        [](const std::string& other) {
                                          return Json{{"name", other}};
                                        })},
          {"openings",
           {{"B", commonest_first(openings.black, 4, opening_json)},
            {"W", commonest_first(openings.white, 4, opening_json)}}},
          {"latest", latest},
          {"copies", copies},
          {"rating", ratings.history_of(name)}};
}

}  // namespace sgfkit::web
