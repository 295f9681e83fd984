#include "sgf/tournament/reports/rulings.h"

#include <fmt/format.h>
#include <algorithm>

#include "sgf/render/messages.h"
#include "sgf/render/score_sheet.h"
#include "sgf/render/verdict.h"
#include "sgf/text/display.h"
#include "sgf/tournament/reports/names.h"
#include "sgf/tournament/reports/status.h"

namespace sgfkit::sgf {

namespace {

std::string describe_outcome(const std::optional<Result>& result, SharedResult both, bool by_default) {
  const std::string outcome = both == SharedResult::No    ? Datum(result).text
                              : both == SharedResult::Win ? "both win"
                                                          : "both lose";
  return by_default ? outcome + " by default" : outcome;
}

std::string describe_unmet(Condition condition, const EventGame& game) {
  const auto is = [](std::string_view what, const Datum& value) {
    return fmt::format("{} is {}", what, value.kind == Datum::Kind::Null ? "not recorded" : value.text);
  };
  const std::optional<std::int64_t> seconds = game.clock.main_seconds;
  switch (condition) {
    case Condition::Tag: return "the tag is missing";
    case Condition::Time:
      return is("the main time", !seconds             ? ""
                                 : *seconds % 60 == 0 ? counted(*seconds / 60, "minute")
                                                      : counted(*seconds, "second"));
    case Condition::Overtime:
      return is("overtime", game.clock.overtime_text) +
             (game.clock.overtime || game.clock.overtime_text.empty() ? "" : ", which is not understood");
    case Condition::Komi: return is("komi", game.info.komi);
    case Condition::Handicap: return is("the handicap", game.handicap);
    case Condition::Size: return is("the board", size_name(game.info.size));
    case Condition::Rules: return "the rules are " + std::string(game.info.rules.name);
    case Condition::Date: return is("the date", game.info.date);
    case Condition::Moves: return "it has " + counted(game.moves, "move");
    case Condition::Listed: return game.ruling.ground + " is not in the list of players";
    case Condition::Group: return "the players are in different divisions";
    case Condition::Rematches: break;
  }
  return "these two have played all their games" +
         std::string(game.ruling.ground.empty() ? "" : "; within a day, the order is that of the files");
}

std::string describe_difference(const Review& review, const EventGame& game) {
  const Pairing& board = game.pairing.value();
  const auto differs = [](std::string_view what, const Datum& recorded, const Datum& paired) {
    return fmt::format("the record has {}{}, and the pairing file {}", what, recorded.text, paired.text);
  };
  switch (review.kind) {
    case Review::Kind::OtherRound: return differs("round ", game.round_text, board.round);
    case Review::Kind::OtherColors: return differs("Black: ", game.players.black, board.players.black);
    case Review::Kind::OtherHandicap: return differs("handicap ", game.info.handicap, board.handicap);
    case Review::Kind::OtherKomi:
      return differs("komi ", game.info.komi, board.handicap > 0 ? "a handicap" : review.subject);
    case Review::Kind::OtherSize:
      return "the record has another board than the event: " + size_name(game.info.size);
    default: break;
  }
  const std::string paired = describe_result(game);
  if (game.info.result || !game.count) return differs("", game.info.result, paired);
  return fmt::format("the pairing file has {}, and the count is {}", paired, summarise(*game.count));
}

std::string describe_unknown_name(const Review& review) {
  return '"' + printable(review.subject) + '"' +
         (review.games > 1 ? " (" + counted(review.games, "record") + ')' : "");
}

std::vector<std::string> describe_duel(const Tournament& tournament) {
  if (tournament.standings.lines().size() != 2) return {};
  const Standing& first = *tournament.standings.lines().front();
  Outcomes all;
  go::PerColor<Outcomes> by_color;
  for (const Standing::Entry& entry : first.games) {
    if (!entry.game->is_rated()) continue;
    all.add(entry.game->result, entry.color);
    by_color[entry.color].add(entry.game->result, entry.color);
  }
  std::vector<std::string> lines;
  for (const auto& [where, outcomes] :
       {std::pair{"in all", all}, {"with Black", by_color.black}, {"with White", by_color.white}}) {
    if (outcomes.games == 0) continue;
    lines.push_back(fmt::format("{} {}: {} of {} (95% interval {})", printable(first.name), where,
                                percent(outcomes.rate()), counted(outcomes.games, "game"),
                                interval(outcomes.rate())));
  }
  const std::size_t repeats = tournament.event.repeated_games;
  lines.push_back(fmt::format("Repeats of an earlier game: {}{}", repeats,
                              repeats > 0 ? "; they count, so the intervals are too narrow" : ""));
  return lines;
}

// A picture says nothing about a difference from the pairing file, unless it is the count that differs.
bool needs_diagram(const EventGame& game) {
  return game.board && std::ranges::any_of(game.reviews, [&](const Review& review) {
           return review.kind < Review::Kind::MaybeCopy ||
                  (review.kind == Review::Kind::OtherResult && game.count);
         });
}

Row game_row(const EventGame& game) {
  std::vector<std::string> reviews;
  reviews.reserve(game.reviews.size());
  for (const Review& review : game.reviews) reviews.push_back(describe_review(review, game));
  std::vector<std::string_view> unmet;
  unmet.reserve(game.ruling.unmet.size());
  for (const Condition condition : game.ruling.unmet) unmet.push_back(name_in(kConditionNames, condition));
  const auto positive = [](auto number) { return number > 0 ? Datum(number) : Datum(); };
  return {{{"round", "Round", Align::Right}, positive(game.round)},
          {{"table"}, positive(game.pairing ? game.pairing->table : 0)},
          {{"date"}, game.info.date},
          {{"black", "Black"}, game.players.black},
          {{"white", "White"}, game.players.white},
          {{"handicap"}, game.handicap},
          {{"result", "Result"}, describe_result(game)},
          {{"counts"}, game.counts()},
          {{"", "Counts"}, game.counts() ? "yes" : "no"},
          {{"played"}, game.is_played()},
          {{"file"}, game.record.file},
          {{"game"}, positive(game.record.number)},
          {{"", "Record"}, label(game.record)},
          {{"unmet"}, fmt::format("{}", fmt::join(unmet, ","))},
          {{"ruling"}, describe_ruling(game)},
          {{"review"}, fmt::format("{}", fmt::join(reviews, "; "))}};
}

std::string suggest_row(const Review& review) {
  if (!review.is_about_name()) return "";
  return fmt::format("    One row settles the name: black {}, white {}, result same\n",
                     printable(review.subject),
                     review.player.empty() ? "the listed name" : printable(review.player));
}

}  // namespace

std::string title_of(const Event& event) {
  const std::string name = !event.facts.name.empty()
                               ? event.facts.name
                               : commonest(event, [](const EventGame& game) { return game.event; });
  return name.empty() ? "Standings" : name;
}

std::string title_of(const EventGame& game) {
  const auto shown = [](const std::string& name) { return name.empty() ? "?" : printable(name); };
  const std::string who =
      shown(game.players.black) + (game.is_bye() ? "" : " – " + shown(game.players.white));
  const bool has_table = game.pairing && game.pairing->table > 0 && !game.is_bye();
  return (game.round > 0 ? fmt::format("Round {}, ", game.round) : "") +
         (has_table ? fmt::format("table {}, ", game.pairing->table) : "") + who +
         (game.has_record() ? " (" + label(game.record) + ')' : "");
}

std::string describe_result(const EventGame& game) {
  return describe_outcome(game.result, game.both, game.by_default);
}

std::string describe_ruling(const EventGame& game) {
  if (game.pairing && game.is_bye() && game.ruling.ground.empty()) return "";
  const std::string result = describe_result(game);
  const std::string by = " by " + game.ruling.ground;
  const std::string recorded = game.info.result ? "; recorded " + game.info.result->to_string() : "";
  const std::string count = game.count ? summarise(*game.count) : "";
  switch (game.ruling.kind) {
    case Ruling::Kind::AsRecorded: break;
    case Ruling::Kind::IllegalMove: return result + " by illegal " + game.ruling.ground + recorded;
    case Ruling::Kind::Counted: return "counted from the board: " + count;
    case Ruling::Kind::OtherMargin: return "stands, though the margin differs: " + count;
    case Ruling::Kind::NoShow: return result + " without play, so it is not rated";
    case Ruling::Kind::Excluded: {
      std::string reasons;
      for (const Condition condition : game.ruling.unmet)
        reasons.append(reasons.empty() ? "" : "; ").append(describe_unmet(condition, game));
      return reasons;
    }
    case Ruling::Kind::Copy: return "a copy of " + label(game.ruling.original);
    case Ruling::Kind::Dropped: return "left out" + by;
    case Ruling::Kind::Settled:
      return result + by + (game.info.result != game.result ? recorded : "") +
             (game.moves > 0 && std::max(game.handicap, 1) != std::max(game.info.handicap, 1)
                  ? fmt::format("; counts with handicap {}", game.handicap)
                  : "");
    case Ruling::Kind::Unplayed:
      return (game.has_lost_record ? "without a record, " : "unplayed, ") + result + by;
    case Ruling::Kind::Bye: return "bye" + by;
    case Ruling::Kind::Half: return "half" + by;
    case Ruling::Kind::Absent: return "absent" + by;
  }
  return "";
}

std::string describe_review(const Review& review, const EventGame& game) {
  const std::string copy = fmt::format("a duplicate ({}) of {}; ", name_in(kRelationNames, review.relation),
                                       label(review.original));
  switch (review.kind) {
    case Review::Kind::IllegalMove: return "illegal " + review.subject;
    case Review::Kind::FaultyRecord: return "faulty record: " + review.subject;
    case Review::Kind::MissingPlayers:
      return game.players.black.empty() || game.players.black != game.players.white
                 ? "the record does not name two players"
                 : "the record does not name two players; sgfkit match can tell engines apart";
    case Review::Kind::Unfinished: return "no result, and the game is unfinished";
    case Review::Kind::DoubtfulRecord: return "no result, and " + describe_reason(game.count->scoring);
    case Review::Kind::CloseCount: return "no result, and the count is close enough to change the winner";
    case Review::Kind::OtherWinner:
      return fmt::format("the count names another winner{}: {}",
                         game.count->scoring.is_sure_of_winner() ? "" : ", unsurely", summarise(*game.count));
    case Review::Kind::OtherResigner: return describe_resignation(*game.count);
    case Review::Kind::CountedOnce: return copy + "counted once";
    case Review::Kind::CountedTwice: return copy + "both count, since their headers differ";
    case Review::Kind::DoubleBooking:
      return fmt::format("{} has {} games in this round", printable(review.subject), review.games);
    case Review::Kind::KnockedOut:
      return printable(review.subject) + " has lost an earlier round, and plays on";
    case Review::Kind::MaybeCopy:
      return "it has the players, date and result of " + label(review.original) +
             ", and is too short to tell whether it is a copy; both count";
    case Review::Kind::Void: return "the game is void or adjourned, so neither player scores";
    case Review::Kind::NoRound:
      return fmt::format("the record states no round; round {} is the first that both have free", game.round);
    case Review::Kind::UnclearRuling:
      return review.subject +
             " may be about this game or another, and is not applied; give it the file to settle "
             "this one, or yes under \"new\" to add one";
    case Review::Kind::OtherName:
      return fmt::format("nobody is called {}; is it {}?", describe_unknown_name(review),
                         printable(review.player));
    case Review::Kind::OtherDate:
      return "the record is of " + Datum(game.info.date).text + ", which is not when the event was";
    case Review::Kind::NoResult: return "no result yet";
    case Review::Kind::NoRecord:
      return game.result ? "no record; the pairing file has " + describe_result(game)
                         : "no record, and no result";
    case Review::Kind::NoBoard:
      return fmt::format("no board for this record, so it does not count: {}",
                         review.subject.empty() ? "these two have no game left in the pairing file"
                                                : "the pairing file has no " + describe_unknown_name(review));
    default: return describe_difference(review, game);
  }
}

std::string describe_remark(const Remark& remark) {
  constexpr auto kRemarks = std::to_array<std::string_view>(
      {"{} is not in the list of players", "{} is listed, and has no game",
       R"("{}" and "{}" are taken for two players; an alias would join them)",
       "{} is in the list of players, and not in the pairing file",
       "{} has another rank in the list of players; the pairing file's stands", "{} is in no team",
       R"("{}" is {}, by {})", "nothing is missing in round {0}, by {2}",
       "the records state no rounds that fit, so each game is in the first that both players have free",
       "most records have another komi than the pairing file",
       "most records have other dates than the pairing file",
       "most records have another board than the pairing file"});
  if (remark.kind == Remark::Kind::Complete && remark.name.empty())
    return "nothing is missing, by " + printable(remark.origin);
  return fmt::format(fmt::runtime(name_in(kRemarks, remark.kind)), printable(remark.name),
                     printable(remark.other_name), printable(remark.origin));
}

std::string describe_error(const TournamentError& error) {
  using Kind = TournamentError::Kind;
  const std::string at = error.origin + ": ";
  switch (error.kind) {
    case Kind::MissingRoundNumbers: return "--rounds-from ro: not every record states its round";
    case Kind::MissingRank: return "McMahon needs a rank for " + error.subject + "; give it in --players";
    case Kind::NoTeams:
      return "--teams: no game is between two teams; give --players a column \"team\", or the records BT and "
             "WT";
    case Kind::NoStartingOrder:
      return "the tie-break start-order needs the players in that order, or with a column \"seed\", in "
             "--players";
    case Kind::HasResult:
      return at + "their board of this round has a result already; rule on that game instead";
    case Kind::NoSuchSpelling: return fmt::format("{}no record has a player \"{}\"", at, error.subject);
    case Kind::UnknownPlayer:
      return fmt::format(
          "{}nobody is called \"{}\"; {}", at, error.subject,
          error.hint.empty() ? "list a player without games in --players" : "is it " + error.hint + '?');
    case Kind::NoGameNamed: return at + "name a file, or two players";
    case Kind::AmbiguousFile:
      return fmt::format("{}{} records are called {}", at, error.count, error.subject);
    case Kind::OtherRecord:
      return fmt::format("{}it is about another {} than any that is here", at, error.subject);
    case Kind::SettledTwice: return at + "an earlier row has settled this game";
    case Kind::AmbiguousRound: return at + "they met more than once; give the round";
    case Kind::AmbiguousGame:
      return at + "they met more than once; give the file, or yes under \"new\" to add a game";
    case Kind::NoSuchBoard: return at + "the pairing file has no such board; is the round right?";
    case Kind::IncompleteRecord:
      return at + "the record lacks its players or round; give them here, or drop it";
    case Kind::NoResultToAccept: return at + "the game has no result to accept; give one";
    case Kind::MissingRound: return at + "without a record, the row needs a round";
    case Kind::ByeForTwo: return at + "a bye is for one player";
    case Kind::UnplayedNeedsResult: break;
  }
  return at + "there is no such record to accept or drop; an unplayed game needs a result";
}

std::optional<Diagram> last_diagram(const EventGame& game) {
  if (!game.board) return std::nullopt;
  return game.count ? ScoreSheet(*game.board, game.count->scoring.ending).diagram() : Diagram{*game.board};
}

void append_games(const Event& event, Sink& out) {
  std::vector<Row> rows(event.games.size());
  std::ranges::transform(event.games, rows.begin(), game_row);
  out.add_table(game_row({}), std::move(rows));
}

std::vector<std::string> describe_unwritten(const Event& event) {
  std::vector<std::string> lines;
  if (event.open_reviews() > 0) lines.emplace_back("the boards that are up for review are left as they were");
  const auto missing = std::ranges::count_if(event.games, [](const EventGame& game) {
    return game.counts() &&
           (!game.pairing || game.round != game.pairing->round || game.handicap != game.pairing->handicap);
  });
  if (missing > 0)
    lines.push_back(
        "only results are written, so it lacks a board, bye, round or handicap that counts here, in " +
        counted(missing, "game"));
  return lines;
}

std::vector<std::string> summarise_event(const Tournament& tournament) {
  const std::vector<EventGame>& games = tournament.event.games;
  std::vector<std::string> lines = describe_duel(tournament);
  const auto filled = std::ranges::count_if(games, [](const EventGame& game) {
    return game.pairing && !game.pairing->result && game.result && !game.is_settled();
  });
  const auto copies = std::ranges::count_if(
      games, [](const EventGame& game) { return game.ruling.kind == Ruling::Kind::Copy; });
  if (filled > 0) lines.push_back("Results filled in from the records: " + with_commas(filled));
  if (copies > 0) lines.push_back("Records handed in again, and counted once: " + with_commas(copies));
  return lines;
}

std::string describe_tournament(const Tournament& tournament, const Style& style) {
  const Event& event = tournament.event;
  std::string rulings;
  std::string excluded;
  std::string reviews;
  for (const EventGame& game : event.games) {
    const auto item = [&](const std::string& words) {
      return fmt::format("  {}: {}\n", title_of(game), printable(words));
    };
    if (const std::string ruling = describe_ruling(game);
        !ruling.empty() && game.ruling.kind != Ruling::Kind::Copy)
      (game.ruling.kind == Ruling::Kind::Excluded ? excluded : rulings) += item(ruling);
    for (const Review& review : game.reviews) {
      if (!review.is_repeat) reviews += item(describe_review(review, game)) + suggest_row(review);
    }
    if (needs_diagram(game))
      reviews += draw_text(
          game.before_fault ? Diagram{*game.before_fault, game.fault} : last_diagram(game).value(), style);
  }

  std::string text;
  for (const std::string& line : summarise_event(tournament)) text += line + '\n';
  if (event.is_provisional()) text += describe_status(event) + '\n';
  if (!rulings.empty()) text += "\nRulings\n" + rulings;
  if (!excluded.empty()) text += "\nGames that do not count\n" + excluded;
  if (!reviews.empty()) text += "\nTo review; settle them with --decisions\n" + reviews;
  const std::vector<std::string> gaps = describe_gaps(event);
  if (!gaps.empty())
    text += "\nOpen questions; the result \"complete\" in --decisions says that nothing is missing\n";
  for (const std::string& gap : gaps) text += "  " + gap + '\n';
  if (!event.remarks.empty()) text += "\nRemarks\n";
  for (const Remark& remark : event.remarks) text += "  " + describe_remark(remark) + '\n';
  return text;
}

}  // namespace sgfkit::sgf
