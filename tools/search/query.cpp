#include "tools/search/query.h"

#include <fmt/core.h>

#include <sstream>

#include "sgf/collection/pipeline.h"
#include "sgf/record/coordinates.h"
#include "sgf/text/strings.h"
#include "tools/files/csv.h"
#include "tools/output/console.h"

namespace sgfkit::tools {
namespace {

using go::Color;
using go::Pattern;

go::Board read_position(const std::string& path) {
  /// Keeps the board of the first game.
  struct First final : sgf::Job {
    explicit First(std::optional<go::Board>& target) : board(target) {}
    void add(const sgf::Record& record) override {
      if (board) return;
      if (const sgf::Diagnostic* loss = record.loss()) throw InputError(record.file() + ": " + loss->message);
      board = record.game.board();
    }
    void commit() override {}
    std::optional<go::Board>& board;
  };
  std::optional<go::Board> board;
  sgf::process({path}, {.threads = 1}, [&] { return std::make_unique<First>(board); });
  if (!board) throw InputError(path + ": no such file");
  return *board;
}

go::Board play_sequence(std::string text, go::Size size) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  go::Game game(size);
  for (std::string word; words >> word;) {
    const std::optional<go::Point> point = word == "pass" ? go::kPass : sgf::parse_any_point(word, size);
    if (!point || !is_legal(game.play({game.steps() % 2 == 0 ? Color::Black : Color::White, *point}))) {
      throw UsageError("--sequence: " + word + " is not a legal move");
    }
  }
  return game.board();
}

std::optional<Pattern::Allowed> meaning_of(char sign) {
  constexpr Pattern::Allowed kEmpty = Pattern::allow(Color::None);
  switch (sign) {
    case 'X': return Pattern::allow(Color::Black);
    case 'O': return Pattern::allow(Color::White);
    case 'x': return Pattern::allow(Color::Black) | kEmpty;
    case 'o': return Pattern::allow(Color::White) | kEmpty;
    case '.':
    case ',': return kEmpty;
    case '*':
    case '?': return Pattern::kAnything;
    default: return std::nullopt;
  }
}

Pattern parse_diagram(const std::string& path) {
  Pattern pattern{{0, 0}, {}};
  const std::string text = read_text_file(path);
  for (int number = 1; const std::string_view line : text::split(text, '\n')) {
    const std::string place = fmt::format("{}:{}: ", path, number++);
    std::string row(line);
    std::erase_if(row, [](char c) { return text::is_space(c) || c == '$'; });
    if (row.empty()) continue;
    if (text::contains(row, "-") && row.find_first_not_of("-+") == text::kNowhere) {
      (pattern.cells.empty() ? pattern.top : pattern.bottom) = 0;
      continue;
    }
    if (row.starts_with('|')) pattern.left = 0;
    if (row.ends_with('|')) pattern.right = 0;
    std::erase(row, '|');
    if (pattern.size.height++ > 0 && std::ssize(row) != pattern.size.width)
      throw InputError(place + "this row is not as long as the first");
    pattern.size.width = static_cast<int>(row.size());
    for (const char sign : row) {
      if (!meaning_of(sign)) throw InputError(place + "a diagram has only X O x o . * and, for edges, | - +");
      pattern.cells.push_back(*meaning_of(sign));
    }
  }
  if (!pattern.size.valid()) throw InputError(path + ": no diagram of up to 52 lines each way");
  return pattern;
}

int place(int length, int room, Pattern::Gap before, Pattern::Gap after) {
  return before ? 0 : after ? room - length : (room - length) / 2;
}

}  // namespace

std::vector<Option> Query::options() {
  return {
      {"--position", "FILE", "Look for the position at the end of this record", &position_},
      {"--sequence", "MOVES", "Look for the position after these moves: \"Q16 D4 Q3\"", &sequence_},
      {"--region", "CORNERS", "Only this part of that position: aa:gg or A19:G13", &region_},
      {"--slide", "", "Let the region move along its side, or anywhere if it touches none", &slides_},
      {"--diagram", "FILE",
       "Look for a pattern: X O . stones and space, x o that stone or space, * anything, | - edges",
       &diagram_},
      {"--swap-colors", "", "Also with the colours swapped", &swaps_},
  };
}

void Query::prepare(go::Size size) {
  if (int{!position_.empty()} + int{!sequence_.empty()} + int{!diagram_.empty()} != 1) {
    throw UsageError("say what to find, with one of --position, --sequence and --diagram");
  }
  if (slides_ && region_.empty()) tell_ignored("--slide", "without --region");
  if (diagram_.empty()) {
    board_ = position_.empty() ? play_sequence(sequence_, size) : read_position(position_);
    cut_from_board();
  } else {
    if (!region_.empty()) throw UsageError("--region is for --position and --sequence");
    read_diagram(size);
  }
  const auto needs_stone = [](Pattern::Allowed allowed) {
    return (allowed & Pattern::allow(Color::None)) == 0;
  };
  if (std::ranges::none_of(pattern_.cells, needs_stone))
    throw UsageError("the pattern has no stone, so every game would match");
}

void Query::cut_from_board() {
  const go::Size size = board_.size();
  go::Point last(size.width - 1, size.height - 1);
  if (!region_.empty()) {
    const std::vector<std::string_view> corners = text::split(region_, ':');
    const go::Point one = sgf::parse_any_point(corners.front(), size).value_or(go::kPass);
    const go::Point other = sgf::parse_any_point(corners.back(), size).value_or(go::kPass);
    if (corners.size() != 2 || !size.contains(one) || !size.contains(other))
      throw UsageError("--region: give two corners on the board, as in aa:gg");
    origin_ = {std::min(one.x, other.x), std::min(one.y, other.y)};
    last = {std::max(one.x, other.x), std::max(one.y, other.y)};
  }
  const auto gap = [&](int lines) { return slides_ && lines > 0 ? Pattern::Gap() : lines; };
  pattern_ = {{last.x - origin_.x + 1, last.y - origin_.y + 1},
              {},
              gap(origin_.x),
              gap(size.width - 1 - last.x),
              gap(origin_.y),
              gap(size.height - 1 - last.y)};
  std::vector<go::Placement> stones;
  for (int y = origin_.y; y <= last.y; ++y) {
    for (int x = origin_.x; x <= last.x; ++x) {
      pattern_.cells.push_back(Pattern::allow(board_.at({x, y})));
      stones.push_back({{x, y}, board_.at({x, y})});
    }
  }
  board_.reset(size);
  board_.edit(stones);
}

void Query::read_diagram(go::Size size) {
  pattern_ = parse_diagram(diagram_);
  const go::Size area = pattern_.size;
  size = {pattern_.left && pattern_.right ? area.width : std::max(size.width, area.width),
          pattern_.top && pattern_.bottom ? area.height : std::max(size.height, area.height)};
  origin_ = {place(area.width, size.width, pattern_.left, pattern_.right),
             place(area.height, size.height, pattern_.top, pattern_.bottom)};
  std::vector<go::Placement> stones;
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      for (const Color color : go::kPlayers) {
        if (pattern_.at({x, y}) == Pattern::allow(color)) stones.push_back({on_board({x, y}), color});
      }
    }
  }
  board_.reset(size);
  board_.edit(stones);
}

std::optional<go::Match> Query::find(const go::Game& game) {
  const go::Size size = game.board().size();
  std::unique_lock lock(mutex_);
  const go::Matcher& matcher =
      matchers_.try_emplace({size.width, size.height}, pattern_, size, swaps_).first->second;
  lock.unlock();
  return matcher.find(game);
}

}  // namespace sgfkit::tools
