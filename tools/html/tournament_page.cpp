#include "tools/html/tournament_page.h"

#include <fmt/core.h>

#include "tools/html/page.h"
#include "tools/output/svg.h"
#include "tools/tournament/cross_table.h"

namespace sgfkit::tools {
namespace {

std::string anchor_of(const Event& event, const Bout& game) {
  return fmt::format("game-{}", &game - event.bouts.data() + 1);
}

std::string link(const Event& event, const Bout& game, std::string_view text) {
  return fmt::format(R"(<a href="#{}"{}>{}</a>)", anchor_of(event, game),
                     game.reviews.empty() ? "" : R"( class="alert")", escape_markup(text));
}

std::string cross_table_html(const Event& event, const Standings& standings) {
  const CrossTable table(event, standings);
  std::vector<std::vector<std::string>> rows;
  for (const Standing& line : standings.lines()) {
    std::vector<std::string>& cells = rows.emplace_back();
    for (const Datum& datum : table.rows[rows.size() - 1]) cells.push_back(escape_markup(datum.text));
    std::fill_n(cells.begin() + static_cast<std::ptrdiff_t>(table.first_round), table.rounds, "");
    for (const Bout* game : line.games) {
      if (game->round > table.rounds) continue;
      cells[table.first_round + static_cast<std::size_t>(game->round) - 1] +=
          link(event, *game, standings.cell(line, *game) + (game->reviews.empty() ? "" : "!")) + ' ';
    }
  }
  return html::table_of_html(table.columns, rows) +
         html::paragraph(
             "3+/b is a win with Black against line 3, and 3-/w a loss with White. Each result opens its "
             "score sheet.");
}

std::string score_sheet(const Event& event, const Bout& game) {
  std::string facts = html::paragraph("Result: " + (game.result ? game.result->to_string() : "none"));
  for (const std::string& reason : game.reviews)
    facts += R"(<p class="alert">To review: )" + escape_markup(reason) + "</p>";
  if (!game.ruling.empty()) facts += html::paragraph("Ruling: " + game.ruling);
  if (!game.count.empty() && !game.ruling.ends_with(game.count))
    facts += html::paragraph("Count: " + game.count);
  std::vector<Row> sum;
  sum.reserve(game.sheet.size());
  for (const SheetLine& line : game.sheet) sum.push_back({line.label, line.points.black, line.points.white});
  facts += html::table({{"", " "}, {"", "Black", Align::Right}, {"", "White", Align::Right}}, sum);
  if (!game.added_moves.empty()) facts += html::paragraph("Added moves: " + game.added_moves);

  std::string boards = game.board ? draw_svg(*game.board, "The last position") : "";
  if (game.fault)
    boards += html::paragraph("Before the illegal move:") +
              draw_svg(*game.fault, "The position before the illegal move");
  return fmt::format(
      R"(<div class="sheet" id="{}"><p><a href="#standings">Back to the standings</a></p>{}</div>)",
      anchor_of(event, game), html::section(game.title(), html::columns({boards, facts})));
}

}  // namespace

std::string tournament_page(const Event& event, const Standings& standings) {
  std::string reviews;
  std::string rulings;
  std::string games;
  std::string sheets;
  for (const Bout& game : event.bouts) {
    const auto item = [&](std::string_view text) {
      return fmt::format("<p>{}: {}</p>\n", link(event, game, game.title()), escape_markup(text));
    };
    for (const std::string& reason : game.reviews) reviews += item(reason);
    if (!game.ruling.empty()) rulings += item(game.ruling);
    games += item(game.result ? game.result->to_string() : "no result");
    sheets += score_sheet(event, game);
  }
  const std::string status = describe_status(event);
  return html::page(
      event.title(),
      (status.empty() ? "" : R"(<p class="alert">)" + status + "</p>") + R"(<div id="standings">)" +
          cross_table_html(event, standings) + html::list(describe_match(event, standings)) + "</div>" +
          html::section("To review", reviews) + html::section("Rulings", rulings) +
          html::section("Remarks", html::list(event.remarks)) + html::details("All games", games) + sheets);
}

}  // namespace sgfkit::tools
