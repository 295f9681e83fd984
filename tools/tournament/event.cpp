#include "tools/tournament/event.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/output/text.h"

namespace sgfkit::tools {

std::string Bout::title() const {
  const auto shown = [](const std::string& name) { return name.empty() ? "?" : printable(name); };
  const std::string who =
      is_bye() ? shown(players.black) : shown(players.black) + " – " + shown(players.white);
  return (round > 0 ? fmt::format("Round {}, ", round) : "") + who +
         (is_played() ? " (" + record.to_string() + ')' : "");
}

std::size_t Event::open_reviews() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(bouts, [](const Bout& bout) { return !bout.reviews.empty(); }));
}

std::string Event::title() const {
  const std::string name = commonest(*this, [](const Bout& bout) { return bout.event; });
  return name.empty() ? "Standings" : name;
}

}  // namespace sgfkit::tools
