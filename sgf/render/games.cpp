#include "sgf/render/games.h"

#include <fmt/core.h>

#include "sgf/analysis/common/indexed_facts.h"
#include "sgf/analysis/common/properties.h"
#include "sgf/record/position.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/score_sheet.h"
#include "sgf/render/svg.h"
#include "sgf/render/verdict.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostChangesShown = 200;

std::optional<go::Move> last_move(const go::Game& game) {
  for (std::size_t step = game.steps(); step-- > 0;) {
    const go::Move move = game.move(step);
    if (move.color != go::Color::None && (move.is_pass() || game.board().size().contains(move.point)))
      return move;
  }
  return std::nullopt;
}

Diagram diagram_of(const PositionView& view, const go::Game& game) {
  if (view.verdict && view.verdict->scoring.has_count())
    return ScoreSheet(game.board(), view.verdict->scoring.ending).diagram();
  const std::optional<go::Move> last = view.verdict ? std::nullopt : last_move(game);
  return {game.board(), last ? std::optional(last->point) : std::nullopt};
}

std::string describe_move(const PositionView& view, const go::Game& game) {
  const std::optional<go::Move> last = last_move(game);
  return fmt::format("Move {} of {}", view.moves, view.record.moves) +
         (last ? fmt::format(": {} {}", go::name(last->color), go::name(last->point, game.board().size()))
               : "");
}

}  // namespace

Row info_row(const Record& record, const Aliases& aliases, std::span<const std::string> properties) {
  using go::Color;
  const Info& info = record.info;
  const auto known = [&](const Datum& value) { return record.playable ? value : value.unknown(); };
  Row row{{{"file"}, record.file()},
          {{"game"}, record.frame.number},
          {{"date", "Date", Align::Left, 10}, info.date},
          {{"black", "Black", Align::Left, 20}, aliases.player(record, Color::Black)},
          {{"black_rank", "Rank", Align::Left, 4}, record.ranks[Color::Black]},
          {{"white", "White", Align::Left, 20}, aliases.player(record, Color::White)},
          {{"white_rank", "Rank", Align::Left, 4}, record.ranks[Color::White]},
          {{"event"}, record.header.text(Field::Event)},
          {{"round"}, record.header.text(Field::Round)},
          {{"last_date"}, info.last_date},
          {{"time"}, info.seconds},
          {{"width"}, known(info.size.width)},
          {{"height"}, known(info.size.height)},
          {{"", "Size", Align::Right, 5}, known(size_name(info.size))},
          {{"komi", "Komi", Align::Right, 4}, info.komi},
          {{"handicap", "HA", Align::Right, 2}, known(record.handicap())},
          {{"rules"}, known(go::to_string(info.rules))},
          {{"rules_inferred"}, known(info.rules_source == RulesSource::Inferred)},
          {{"result", "Result", Align::Left, 7}, info.result},
          {{"moves", "Moves", Align::Right, 5}, known(record.moves)},
          {{"captures.black"}, known(captures_in(record).black)},
          {{"captures.white"}, known(captures_in(record).white)},
          {{"", "File"}, label(GameName(record))}};
  for (const std::string& name : properties)
    row.insert(row.end() - 1, {{name, name, Align::Left, 20}, property_text(record, name)});
  return row;
}

std::string PositionView::text(const Style& style) const {
  const go::Game game = game_after(record, moves);
  return fmt::format("{}: {}\n{}. Captures: Black (X) {}, White (O) {}.\n{}{}", label(GameName(record)),
                     describe_players(record), describe_move(*this, game), game.captures().black,
                     game.captures().white, draw_text(diagram_of(*this, game), style),
                     verdict ? summarise(*verdict) + '\n' : "");
}

std::string PositionView::svg() const {
  const go::Game game = game_after(record, moves);
  const Diagram diagram = diagram_of(*this, game);
  std::vector<std::string> caption = explain_marks(diagram);
  caption.insert(caption.begin(),
                 {describe_players(record), verdict ? summarise(*verdict) : describe_move(*this, game)});
  return draw_svg(diagram, describe_players(record), caption);
}

std::string PositionView::json() const {
  const go::Game game = game_after(record, moves);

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
  if (verdict) {
    const Scoring& scoring = verdict->scoring;
    line.field("status", name_in(kStatusNames, scoring.status))
        .field("result", scoring.has_count() ? scoring.ending.score.result() : "")
        .field("sure", scoring.ending.sure);
    add_marks(scoring.ending, line);
  }
  line.finish();
  return out;
}

void append_changes(const Record& record, std::span<const std::string> changes, Sink& out) {
  const std::span<const std::string> shown = changes.first(std::min(changes.size(), kMostChangesShown));
  if (out.format() == Format::Json) {
    JsonLine line(out.text);
    line.field("file", record.file())
        .field("game", record.frame.number)
        .field("edits", changes.size())
        .list("changes");
    for (const std::string& change : shown) line.field("", change);
    return line.finish();
  }
  const std::string game = label(GameName(record));
  for (const std::string& change : shown) out.text += fmt::format("{}: {}\n", game, printable(change));
  if (shown.size() < changes.size())
    out.text += fmt::format("{}: and {} more\n", game, with_commas(changes.size() - shown.size()));
}

}  // namespace sgfkit::sgf
