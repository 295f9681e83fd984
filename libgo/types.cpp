#include "sgfkit/go/types.h"

#include <charconv>

#include "libgo/require.h"

namespace sgfkit::go {
namespace {

constexpr std::string_view kColumns = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

}  // namespace

std::string_view name(Color color) {
  return color == Color::Black ? "Black" : color == Color::White ? "White" : "nobody";
}

std::string column_name(int x) {
  require(x >= 0 && x < kMaxLines, "no board has that column");
  const auto column = static_cast<std::size_t>(x);
  std::string text;
  if (column >= kColumns.size()) text += kColumns[column / kColumns.size() - 1];
  return text += kColumns[column % kColumns.size()];
}

std::string name(Point point, Size size) {
  if (point == kPass) return "pass";
  require(size.valid(), "no board has that size");
  require_on_board(point, size);
  return column_name(point.x) + std::to_string(size.height - point.y);
}

std::optional<Point> parse_point(std::string_view text, Size size) {
  const std::size_t digits = text.find_first_of("0123456789");
  if (digits == std::string_view::npos || !size.valid()) return std::nullopt;
  int row = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + digits, end, row).ptr != end || row < 1 || row > size.height) {
    return std::nullopt;
  }
  std::string letters(text.substr(0, digits));
  for (char& letter : letters) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  for (int x = 0; x < size.width; ++x) {
    if (column_name(x) == letters) return Point(x, size.height - row);
  }
  return std::nullopt;
}

}  // namespace sgfkit::go
