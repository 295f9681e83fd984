#include "sgf/tournament/pairings.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sgf/tournament/roster.h"
#include "sgf/tournament/rounds.h"

namespace sgfkit::sgf {
namespace {

using Difference = Review::Kind;

bool is_reversed(const EventGame& game, const Pairing& board) {
  return game.players.black == board.players.white && game.players.white == board.players.black;
}

Result for_other_colors(Result result) {
  if (result.winner != go::Color::None) result.winner = opponent(result.winner);
  return result;
}

// The board's result and teams, for the colours that the game has.
void take_from_board(const Pairing& board, EventGame& game) {
  const bool reversed = is_reversed(game, board);
  game.round = board.round;
  game.handicap = reversed ? game.handicap : board.handicap;
  if (!board.teams.black.empty())
    game.teams = reversed ? go::PerColor<std::string>{board.teams.white, board.teams.black} : board.teams;
  game.pairing = board;
  if (!board.result) return;
  game.result = reversed ? for_other_colors(*board.result) : *board.result;
  game.both = board.both;
  game.by_default = board.by_default;
}

// Within about a week, since pairing files are careless of their dates.
bool fits_dates(const EventGame& game, const EventFacts& facts) {
  const auto day_number = [](Date date) { return 372 * date.year + 31 * date.month + date.day; };
  if (!game.info.date || game.info.date->day == 0 || !facts.first_day || facts.first_day->day == 0)
    return true;
  const int day = day_number(*game.info.date);
  return day >= day_number(*facts.first_day) - 7 &&
         day <= day_number(latest(facts.last_day.value_or(*facts.first_day))) + 7;
}

void compare_terms(const Pairing& board, const EventFacts& facts, EventGame& game) {
  const auto check = [&](Difference kind, bool differs, std::string subject = "") {
    if (differs) game.reviews.push_back({kind, std::move(subject)});
  };
  const int stated = round_number(game.round_text);
  check(Difference::OtherDate, !fits_dates(game, facts));

  check(Difference::OtherRound, stated > 0 && stated != board.round);
  check(Difference::OtherColors, board.has_colors && is_reversed(game, board));
  if (game.moves == 0) return;  // a result slip
  const bool has_other_stones = std::max(game.handicap, 1) != std::max(board.handicap, 1);
  check(Difference::OtherHandicap, has_other_stones);
  if (has_other_stones) game.played_handicap = game.handicap;
  if (!has_other_stones && board.handicap < 2 && game.info.komi && facts.komi >= go::Amount(1))
    game.played_handicap = game.info.komi < go::Amount(1) ? 1 : 0;
  if (facts.komi && game.info.komi && !has_other_stones)
    check(Difference::OtherKomi, !fits_komi(*game.info.komi, board.handicap, *facts.komi),
          facts.komi->to_string());
  check(Difference::OtherSize, facts.size && facts.size != game.info.size);
}

void join(const Pairing& board, const EventFacts& facts, EventGame& game) {
  compare_terms(board, facts, game);
  const std::optional<Result> own = game.result;
  const bool was_played = game.is_played();
  take_from_board(board, game);
  if (!board.result) return;

  const bool agrees =
      !own || (own->winner == game.result->winner && board.both == SharedResult::No &&
               was_played == game.is_played() &&
               (own->kind == Result::Kind::Void) == (game.result->kind == Result::Kind::Void));
  if (own && agrees) game.result = own;
  if (!own) game.ruling = {};
  // The players have said who won, so a count need not.
  std::erase_if(game.reviews, [](const Review& review) {
    return review.kind == Difference::Unfinished || review.kind == Difference::DoubtfulRecord ||
           review.kind == Difference::CloseCount || review.kind == Difference::Void;
  });
  if (!agrees) game.reviews.push_back({Difference::OtherResult});
}

EventGame without_record(const Pairing& board, bool expects_record) {
  EventGame game;
  game.players = board.players;
  take_from_board(board, game);
  if (game.is_bye()) {
    game.ruling = {game.half_points(go::Color::Black) == 1 ? Ruling::Kind::Half : Ruling::Kind::Bye};
  } else if (expects_record && game.is_played() && (game.is_decided() || !game.result)) {
    game.reviews.push_back({Difference::NoRecord});
  } else if (!game.result) {
    game.reviews.push_back({Difference::NoResult});
  }
  return game;
}

// Such a difference lies in the settings of one program, and in no game.
void excuse_common_differences(Event& event) {
  const auto records = std::ranges::count_if(event.games, &EventGame::has_record);
  for (const auto& [difference, remark] : {std::pair{Difference::OtherKomi, Remark::Kind::OtherKomi},
                                           {Difference::OtherDate, Remark::Kind::OtherDates},
                                           {Difference::OtherSize, Remark::Kind::OtherSize}}) {
    const auto is_it = [kind = difference](const Review& review) { return review.kind == kind; };
    const auto count = std::ranges::count_if(
        event.games, [&](const EventGame& game) { return std::ranges::any_of(game.reviews, is_it); });
    if (count < 3 || 2 * count <= records) continue;
    event.remarks.push_back({remark});
    for (EventGame& game : event.games) {
      if (game.pairing && game.pairing->result) std::erase_if(game.reviews, is_it);
    }
  }
}

// For each board, its record or null. Where two players met more than once, a record goes by its round, else
// by its colours, else by its date.
std::vector<EventGame*> find_records(const Pairings& pairings, std::vector<EventGame>& games) {
  if (games.empty()) return std::vector<EventGame*>(pairings.boards.size());
  std::map<std::pair<std::string, std::string>, std::vector<const Pairing*>> boards;
  for (const Pairing& board : pairings.boards)
    boards[std::minmax(board.players.black, board.players.white)].push_back(&board);
  std::vector<EventGame*> left;
  for (EventGame& game : games) {
    if (game.counts()) left.push_back(&game);
  }
  std::ranges::stable_sort(left, {}, [&](const EventGame* game) {
    return std::pair(!fits_dates(*game, pairings.facts), game->info.date);
  });
  std::vector<EventGame*> records(pairings.boards.size());
  const auto take_where = [&](auto fits) {
    std::erase_if(left, [&](EventGame* game) {
      const std::vector<const Pairing*>& open = boards[game->pair()];
      const auto board = std::ranges::find_if(
          open, [&](const Pairing* each) { return records[each->index] == nullptr && fits(*game, *each); });
      if (board != open.end()) records[(*board)->index] = game;
      return board != open.end();
    });
  };
  take_where([&](const EventGame& game, const Pairing& board) {
    return fits_dates(game, pairings.facts) && stated_round(game) == board.round;
  });
  take_where([&](const EventGame& game, const Pairing& board) {
    return fits_dates(game, pairings.facts) && game.players == board.players;
  });
  take_where([](const EventGame& /*game*/, const Pairing& /*board*/) { return true; });
  return records;
}

}  // namespace

void merge_rosters(const Pairings& pairings, const Roster& listed, Event& event) {
  event.roster = pairings.roster;
  const NameIndex index(pairings.roster);
  for (const auto& [name, own] : listed) {
    const std::string* const known = index.find(name);
    if (known == nullptr) {
      event.remarks.push_back({Remark::Kind::NotPaired, name});
      continue;
    }
    Player& player = event.roster[*known];
    for (const auto field :
         {&Player::club, &Player::country, &Player::id, &Player::aga_id, &Player::group, &Player::team}) {
      if (!(own.*field).empty()) player.*field = own.*field;
    }
    if (own.rank && own.rank != player.rank) event.remarks.push_back({Remark::Kind::OtherRank, *known});
    if (own.start) player.start = own.start;
    if (own.rating) player.rating = own.rating;
    if (own.team_board > 0) player.team_board = own.team_board;
    player.seed = own.seed;
  }
}

void match_boards(const Pairings& pairings, bool needs_records, Event& event) {
  std::vector<EventGame> records = std::move(event.games);
  const std::vector<EventGame*> found = find_records(pairings, records);
  event.games.clear();
  event.games.reserve(pairings.boards.size() + records.size());
  std::vector<std::tuple<int, int, std::size_t>> order;
  order.reserve(pairings.boards.size());
  for (const Pairing& board : pairings.boards) order.emplace_back(board.round, board.table, board.index);
  std::ranges::sort(order);
  for (const auto& [round, table, index] : order) {
    if (found[index] != nullptr) join(pairings.boards[index], pairings.facts, *found[index]);
    event.games.push_back(found[index] != nullptr ? *found[index]
                                                  : without_record(pairings.boards[index], needs_records));
  }
  excuse_common_differences(event);
  for (EventGame& game : records) {
    if (game.pairing) continue;
    game.round = stated_round(game);
    const std::string& doubtful =
        game.players[pairings.roster.contains(game.players.black) ? go::Color::White : go::Color::Black];
    if (game.counts())
      game.reviews.push_back({Difference::NoBoard, pairings.roster.contains(doubtful) ? "" : doubtful});
    game.is_dropped = true;
    event.games.push_back(std::move(game));
  }
}

Pairing as_ruled(const EventGame& game) {
  Pairing board = game.pairing.value();
  const bool has_same_players = game.players == board.players || is_reversed(game, board);
  if (game.is_bye() || !game.counts() || !game.result || !game.reviews.empty() || !has_same_players)
    return board;
  const Result result = is_reversed(game, board) ? for_other_colors(*game.result) : *game.result;
  board.result = {result.winner == go::Color::None ? result.kind : Result::Kind::Unstated, result.winner};
  board.both = game.both;
  board.by_default = !game.is_played();
  return board;
}

}  // namespace sgfkit::sgf
