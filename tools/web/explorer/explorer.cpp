#include "tools/web/explorer/explorer.h"

#include <fmt/core.h>

#include "sgf/render/messages.h"
#include "sgf/text/strings.h"
#include "tools/web/desk/views.h"

namespace sgfkit::web {
namespace {

Json position_json(const Json& search) {
  const go::Board board = play_stones(search).board();
  return {{"grid", grid_json(board.size())}, {"stones", stones_json(board)}};
}

void turn_steps(Json& steps, go::Symmetry symmetry, go::Size size) {
  const auto turned = [&](const std::string& name) {
    const go::Point point = parse_point(name).value_or(go::kPass);
    return size.contains(point) ? std::optional(symmetry.apply(point, size)) : std::nullopt;
  };
  for (Json& step : steps) {
    if (const std::optional<go::Point> point = turned(step.value("point", "")))
      step.update({{"point", to_sgf(*point)}, {"name", go::name(*point, symmetry.apply(size))}});
    Json changes = Json::object();
    for (const auto& [name, color] : step["changes"].items()) changes[to_sgf(turned(name).value())] = color;
    step["changes"] = std::move(changes);
  }
}

}  // namespace

Reply Explorer::call(std::string_view request, std::string_view bytes) {
  return reply_with([&](std::string& /*files*/) { return answer(Json::parse(request), bytes); });
}

Json Explorer::answer(const Json& request, std::string_view bytes) {
  const std::string call = request.at("call");
  if (call == "addGames") {
    base_.add(request.at("name"), bytes);
    return base_.waiting();
  }
  if (call == "readGames") return work();
  if (call == "finishReading") {
    base_.stop();
    return describe_base();
  }
  if (call == "position") return position_json(request.at("search"));
  if (call == "beginSearch") {
    search_.emplace(request.at("search"), base_, selection_);
    return nullptr;
  }
  if (call == "search") return search_.value().work();
  if (call == "found") return search_.value().summary();
  if (call == "matches") return search_.value().list(request.at("count"), request.at("isOldestFirst"));
  if (call == "game") return describe_game(request);
  if (call == "record") return base_.sgf_of(base_.games()[find_game(request.at("id"))]);
  if (call == "players") return players_json(base_, ratings_, request.at("part"), request.at("count"));
  if (call == "rate") return ratings_.work(base_);
  return player_json(base_, ratings_, request.at("name"));
}

// New games outdate all that was worked out from the old ones.
Json Explorer::work() {
  search_.reset();
  selection_ = {};
  ratings_ = {};
  Json problems = Json::array();
  for (const auto& [name, cause] : base_.work()) problems.push_back({{"name", name}, {"cause", cause}});
  return {{"games", base_.games().size()}, {"waiting", base_.waiting()}, {"problems", problems}};
}

Json Explorer::describe_base() const {
  std::map<std::pair<int, int>, std::size_t> counts;
  for (const GameBase::Game& game : base_.games()) ++counts[{game.size.width, game.size.height}];
  Json sizes = Json::array();
  for (const auto& [size, games] : counts)
    sizes.push_back({{"size", size_name({size.first, size.second})}, {"games", games}});
  return {{"games", base_.games().size()}, {"sizes", sizes}};
}

// The number in an id tells copies apart. After the games have changed, the key alone finds one.
std::size_t Explorer::find_game(const std::string& id) const {
  const std::vector<GameBase::Game>& games = base_.games();
  const std::vector<std::string_view> parts = text::split(id, '.');
  std::uint32_t key = 0;
  std::from_chars(parts.front().data(), parts.front().data() + parts.front().size(), key, 16);
  const std::size_t number = text::to_number<std::size_t>(parts.back()).value_or(0);
  if (number < games.size() && games[number].key == key) return number;
  const auto found = std::ranges::find(games, key, &GameBase::Game::key);
  if (found == games.end()) throw Refusal("that game is not among these");
  return static_cast<std::size_t>(found - games.begin());
}

Json Explorer::describe_game(const Json& request) {
  const std::size_t number = find_game(request.at("id"));
  const GameBase::Game& game = base_.games()[number];
  const Source source{""};
  const std::string text = game.frame == nullptr ? base_.sgf_of(game) : "";
  Record record;
  game.frame != nullptr ? game.frame->read({}, record) : read({.source = &source, .bytes = text}, {}, record);
  if (!record.playable) throw Refusal("the index does not hold enough of this game to show it");

  Searcher searcher = searcher_of(request.at("search"));
  const std::optional<go::PatternMatch> match =
      searcher.query().has_stone() ? searcher.find(record.game) : std::nullopt;
  const go::Symmetry symmetry =
      match && request.at("turns") ? match->placing.symmetry.inverse() : go::Symmetry();
  const go::Size size = record.info.size;
  Json view = game_json(base_, number);
  view.update({{"grid", grid_json(symmetry.apply(size))},
               {"steps", steps_json(record)},
               {"variations", variations_json(record)},
               {"isFromIndex", game.frame == nullptr},
               {"match", nullptr}});
  turn_steps(view["steps"], symmetry, size);
  for (Json& variation : view["variations"]) turn_steps(variation["steps"], symmetry, size);
  if (match) {
    const auto corner = [&](int x, int y) {
      return to_sgf(symmetry.apply(match->placing.to_board({x, y}, size), size));
    };
    const go::Size area = searcher.query().pattern.size;
    view["match"] = {{"move", match->move},
                     {"region", corner(0, 0) + ':' + corner(area.width - 1, area.height - 1)},
                     {"isSwapped", match->colors_swapped},
                     {"isTurned", match->placing.symmetry != go::Symmetry()}};
  }
  return view;
}

}  // namespace sgfkit::web
