#include "sgf/document/coordinates.h"
#include "sgf/record/rule_names.h"
#include "sgf/render/svg.h"
#include "tools/python/native/bindings.h"

namespace sgfkit::python {
namespace {

constexpr std::array kMoveVerdicts{"legal", "cycle", "off-board", "occupied", "suicide", "ko", "superko"};

go::Game make_game(int width, int height, const std::string& rules) {
  const std::optional<NamedRules> known = recognise_rules(rules);
  if (!known) throw py::value_error("there are no rules called " + rules);
  return go::Game({width, height}, known->set.rules);
}

// Row by row: 0 for an empty point, 1 for Black, 2 for White.
py::bytes stones_of(const go::Game& game) {
  const go::Size size = game.board().size();
  std::string stones;
  for (int index = 0; index < size.area(); ++index)
    stones += static_cast<char>(game.board().at({index % size.width, index / size.width}));
  return stones;
}

Diagram diagram_of(const go::Game& game) {
  return {game.board(), game.steps() > 0 ? std::optional(game.move(game.steps() - 1).point) : std::nullopt};
}

go::Point to_stone(const go::Game& game, const std::string& text) {
  const go::Point point = to_point(text, game.board().size());
  if (point == go::kPass) throw py::value_error("a pass is no point");
  return point;
}

}  // namespace

void bind_game(py::module_& module) {
  py::class_<go::Game>(module, "Game")
      .def(py::init(&make_game))
      .def("copy", [](const go::Game& game) { return game; })
      .def("size",
           [](const go::Game& game) {
             return std::pair(game.board().size().width, game.board().size().height);
           })
      .def("steps", &go::Game::steps)
      .def("rewind", &go::Game::rewind)
      .def("captures",
           [](const go::Game& game) { return std::pair(game.captures().black, game.captures().white); })
      .def("stones", stones_of)
      .def("place",
           [](const go::Game& game, const std::string& text) {
             return std::pair(int{to_stone(game, text).x}, int{to_stone(game, text).y});
           })
      .def("play",
           [](go::Game& game, std::string_view color, const std::optional<std::string>& point) {
             return kMoveVerdicts[static_cast<std::size_t>(
                 game.play({to_color(color), to_point(point, game.board().size())}))];
           })
      .def("set_up",
           [](go::Game& game, const std::vector<std::pair<std::string, std::optional<std::string>>>& stones) {
             std::vector<go::Placement> placements;
             placements.reserve(stones.size());
             for (const auto& [point, color] : stones)
               placements.push_back({to_stone(game, point), color ? to_color(*color) : go::Color::None});
             game.setup(placements);
           })
      .def("last_mover",
           [](const go::Game& game) -> std::optional<std::string_view> {
             for (std::size_t step = game.steps(); step-- > 0;) {
               if (game.move(step).color != go::Color::None) return to_sgf(game.move(step).color);
             }
             return std::nullopt;
           })
      .def("text", [](const go::Game& game) { return draw_text(diagram_of(game), {}); })
      .def("svg", [](const go::Game& game) { return draw_svg(diagram_of(game), "A Go board"); });
}

}  // namespace sgfkit::python
