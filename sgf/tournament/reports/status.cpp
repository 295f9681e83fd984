#include "sgf/tournament/reports/status.h"

#include <fmt/core.h>

#include "sgf/text/display.h"
#include "sgf/tournament/reports/rulings.h"

namespace sgfkit::sgf {
namespace {

std::string list_names(const Gap& gap) {
  const bool are_pairs = gap.kind >= Gap::Kind::MissingGames && gap.kind <= Gap::Kind::ShortMatches;
  std::string list;
  for (std::size_t index = 0; index < gap.names.size(); ++index)
    list.append(index == 0                    ? ""
                : are_pairs && index % 2 == 1 ? " – "
                                              : ", ")
        .append(printable(gap.names[index]));
  const std::size_t named = gap.names.size() / (are_pairs ? 2 : 1);
  return gap.count > named ? fmt::format("{}, and {} more", list, with_commas(gap.count - named)) : list;
}

std::string join_counts(const Event& event, std::string_view after_games) {
  const std::size_t games = event.open_reviews();
  const auto idle =
      static_cast<std::size_t>(std::ranges::count(event.gaps, Gap::Kind::IdleRuling, &Gap::kind));
  std::string text;
  const auto add = [&](std::size_t count, std::string_view noun, std::string_view rest) {
    if (count > 0) text.append(text.empty() ? "" : ", ").append(counted(count, noun)).append(rest);
  };
  add(games, "game", " to review" + std::string(after_games));
  add(event.gaps.size() - idle, "open question", "");
  add(event.rejected.size() + idle, "ruling", " without effect");
  return text;
}

}  // namespace

std::string describe_gap(const Gap& gap) {
  switch (gap.kind) {
    case Gap::Kind::EmptyRounds:
      return gap.count == 1 ? fmt::format("round {} has no games", gap.round)
                            : fmt::format("rounds {} to {} have no games", gap.round,
                                          static_cast<std::size_t>(gap.round) + gap.count - 1);
    case Gap::Kind::IdlePlayers:
      if (gap.round == 0) return "games seem to be missing for " + list_names(gap);
      return fmt::format("round {} has no game, bye or absence for {}", gap.round, list_names(gap));
    case Gap::Kind::MissingGames: return "the round robin lacks a game of " + list_names(gap);
    case Gap::Kind::ExtraGames:
      return "the round robin has more games than other pairs have of " + list_names(gap);
    case Gap::Kind::ShortMatches:
      return fmt::format("round {} lacks a board of {}", gap.round, list_names(gap));
    case Gap::Kind::UnpairedRounds:
      return fmt::format("the event has {} of its {}", gap.round, counted(gap.count, "round"));
    case Gap::Kind::NoWinner: return "the knockout has no winner yet";
    case Gap::Kind::NoSecondFinal:
      return "a second final may be missing, since both have lost once: " + list_names(gap);
    case Gap::Kind::NoLaterGame:
      return "after a tie that they won, there is no later one of " + list_names(gap);
    case Gap::Kind::IdleRuling: return "a ruling has no effect: " + list_names(gap);
    case Gap::Kind::PairingFile:
    case Gap::Kind::UnknownRanking: break;
  }
  return list_names(gap);
}

std::vector<std::string> describe_gaps(const Event& event) {
  std::vector<std::string> lines;
  lines.reserve(event.gaps.size() + event.rejected.size());
  for (const Gap& gap : event.gaps) lines.push_back(describe_gap(gap));
  for (const TournamentError& error : event.rejected)
    lines.push_back(describe_gap({.kind = Gap::Kind::IdleRuling, .names = {describe_error(error)}}));
  return lines;
}

std::string count_open_matters(const Event& event) { return join_counts(event, ""); }

std::string describe_status(const Event& event) {
  return event.is_provisional() ? "Provisional: " + join_counts(event, ", marked with !") : "";
}

}  // namespace sgfkit::sgf
