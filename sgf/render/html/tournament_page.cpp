#include "sgf/render/html/tournament_page.h"

#include <fmt/core.h>
#include <algorithm>

#include "sgf/render/cross_table.h"
#include "sgf/render/html/page.h"
#include "sgf/render/sheet.h"
#include "sgf/render/svg.h"
#include "sgf/render/verdict.h"

namespace sgfkit::sgf {
namespace {

std::string anchor_of(const Event& event, const EventGame& game) {
  return fmt::format("game-{}", &game - event.games.data() + 1);
}

std::string link(const Event& event, const EventGame& game, std::string_view text) {
  return fmt::format(R"(<a href="#{}"{}>{}</a>)", anchor_of(event, game),
                     game.reviews.empty() ? "" : R"( class="alert")", escape_markup(text));
}

std::string cross_table_html(const Tournament& tournament) {
  CrossTable table(tournament);
  for (std::size_t index = 0; const Standing& line : tournament.standings.lines()) {
    Row& row = table.rows[index++];
    for (Cell& cell : row) cell.value.text = escape_markup(cell.value.text);
    const std::span rounds =
        std::span(row).subspan(table.first_round, static_cast<std::size_t>(table.rounds));
    for (Cell& cell : rounds) cell.value.text.clear();
    for (const EventGame* game : line.games) {
      if (game->round > table.rounds) continue;
      rounds[static_cast<std::size_t>(game->round) - 1].value.text +=
          link(tournament.event, *game,
               game_cell(tournament.standings, line, *game) + (game->reviews.empty() ? "" : "!")) +
          ' ';
    }
  }
  return html::table_of_html(table.rows) +
         html::paragraph(
             "3+/b is a win with Black against line 3, and 3-/w a loss with White. Each result opens its "
             "score sheet.");
}

std::string score_sheet(const Event& event, const EventGame& game) {
  std::string facts = html::paragraph("Result: " + (game.result ? game.result->to_string() : "none"));
  for (const Review& review : game.reviews)
    facts += R"(<p class="alert">To review: )" + escape_markup(describe_review(review, game)) + "</p>";
  const std::string ruling = describe_ruling(game);
  if (!ruling.empty()) facts += html::paragraph("Ruling: " + ruling);
  if (game.count) {
    const Sheet sheet(game.board.value(), game.count->scoring.ending);
    if (!ruling.ends_with(summarise(*game.count)))
      facts += html::paragraph("Count: " + summarise(*game.count));
    std::vector<Row> sum;
    for (const SheetLine& line : sheet.lines())
      sum.push_back({{{"", " "}, line.label},
                     {{"", "Black", Align::Right}, line.points.black},
                     {{"", "White", Align::Right}, line.points.white}});
    facts += html::table(sum);
    for (const Sheet::Note& note : sheet.notes()) facts += html::paragraph(note.heading + ": " + note.text);
  }

  const std::optional<Diagram> last = last_diagram(game);
  std::string boards = last ? draw_svg(*last, last->numbers.empty() ? "The last position"
                                                                    : "The position after the added moves")
                            : "";
  if (game.before_fault)
    boards += html::paragraph("Before the illegal move:") +
              draw_svg({*game.before_fault, game.fault}, "The position before the illegal move");
  return fmt::format(
      R"(<div class="sheet" id="{}"><p><a href="#standings">Back to the standings</a></p>{}</div>)",
      anchor_of(event, game), html::section(title_of(game), html::columns({boards, facts})));
}

}  // namespace

std::string tournament_page(const Tournament& tournament) {
  const Event& event = tournament.event;
  std::string reviews;
  std::string rulings;
  std::string games;
  std::string sheets;
  for (const EventGame& game : event.games) {
    const auto item = [&](std::string_view text) {
      return fmt::format("<p>{}: {}</p>\n", link(event, game, title_of(game)), escape_markup(text));
    };
    for (const Review& review : game.reviews) reviews += item(describe_review(review, game));
    if (game.ruling.kind != Ruling::Kind::AsRecorded) rulings += item(describe_ruling(game));
    games += item(game.result ? game.result->to_string() : "no result");
    sheets += score_sheet(event, game);
  }
  std::vector<std::string> remarks(event.remarks.size());
  std::ranges::transform(event.remarks, remarks.begin(), describe_remark);
  const std::string status = describe_status(event);
  return html::page(
      title_of(event),
      (status.empty() ? "" : R"(<p class="alert">)" + status + "</p>") + R"(<div id="standings">)" +
          cross_table_html(tournament) + html::list(describe_match(tournament)) + "</div>" +
          html::section("To review", reviews) + html::section("Rulings", rulings) +
          html::section("Remarks", html::list(remarks)) + html::details("All games", games) + sheets);
}

}  // namespace sgfkit::sgf
