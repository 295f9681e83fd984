#include "tools/commands/common/query_flags.h"

#include <sstream>

#include "sgf/analysis/search/query.h"
#include "sgf/collection/pipeline.h"
#include "sgf/collection/stream.h"
#include "sgf/text/strings.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

using go::Color;

// The last position of the first game.
go::Board read_position(const std::string& path) {
  std::optional<go::Board> board;
  const auto keep_first = [&](const Record& record, std::monostate& /*part*/) {
    if (board) return;
    if (const Diagnostic* loss = record.read_failure())
      throw InputError(record.file() + ": " + loss->message);
    board = record.game.board();
  };
  process<std::monostate>({path}, {.threads = 1}, keep_first, [](std::monostate& /*part*/) {});
  if (!board) throw InputError(path + ": no such file");
  return *board;
}

go::Game play_sequence(std::string text, go::Size size) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  go::Game game(size);
  for (std::string word; words >> word;) {
    const std::optional<go::Point> point = word == "pass" ? go::kPass : parse_any_point(word, size);
    if (!point || !is_legal(game.play({game.steps() % 2 == 0 ? Color::Black : Color::White, *point}))) {
      throw UsageError("--sequence: " + word + " is not a legal move");
    }
  }
  return game;
}

Rectangle parse_region(const std::string& text, go::Size size) {
  if (text.empty()) return {{0, 0}, {size.width - 1, size.height - 1}};
  const std::vector<std::string_view> corners = text::split(text, ':');
  const go::Point one = parse_any_point(corners.front(), size).value_or(go::kPass);
  const go::Point other = parse_any_point(corners.back(), size).value_or(go::kPass);
  if (corners.size() != 2 || !size.contains(one) || !size.contains(other))
    throw UsageError("--region: give two corners on the board, as in aa:gg");
  return {{std::min(one.x, other.x), std::min(one.y, other.y)},
          {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

}  // namespace

std::vector<Option> QueryFlags::options() {
  return {
      {"--position", "FILE", "Look for the position at the end of this record", &position_},
      {"--sequence", "MOVES", "Look for the position after these moves: \"Q16 D4 Q3\"", &sequence_},
      {"--in-order", "", "Only where the moves of --sequence were played in that order", &in_order_},
      {"--region", "CORNERS", "Only this part of that position: aa:gg or A19:G13", &region_},
      {"--slide", "", "Let the region move along its side, or anywhere if it touches none", &slides_},
      {"--diagram", "FILE",
       "Look for a pattern: X O . stones and space, x o that stone or space, * anything, | - edges",
       &diagram_},
      {"--swap-colors", "", "Also with the colours swapped", &swaps_},
      {"--at-move", "RANGE", "Only where it first appears after such a move: ..30, 50..100", &moves_},
  };
}

Query QueryFlags::parse(go::Size size, Sink& out) const {
  if (int{!position_.empty()} + int{!sequence_.empty()} + int{!diagram_.empty()} != 1)
    throw UsageError("say what to find, with one of --position, --sequence and --diagram");
  if (slides_ && region_.empty()) out.warn_unused("--slide", "without --region");
  if (in_order_ && sequence_.empty()) throw UsageError("--in-order is for --sequence");
  Query query;
  if (diagram_.empty()) {
    const go::Game game = play_sequence(sequence_, size);
    const go::Board board = position_.empty() ? game.board() : read_position(position_);
    query = Query::of_region(board, parse_region(region_, board.size()), slides_);
    for (std::size_t step = 0; in_order_ && step < game.steps(); ++step) query.add_to_order(game.move(step));
  } else {
    if (!region_.empty()) throw UsageError("--region is for --position and --sequence");
    query = Query::of_pattern(read_diagram(read_text_file(diagram_)), size);
  }
  query.moves = parse_range<int>("--at-move", moves_, "..30", text::to_number<int>);
  if (!query.has_stone()) throw UsageError("the pattern has no stone, so every game would match");
  return query;
}

}  // namespace sgfkit::tools
