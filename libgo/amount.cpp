#include "sgfkit/go/amount.h"

#include <algorithm>

namespace sgfkit::go {

std::optional<Amount> Amount::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const auto is_digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  std::int64_t hundredths = 0;
  std::size_t at = 0;
  for (; at < 9 && is_digit_at(at); ++at) hundredths = hundredths * 10 + std::int64_t{100} * (text[at] - '0');
  if (text.empty() || text == "." || (at < text.size() && text[at++] != '.')) return std::nullopt;
  for (int unit = 10; at < text.size(); ++at, unit /= 10) {
    if (!is_digit_at(at) || (unit == 0 && text[at] != '0')) return std::nullopt;
    hundredths += std::int64_t{unit} * (text[at] - '0');
  }
  return from_hundredths(negative ? -hundredths : hundredths);
}

std::string Amount::to_string() const {
  const std::int64_t size = abs().hundredths();
  std::string text = hundredths_ < 0 ? "-" : "";
  text += std::to_string(size / 100);
  if (size % 100 != 0) (text += '.') += static_cast<char>('0' + size / 10 % 10);
  if (size % 10 != 0) text += static_cast<char>('0' + size % 10);
  return text;
}

}  // namespace sgfkit::go
