#include "sgf/import/ogs/moves.h"

#include <array>

#include "sgf/document/coordinates.h"
#include "sgf/text/strings.h"

namespace sgfkit::foreign::ogs {
namespace {

constexpr std::int64_t kLongestTime = std::int64_t{1} << 40U;

// Returns false for a point that no letters name.
bool set_point(std::int64_t x, std::int64_t y, Move& move) {
  if (x < 0 && y < 0) return true;
  move.point = {static_cast<int>(x), static_cast<int>(y)};
  return std::min(x, y) >= 0 && std::max(x, y) < go::kMaxLines;
}

go::Color color_of(std::int64_t number) {
  return number == 1 ? go::Color::Black : number == 2 ? go::Color::White : go::Color::None;
}

// Nearly every move has this form, and a game has hundreds.
[[gnu::flatten]] bool read_listed_move(simdjson::dom::array parts, Move& move) {
  std::array<std::int64_t, 4> numbers{0, 0, -1, 0};
  std::size_t count = 0;
  for (const simdjson::dom::element part : parts) {
    if (count >= numbers.size()) {
      if (count == numbers.size() && is_true(part["edited"])) move.edited = color_of(numbers[3]);
    } else if (part.is_int64()) {
      numbers[count] = part.get_int64().value_unsafe();
    } else {
      const std::optional<double> number = number_of(simdjson::dom::element(part));
      if (count < 2 && (!number || *number != std::floor(*number))) return false;
      if (number) numbers[count] = static_cast<std::int64_t>(*number);
    }
    ++count;
  }
  move.time = numbers[2] < kLongestTime ? numbers[2] : -1;
  return count >= 2 && set_point(numbers[0], numbers[1], move);
}

bool read_named_move(const Value& entry, Move& move) {
  const auto whole = [&](std::string_view field) {
    return static_cast<std::int64_t>(number_of(entry[field]).value_or(-1));
  };
  move.time = whole("timedelta");
  if (is_true(entry["edited"])) move.edited = color_of(whole("color"));
  return entry["x"].is_int64() && entry["y"].is_int64() && set_point(whole("x"), whole("y"), move);
}

// ".." is a pass, and "!1" before a point sets it to Black.
Moves read_lettered_moves(std::string_view text) {
  Moves moves;
  while (!text.empty() && moves.unread.empty()) {
    Move move;
    if (text.starts_with('!')) {
      move.edited = color_of(text::peek(text, 1) - '0');
      text.remove_prefix(text.starts_with("!undefined") ? 10 : std::min<std::size_t>(2, text.size()));
    }
    const std::string_view pair = text.substr(0, 2);
    const std::optional<go::Point> point = pair == ".." ? go::kPass : sgf::parse_point(pair);
    move.point = point.value_or(go::kPass);
    point ? moves.read.push_back(move) : void(moves.unread = '"' + std::string(text) + '"');
    text.remove_prefix(pair.size());
  }
  return moves;
}

}  // namespace

Moves read_moves(const Value& moves) {
  if (moves.is_string()) return read_lettered_moves(text_of(moves));
  simdjson::dom::array entries;
  if (moves.get(entries) != simdjson::SUCCESS) return {{}, written(moves)};
  Moves found;
  found.read.reserve(entries.size());
  for (const simdjson::dom::element entry : entries) {
    simdjson::dom::array parts;
    Move& move = found.read.emplace_back();
    if (entry.get(parts) == simdjson::SUCCESS ? read_listed_move(parts, move)
                                              : read_named_move(simdjson::dom::element(entry), move))
      continue;
    found.read.pop_back();
    found.unread = simdjson::to_string(entry);
    break;
  }
  return found;
}

}  // namespace sgfkit::foreign::ogs
