#include "sgf/tournament/reports/tournament_page.h"

#include <fmt/core.h>

#include "sgf/render/html/page.h"
#include "sgf/render/messages.h"
#include "sgf/render/score_sheet.h"
#include "sgf/render/svg.h"
#include "sgf/render/verdict.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/rulings.h"

namespace sgfkit::sgf {
namespace {

std::string anchor_of(const Event& event, const EventGame& game) {
  return fmt::format("game-{}", &game - event.games.data() + 1);
}

// No element is called "table", so the link closes the sheet and leaves the page where it was.
std::string overlay(std::string_view id, std::string_view title, std::string_view body_html) {
  return fmt::format(
      R"(<div class="sheet" id="{}"><p class="back"><a href="#table">Back to the standings</a></p>{}</div>)",
      id, html::section(title, body_html));
}

std::string describe_sides(const Tournament& tournament, const EventGame& game) {
  if (game.is_bye()) return "";
  const bool has_colors = game.has_record() || (game.pairing && game.pairing->has_colors);
  std::string sides;
  for (const go::Color color : go::kPlayers) {
    const Standing* const line = tournament.standings.find(game.players[color]);
    sides += fmt::format("<p>{}: {}</p>", has_colors ? go::name(color) : "Player",
                         line != nullptr ? link_to(*line) : escape_markup(game.players[color]));
  }
  if (game.handicap > 0) sides += html::paragraph(fmt::format("Handicap: {}", game.handicap));
  return game.info.komi ? sides + html::paragraph("Komi: " + game.info.komi->to_string()) : sides;
}

std::string how_to_settle(const EventGame& game) {
  Row row{{{"round"}, game.round > 0 ? Datum(game.round) : Datum()},
          {{"black"}, game.has_record() ? "" : game.players.black},
          {{"white"}, game.has_record() ? "" : game.players.white},
          {{"file"}, game.record.path()},
          {{"result"}, game.result ? "ok" : "B+R"}};
  std::string lines;
  const std::string csv = render_table(row, {row}, Format::Csv);
  for (const std::string_view line : text::split(text::trim(csv), '\n')) lines += escape_markup(line) + '\n';
  return R"(<div class="settle"><p>To settle it, add this row to a CSV file, and run again with <code>--decisions FILE</code>. )"
         "As the result, <code>ok</code> accepts the game as this sheet shows it, <code>B+R</code> or "
         "<code>W+2.5</code> sets it, "
         "and <code>drop</code> leaves the game out.</p><pre>" +
         lines + "</pre></div>";
}

std::string describe_count(const EventGame& game) {
  const ScoreSheet sheet(*game.board, game.count->scoring.ending);
  const bool is_overruled =
      game.is_settled() && game.result != Result::parse(game.count->scoring.ending.score.result());
  std::string facts =
      describe_ruling(game).ends_with(summarise(*game.count))
          ? ""
          : html::paragraph((is_overruled ? "The program's count, which the ruling overrules: " : "Count: ") +
                            summarise(*game.count));
  std::vector<Row> sum;
  for (const SheetLine& line : sheet.lines())
    sum.push_back({{{"", " "}, line.label},
                   {{"", "Black", Align::Right}, line.points.black},
                   {{"", "White", Align::Right}, line.points.white}});
  facts += html::table(sum);
  for (const ScoreSheet::Note& note : sheet.notes())
    facts += html::paragraph(note.heading + ": " + note.text);
  return facts;
}

std::string draw_boards(const EventGame& game) {
  const std::optional<Diagram> last = last_diagram(game);
  if (!last || game.moves == 0) return "";
  std::string boards =
      draw_svg(*last, last->numbers.empty() ? "The last position" : "The position after the added moves");
  if (!explain_marks(*last).empty())
    boards += R"(<div class="key">)" + html::list(explain_marks(*last)) + "</div>";
  if (game.before_fault)
    boards += html::paragraph("Before the illegal move, whose point is ringed:") +
              draw_svg({*game.before_fault, game.fault}, "The position before the illegal move");
  return boards;
}

}  // namespace

std::string link_to(const Event& event, const EventGame& game, std::string_view text) {
  return fmt::format(R"(<a href="#{}"{}>{}</a>)", anchor_of(event, game),
                     game.reviews.empty() ? "" : R"( class="alert")", escape_markup(text));
}

std::string link_to(const Standing& line) {
  return fmt::format(R"(<a href="#player-{}">{}</a>)", line.number, escape_markup(line.name));
}

std::string game_sheet(const Tournament& tournament, const EventGame& game) {
  std::string facts = describe_sides(tournament, game);
  facts += html::paragraph(game.is_bye() ? "No opponent in this round."
                                         : "Result: " + (game.result ? describe_result(game) : "none"));
  for (const Review& review : game.reviews)
    facts += R"(<p class="alert">To review: )" + escape_markup(describe_review(review, game)) + "</p>";
  if (const std::string ruling = describe_ruling(game); !ruling.empty())
    facts += html::paragraph((game.ruling.kind == Ruling::Kind::Excluded ? "Does not count: " : "Ruling: ") +
                             ruling);
  if (game.count) facts += describe_count(game);
  if (!game.reviews.empty()) facts += how_to_settle(game);
  return overlay(anchor_of(tournament.event, game), title_of(game),
                 html::columns({draw_boards(game), facts}));
}

std::string player_sheet(const Tournament& tournament, const Standing& line) {
  constexpr auto kOutcomes = std::to_array<std::string_view>({"lost", "drawn", "won"});
  std::string facts = fmt::format("Place {}", line.place);
  for (const Cell& cell : criteria_cells(tournament, line))
    facts += fmt::format(", {} {}", cell.column.heading, cell.value.text);
  if (line.rating.pool > 0)
    facts +=
        fmt::format("; rating {} ± {}", Datum(line.rating.value, 0).text, Datum(line.rating.margin, 0).text);

  std::string games;
  for (const Standing::Entry& entry : line.games) {
    const EventGame& game = *entry.game;
    const std::string when = game.round > 0   ? fmt::format("Round {}", game.round)
                             : game.info.date ? game.info.date->to_string()
                                              : "Undated";
    std::string outcome(game.is_decided() ? kOutcomes[static_cast<std::size_t>(entry.half_points)]
                        : game.result     ? "void"
                                          : "no result");
    if (game.has_record() && game.is_played()) outcome += fmt::format(" with {}", go::name(entry.color));
    if (!game.is_played()) outcome += " without play";
    games += entry.opponent == nullptr
                 ? fmt::format("<li>{}: {}</li>", when,
                               link_to(tournament.event, game,
                                       game.ruling.kind == Ruling::Kind::Absent ? "absent" : "bye"))
                 : fmt::format("<li>{}: {} against {}</li>", when, link_to(tournament.event, game, outcome),
                               link_to(*entry.opponent));
  }
  return overlay(fmt::format("player-{}", line.number), line.name,
                 html::paragraph(facts) + (games.empty() ? html::paragraph("No games.")
                                                         : R"(<ul class="games">)" + games + "</ul>"));
}

}  // namespace sgfkit::sgf
