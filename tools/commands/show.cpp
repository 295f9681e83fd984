#include <fmt/core.h>

#include "sgf/record/position.h"
#include "tools/commands/commands.h"
#include "tools/output/diagram.h"
#include "tools/output/json.h"
#include "tools/output/messages.h"
#include "tools/run/reading.h"

namespace sgfkit::tools {
namespace {

std::optional<go::Move> last_move(const go::Game& game) {
  for (std::size_t step = game.steps(); step-- > 0;) {
    if (game.move(step).color != go::Color::None) return game.move(step);
  }
  return std::nullopt;
}

void append_json(const sgf::Record& record, const go::Game& game, int moves, std::string& out) {
  const go::Size size = game.board().size();
  go::PerColor<std::vector<go::Point>> stones;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (game.board().at({x, y}) != go::Color::None) stones[game.board().at({x, y})].emplace_back(x, y);
    }
  }
  JsonLine line(out);
  line.field("file", record.file()).field("game", record.frame.number).field("move", moves);
  line.field("width", size.width).field("height", size.height);
  line.object("stones").points("black", stones.black).points("white", stones.white).close();
  line.object("captures")
      .field("black", game.captures().black)
      .field("white", game.captures().white)
      .finish();
}

class Show final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"show",
         "Draw the board at any move",
         {{"sgfkit show game.sgf", "Draw the last position"},
          {"sgfkit show --game 3 --move 120 collection.sgf", "Draw move 120 of the third game"}},
         {{"Options",
           {{"--move", "N", "Stop after this move (default: the last)", &move_}, format_.json()}}}});
  }

  Exit run() override {
    reading_.run(Work<Nothing>{[&](const sgf::Record& record, Nothing&, std::string& out) {
      if (record.playable) show(record, out);
    }});
    return reading_.exit(false);
  }

 private:
  void show(const sgf::Record& record, std::string& out) const {
    const int moves = std::min(move_, record.moves);
    const go::Game game = sgf::game_after(record, moves);
    if (format_.get() == Format::Json) return append_json(record, game, moves, out);

    Diagram diagram{game.board()};
    out += fmt::format("{}: {}\nMove {} of {}", GameName(record).to_string(), describe_players(record), moves,
                       record.moves);
    if (const std::optional<go::Move> last = last_move(game);
        last && (last->is_pass() || record.info.size.contains(last->point))) {
      diagram.focus = last->point;
      out += fmt::format(": {} {}", go::name(last->color), go::name(last->point, record.info.size));
    }
    out += fmt::format(". Captures: Black (X) {}, White (O) {}.\n", game.captures().black,
                       game.captures().white);
    out += draw_text(diagram, style_);
  }

  Reading reading_;
  FormatOption format_;
  Style style_ = Style::of_stdout();
  int move_ = std::numeric_limits<int>::max();
};

}  // namespace

std::unique_ptr<Command> make_show() { return std::make_unique<Show>(); }

}  // namespace sgfkit::tools
