// The words for how the games of a tournament were decided.

#include <fmt/core.h>

#include "sgf/render/cross_table.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/sheet.h"
#include "sgf/render/text.h"
#include "sgf/render/verdict.h"

namespace sgfkit::sgf {

std::string title_of(const Event& event) {
  const std::string name = commonest(event, [](const EventGame& game) { return game.event; });
  return name.empty() ? "Standings" : name;
}

std::string title_of(const EventGame& game) {
  const auto shown = [](const std::string& name) { return name.empty() ? "?" : printable(name); };
  const std::string who =
      shown(game.players.black) + (game.is_bye() ? "" : " – " + shown(game.players.white));
  return (game.round > 0 ? fmt::format("Round {}, ", game.round) : "") + who +
         (game.is_played() ? " (" + label(game.record) + ')' : "");
}

std::string describe_ruling(const EventGame& game) {
  const std::string result = Datum(game.result).text;
  const std::string by = " by " + game.ruling.ground;
  const std::string recorded = game.info.result ? "; recorded " + game.info.result->to_string() : "";
  const std::string count = game.count ? summarise(*game.count) : "";
  switch (game.ruling.kind) {
    case Ruling::Kind::AsRecorded: break;
    case Ruling::Kind::IllegalMove: return result + " by illegal " + game.ruling.ground + recorded;
    case Ruling::Kind::Counted: return "counted from the board: " + count;
    case Ruling::Kind::OtherMargin: return "stands, though the margin differs: " + count;
    case Ruling::Kind::Dropped: return "left out" + by;
    case Ruling::Kind::Settled: return result + by + (game.info.result != game.result ? recorded : "");
    case Ruling::Kind::Unplayed: return "unplayed, " + result + by;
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
    case Review::Kind::MissingPlayers: return "the record does not name two players";
    case Review::Kind::Unfinished: return "no result, and the game is unfinished";
    case Review::Kind::DoubtfulRecord: return "no result, and " + describe_reason(game.count.value().scoring);
    case Review::Kind::CloseCount: return "no result, and the count is close enough to change the winner";
    case Review::Kind::OtherWinner:
      return fmt::format("the count names another winner{}: {}",
                         game.count.value().scoring.ending.sure ? "" : ", unsurely", summarise(*game.count));
    case Review::Kind::CountedOnce: return copy + "counted once";
    case Review::Kind::CountedTwice: return copy + "both count, since their headers differ";
    case Review::Kind::DoubleBooking: break;
  }
  return fmt::format("{} has {} games in this round", printable(review.subject), review.games);
}

std::string describe_remark(const Remark& remark) {
  const std::string name = printable(remark.name);
  if (remark.kind == Remark::Kind::NotListed) return name + " is not in the list of players";
  if (remark.kind == Remark::Kind::NoGame) return name + " is listed, and has no game";
  return fmt::format(R"("{}" and "{}" are taken for two players; an alias would join them)", name,
                     printable(remark.other_name));
}

std::string describe_error(const TournamentError& error) {
  using Kind = TournamentError::Kind;
  const std::string at = error.origin + ": ";
  switch (error.kind) {
    case Kind::MissingRoundNumbers: return "--rounds-from ro: not every record has a number in RO";
    case Kind::MissingRank: return "McMahon needs a rank for " + error.subject + "; give it in --players";
    case Kind::UnknownPlayer:
      return fmt::format(
          "{}nobody is called \"{}\"; {}", at, error.subject,
          error.hint.empty() ? "list a player without games in --players" : "is it " + error.hint + '?');
    case Kind::NoGameNamed: return at + "name a file, or two players";
    case Kind::AmbiguousFile:
      return fmt::format("{}{} records are called {}", at, error.count, error.subject);
    case Kind::SettledTwice: return at + "an earlier row has settled this game";
    case Kind::AmbiguousRound: return at + "they met more than once; give the round";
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
  return game.count ? Sheet(*game.board, game.count->scoring.ending).diagram() : Diagram{*game.board};
}

std::string describe_tournament(const Tournament& tournament, const Style& style) {
  const Event& event = tournament.event;
  std::string rulings;
  std::string reviews;
  for (const EventGame& game : event.games) {
    const auto item = [&](const std::string& words) {
      return fmt::format("  {}: {}\n", title_of(game), printable(words));
    };
    if (game.ruling.kind != Ruling::Kind::AsRecorded) rulings += item(describe_ruling(game));
    for (const Review& review : game.reviews) reviews += item(describe_review(review, game));
    if (game.reviews.empty() || !game.board) continue;
    reviews += draw_text(
        game.before_fault ? Diagram{*game.before_fault, game.fault} : last_diagram(game).value(), style);
  }

  std::string text;
  for (const std::string& line : describe_match(tournament)) text += line + '\n';
  if (event.open_reviews() > 0) text += describe_status(event) + '\n';
  if (!rulings.empty()) text += "\nRulings\n" + rulings;
  if (!reviews.empty()) text += "\nTo review; settle them with --decisions\n" + reviews;
  if (!event.remarks.empty()) text += "\nRemarks\n";
  for (const Remark& remark : event.remarks) text += "  " + describe_remark(remark) + '\n';
  return text;
}

}  // namespace sgfkit::sgf
