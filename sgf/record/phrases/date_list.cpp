#include "sgf/record/phrases/phrases.h"

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

/// An entry after the first: a whole date, or the end of one.
std::optional<Date> continue_list(const Date& previous, std::string_view entry) {
  if (entry.size() != 2 && entry.size() != 5) return Date::parse(entry);
  if (previous.month == 0) return std::nullopt;
  const std::size_t kept = entry.size() == 2 && previous.day != 0 ? 7 : 4;
  return Date::parse(previous.to_string().substr(0, kept) + '-' + std::string(entry));
}

}  // namespace

std::optional<Days> parse_date_list(std::string_view text) {
  std::size_t comma = text.find(',');
  const std::optional<Date> first = Date::parse(text.substr(0, comma));
  std::optional<Date> last = first;
  while (last && comma != text::kNowhere) {
    text.remove_prefix(comma + 1);
    comma = text.find(',');
    last = continue_list(*last, text::trim(text.substr(0, comma)));
  }
  if (!first || !last) return std::nullopt;
  return Days{*first, *last};
}

}  // namespace sgfkit::sgf
