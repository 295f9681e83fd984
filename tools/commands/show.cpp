#include <fmt/core.h>

#include "sgf/record/position.h"
#include "tools/commands/commands.h"
#include "tools/output/json.h"
#include "tools/output/messages.h"
#include "tools/output/svg.h"
#include "tools/run/reading.h"
#include "tools/scoring/verdict.h"

namespace sgfkit::tools {
namespace {

constexpr int kLastMove = std::numeric_limits<int>::max();
constexpr std::size_t kNoteWidth = 64;

std::optional<go::Move> last_move(const go::Game& game) {
  for (std::size_t step = game.steps(); step-- > 0;) {
    const go::Move move = game.move(step);
    if (move.color != go::Color::None && (move.is_pass() || game.board().size().contains(move.point)))
      return move;
  }
  return std::nullopt;
}

std::string to_json(const sgf::Record& record, const go::Game& game, int moves, const Scoring* scoring) {
  const go::Size size = game.board().size();
  go::PerColor<std::vector<go::Point>> stones;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (game.board().at({x, y}) != go::Color::None) stones[game.board().at({x, y})].emplace_back(x, y);
    }
  }
  std::string out;
  JsonLine line(out);
  line.field("file", record.file()).field("game", record.frame.number).field("move", moves);
  line.field("width", size.width).field("height", size.height);
  line.object("stones").points("black", stones.black).points("white", stones.white).close();
  line.object("captures").field("black", game.captures().black).field("white", game.captures().white).close();
  if (scoring != nullptr) {
    line.field("status", name(scoring->status))
        .field("result", scoring->has_count() ? scoring->ending.score.result() : "")
        .field("sure", scoring->ending.sure);
    add_marks(scoring->ending, line);
  }
  line.finish();
  return out;
}

std::string draw_kifu(const sgf::Record& record, int first, int last) {
  std::vector<std::string> notes;
  const Diagram diagram = make_kifu(record.game, first, last, notes);
  const std::string result = record.info.result ? ". " + record.info.result->to_string() : "";
  std::vector<std::string> caption{describe_players(record),
                                   fmt::format("Moves {} to {}{}", first, last, result)};
  for (const std::string& note : notes) {
    const bool fits = caption.size() > 2 && caption.back().size() + 2 + note.size() <= kNoteWidth;
    (fits ? caption.back() += ", " : caption.emplace_back()) += note;
  }
  return draw_svg(diagram, caption.front(), caption);
}

class Show final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"show",
         "Draw the board at any move, in the terminal or as SVG",
         {{"sgfkit show --game 3 --move 120 collection.sgf", "Draw move 120 of the third game"},
          {"sgfkit show --score --svg game.sgf > count.svg", "Draw the count"},
          {"sgfkit show --kifu --from 101 --move 200 game.sgf > figure2.svg", "Print a numbered figure"}},
         {{"Options",
           {{"--move", "N", "Stop after this move (default: the last)", &move_},
            {"--score", "", "Mark dead stones, territory and unsettled points", &score_},
            scorer_.dead_option(),
            {"--svg", "", "Print SVG, for one game", &svg_},
            {"--kifu", "", "Print SVG with numbered moves", &kifu_},
            {"--from", "N", "With --kifu: the first move to number (default: 1)", &from_},
            format_.json()}}}});
  }

  Exit run() override {
    scorer_.validate();
    scorer_.score_all();
    if (score_ && (move_ != kLastMove || kifu_))
      throw UsageError("--score is for the last position, without --move or --kifu");
    if (format_.get() == Format::Json && (svg_ || kifu_))
      throw UsageError("choose one of --json, --svg and --kifu");
    if (!score_ && scorer_.has_dead_option()) tell_ignored("--dead", "without --score");
    if (!kifu_ && from_ != 1) tell_ignored("--from", "without --kifu");
    std::string picture;
    const auto each = [&](const sgf::Record& record, std::vector<std::string>& pictures, std::string& out) {
      if (record.playable) (svg_ || kifu_ ? pictures.emplace_back() : out) += show(record);
    };
    reading_.run(
        Work<std::vector<std::string>>{each,
                                       [&](const std::vector<std::string>& pictures) {
                                         if (pictures.size() > (picture.empty() ? 1U : 0U))
                                           throw UsageError("an SVG holds one game; choose it with --game");
                                         if (!pictures.empty()) picture = pictures.front();
                                       }},
        {.slow = true});
    if ((svg_ || kifu_) && picture.empty()) throw WriteError("there is no game to draw");
    print(picture);
    return reading_.exit(false);
  }

 private:
  std::string show(const sgf::Record& record) const {
    const int moves = std::min(move_, record.moves);
    if (kifu_ && from_ > std::max(moves, 1))
      throw UsageError(fmt::format("--from {}: the figure ends with move {}", from_, moves));
    if (kifu_) return draw_kifu(record, std::max(from_, 1), moves);
    const go::Game game = sgf::game_after(record, moves);
    const Scoring scoring = score_ ? scorer_.score(record) : Scoring();
    if (format_.get() == Format::Json) return to_json(record, game, moves, score_ ? &scoring : nullptr);

    Diagram diagram = scoring.has_count() ? scored_diagram(record, scoring.ending) : Diagram{game.board()};
    std::string state = fmt::format("Move {} of {}", moves, record.moves);
    if (const std::optional<go::Move> last = last_move(game)) {
      if (!score_) diagram.focus = last->point;
      state += fmt::format(": {} {}", go::name(last->color), go::name(last->point, record.info.size));
    }
    const std::string verdict = score_ ? ScoreVerdict{record, scoring}.summary() : "";
    if (svg_)
      return draw_svg(diagram, describe_players(record),
                      {describe_players(record), score_ ? verdict : state});
    return fmt::format("{}: {}\n{}. Captures: Black (X) {}, White (O) {}.\n{}{}",
                       GameName(record).to_string(), describe_players(record), state, game.captures().black,
                       game.captures().white, draw_text(diagram, style_), score_ ? verdict + '\n' : "");
  }

  Reading reading_;
  FormatOption format_;
  Scorer scorer_;
  Style style_ = Style::of_stdout();
  int move_ = kLastMove;
  int from_ = 1;
  bool score_ = false;
  bool svg_ = false;
  bool kifu_ = false;
};

}  // namespace

std::unique_ptr<Command> make_show() { return std::make_unique<Show>(); }

}  // namespace sgfkit::tools
