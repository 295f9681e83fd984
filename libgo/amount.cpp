#include "sgfkit/go/amount.h"

#include <algorithm>

namespace sgfkit::go {

std::optional<Amount> Amount::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
  if (whole.size() > 9 || (whole.empty() && fraction.empty())) return std::nullopt;
  if (fraction.find_first_not_of('0', 2) != std::string_view::npos) return std::nullopt;

  std::int64_t hundredths = 0;
  for (std::size_t place = 0; place < whole.size() + 2; ++place) {
    const std::size_t decimal = place - whole.size();
    const char digit = place < whole.size()        ? whole[place]
                       : decimal < fraction.size() ? fraction[decimal]
                                                   : '0';
    if (digit < '0' || digit > '9') return std::nullopt;
    hundredths = hundredths * 10 + (digit - '0');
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
