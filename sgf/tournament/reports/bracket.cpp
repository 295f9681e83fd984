#include "sgf/tournament/reports/cross_table.h"

#include <fmt/core.h>
#include <algorithm>
#include <utility>

#include "sgf/text/display.h"
#include "sgf/tournament/criteria.h"
#include "sgf/tournament/reports/rulings.h"

namespace sgfkit::sgf {

std::string round_title(const std::vector<Tie>& ties, int round) {
  constexpr auto kLast = std::to_array<std::string_view>({"Final", "Semi-finals", "Quarter-finals"});
  const auto to_go = static_cast<std::size_t>(ties.back().round - round);
  return ties.back().ends_all && to_go < kLast.size() ? std::string(kLast[to_go])
                                                      : fmt::format("Round {}", round);
}

std::string describe_stage(const std::vector<Tie>& ties, go::Amount stage) {
  const auto round = static_cast<int>(stage.hundredths() / 100);
  if (round == 0) return "";
  if (round <= ties.back().round) return round_title(ties, round);
  const auto last = std::ranges::lower_bound(ties, ties.back().round, {}, &Tie::round);
  return ties.back().ends_all && last->is_decided() ? "Winner" : "Still in";
}

std::string describe_score(const Event& event, const Tie& tie) {
  if (tie.games.size() == 1)
    return event.games[tie.games.front()].result ? describe_result(event.games[tie.games.front()])
                                                 : "no result";
  return fmt::format("{}–{}", halves_of(go::Amount(1), tie.half_points[0]).to_string(),
                     halves_of(go::Amount(1), tie.half_points[1]).to_string());
}

std::string draw_bracket(const Event& event, const std::vector<Tie>& ties) {
  std::string text;
  for (int round = 0; const Tie& tie : ties) {
    if (std::exchange(round, tie.round) != tie.round) text += fmt::format("\n{}\n", round_title(ties, round));
    text += fmt::format("  {} {} {}, {}{}\n", printable(tie.players[0]),
                        tie.is_decided() ? "beats" : "against", printable(tie.players[1]),
                        describe_score(event, tie), tie.is_playoff ? ", in a playoff" : "");
  }
  return text;
}

}  // namespace sgfkit::sgf
