// The page for browsers, with games inside.
#pragma once

#include <string>
#include <string_view>

namespace sgfkit::sgf::html {

/// Whether it is an sgfkit.html that has the explorer.
bool has_room_for_games(std::string_view page);

/// `page` must have room, and any games that it has give way. `games` is SGF, compressed with gzip.
std::string published_page(std::string page, std::string_view title, std::string_view games,
                           bool has_comments);

}  // namespace sgfkit::sgf::html
