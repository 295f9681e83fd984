#include "sgf/render/html/published_page.h"

#include <fmt/core.h>

#include "sgf/analysis/common/signature.h"
#include "sgf/render/svg.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf::html {
namespace {

std::string to_base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string digits;
  digits.reserve(bytes.size() / 3 * 4 + 4);
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    unsigned group = 0;
    for (std::size_t byte = 0; byte < 3; ++byte)
      group = group << 8U | static_cast<unsigned char>(text::peek(bytes, at + byte));
    for (std::size_t digit = 0; digit < 4; ++digit)
      digits += at + digit <= bytes.size() ? kDigits[group >> (18 - 6 * digit) & 63U] : '=';
  }
  return digits;
}

void replace_element(std::string_view start, std::string_view end, std::string_view with, std::string& page) {
  const std::size_t first = page.find(start);
  page.replace(first, page.find(end, first) - first, with);
}

}  // namespace

bool has_room_for_games(std::string_view page) {
  return page.find("</title>", page.find("<title>")) != text::kNowhere &&
         page.find("</script>", page.find(kGamesElement)) != text::kNowhere;
}

std::string published_page(std::string page, std::string_view title, std::string_view games,
                           bool has_comments) {
  replace_element(kGamesElement, "</script>",
                  fmt::format("{}\"{}\" data-comments=\"{}\">{}", kPublishedGames, escape_markup(title),
                              has_comments, to_base64(games)),
                  page);
  replace_element("<title>", "</title>", "<title>" + escape_markup(title), page);
  return page;
}

}  // namespace sgfkit::sgf::html
