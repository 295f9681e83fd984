#include "sgf/tournament/decisions.h"

#include <algorithm>
#include <unordered_map>

#include "sgf/record/file_names.h"
#include "sgf/text/fold.h"
#include "sgf/tournament/roster.h"
#include "sgf/tournament/rounds.h"

namespace sgfkit::sgf {
namespace {

using Action = Decision::Action;
using Failure = TournamentError::Kind;
using Sides = go::PerColor<std::string>;

std::string path_of(const EventGame& game) { return '/' + game.record.path(); }

[[noreturn]] void fail(Failure kind, std::string_view subject = "", std::string hint = "",
                       std::size_t count = 0) {
  TournamentError error(kind, "", std::string(subject));
  error.hint = std::move(hint);
  error.count = count;
  throw std::move(error);
}

template <typename Apply>
void apply_or_reject(const Decision& decision, Event& event, Apply apply) {
  try {
    apply();
  } catch (TournamentError& error) {
    error.origin = decision.origin;
    event.rejected.push_back(std::move(error));
  }
}

std::string find_player(const NameIndex& names, std::string_view spelling) {
  if (spelling.empty()) return "";
  if (const std::string* name = names.find(std::string(spelling))) return *name;
  const std::string* const similar = names.find_similar(std::string(spelling));
  fail(Failure::UnknownPlayer, spelling, similar != nullptr ? *similar : "");
}

/// Finds an event's games by whatever a decision may name.
class GameIndex {
 public:
  explicit GameIndex(Event& event) : event_(event) {
    for (const EventGame& game : event.games) {
      add_players(game);
      if (!game.has_record()) continue;
      const std::string path = path_of(game);
      for (std::size_t slash = 0; slash != std::string::npos; slash = path.find('/', slash + 1))
        by_path_[path.substr(slash)].insert(number_of(game));
      by_path_[game.checksum + std::string(base_name(path))].insert(number_of(game));
    }
  }

  /// Again whenever its players or round change.
  void add_players(const EventGame& game) {
    for (const int round : {0, game.round}) by_pair_[{game.pair(), round}].insert(number_of(game));
    for (const go::Color color : go::kPlayers) schedules_[game.players[color]].book(game.round);
  }

  /// Round 0 stands for any.
  std::vector<EventGame*> of_pair(const Sides& players, int round) {
    const Pair pair = std::minmax(players.black, players.white);
    std::vector<EventGame*> games = at(by_pair_[{pair, round}]);
    std::erase_if(games, [&](const EventGame* game) {
      return game->pair() != pair || (round > 0 && game->round != round);
    });
    return games;
  }

  /// Those whose path ends so. With a checksum, those that have it and the path's last part.
  std::vector<EventGame*> of_file(const std::string& path, const std::string& checksum) {
    return at(by_path_[checksum.empty() ? path : checksum + std::string(base_name(path))]);
  }

  int first_free_round(const Sides& players) {
    return first_free_for_both(schedules_[players.black], schedules_[players.white], 1);
  }

 private:
  using Pair = std::pair<std::string, std::string>;

  std::size_t number_of(const EventGame& game) const {
    return static_cast<std::size_t>(&game - event_.games.data());
  }

  std::vector<EventGame*> at(const std::set<std::size_t>& numbers) const {
    std::vector<EventGame*> games;
    games.reserve(numbers.size());
    for (const std::size_t number : numbers) games.push_back(&event_.games[number]);
    return games;
  }

  Event& event_;
  std::map<std::pair<Pair, int>, std::set<std::size_t>> by_pair_;
  std::unordered_map<std::string, std::set<std::size_t>> by_path_;
  std::unordered_map<std::string, Schedule> schedules_;
};

class DecisionApplier {
 public:
  DecisionApplier(const Decision& decision, Sides players, GameIndex& index, Event& event)
      : decision_(decision),
        event_(event),
        index_(index),
        path_('/' + decision.file),
        players_(std::move(players)) {
    std::ranges::replace(path_, '\\', '/');
    if (players_.black.empty()) std::swap(players_.black, players_.white);
  }

  void apply() {
    if (decision_.action >= Action::Bye) return add_bye();
    const std::vector<EventGame*> games = decision_.file.empty() ? find_by_players() : find_by_file();
    if (games.empty() && decision_.action != Action::SetResult) fail(Failure::UnplayedNeedsResult);
    if (games.empty() && event_.is_paired) fail(Failure::NoSuchBoard);
    if (games.empty()) return add(decision_.result, Ruling::Kind::Unplayed);
    if (std::ranges::any_of(games, &EventGame::is_settled) && decision_.gives_way) return;
    if (std::ranges::any_of(games, &EventGame::is_settled)) fail(Failure::SettledTwice);
    if (std::ranges::any_of(games,
                            [&](const EventGame* game) { return game->round != games.front()->round; }))
      fail(Failure::AmbiguousRound);
    if (decision_.is_new && decision_.file.empty() && games.front()->result) fail(Failure::HasResult);
    if (may_mean_another(*games.front()))
      return games.front()->reviews.push_back({Review::Kind::UnclearRuling, decision_.origin});
    settle(*games.front());
    for (EventGame* other : std::span(games).subspan(1)) drop(*other);
  }

 private:
  bool has_rounds() const { return event_.system != TournamentSystem::League; }
  bool is_reversed(const EventGame& game) const {
    return !players_.white.empty() && game.players.black == players_.white;
  }

  Result result_for(const EventGame& game) const {
    Result result = decision_.result;
    if (is_reversed(game) && result.winner != go::Color::None) result.winner = opponent(result.winner);
    return result;
  }

  bool has_same_winner(const EventGame& game) const {
    return game.result && game.result->winner == result_for(game).winner;
  }

  // Where two players may meet again, a row that names no record may as well be one more game.
  bool may_mean_another(const EventGame& game) const {
    if (!decision_.file.empty() || decision_.action != Action::SetResult || !game.has_record()) return false;
    if (decision_.was_played) return event_.has_series() || (game.result && !has_same_winner(game));
    const bool is_one_of_a_series = event_.has_series() || (!event_.is_paired && decision_.round == 0 &&
                                                            event_.system == TournamentSystem::RoundRobin);
    return is_one_of_a_series && game.reviews.empty() && !has_same_winner(game);
  }

  std::vector<EventGame*> find_by_players() const {
    if (players_.white.empty() || players_.black == players_.white) fail(Failure::NoGameNamed);
    const bool sets_result = decision_.action == Action::SetResult;
    if (decision_.is_new && sets_result && !event_.is_paired) return {};
    std::vector<EventGame*> games = index_.of_pair(players_, has_rounds() ? decision_.round : 0);
    std::erase_if(games, [](const EventGame* game) { return game->is_settled() && game->is_dropped; });
    if (!event_.has_series()) return games;

    // In a league, a forfeit is one more game, and leaves alone those that were played.
    if (!has_rounds() && sets_result && decision_.result.kind == Result::Kind::Forfeit)
      std::erase_if(games, [](const EventGame* game) { return game->reviews.empty(); });
    // So is a game whose record is lost, unless it is just like one whose record is here.
    if (decision_.was_played && sets_result && !event_.is_paired) {
      const auto like = std::ranges::find_if(games, [&](const EventGame* game) {
        return game->has_record() && !game->is_settled() && !is_reversed(*game) && has_same_winner(*game);
      });
      return like == games.end() ? std::vector<EventGame*>() : std::vector{*like};
    }
    if (games.size() > 1)
      std::erase_if(games, [](const EventGame* game) { return game->ruling.kind == Ruling::Kind::Copy; });
    if (games.size() > 1) fail(Failure::AmbiguousGame);
    return games;
  }

  // Those whose paths end most like the decision's. The very same path goes before all others.
  std::vector<EventGame*> find_by_file() const {
    std::vector<EventGame*> games = index_.of_file(path_, decision_.checksum);
    if (games.empty() && !decision_.checksum.empty()) fail(Failure::OtherRecord, base_name(path_));
    const auto likeness = [&](const EventGame* game) {
      const std::string path = path_of(*game);
      const auto shared = std::mismatch(path.rbegin(), path.rend(), path_.rbegin(), path_.rend()).first;
      return std::count(path.rbegin(), shared, '/') + (path == path_ ? 1 : 0);
    };
    const auto most = games.empty() ? 0 : likeness(std::ranges::max(games, {}, likeness));
    std::erase_if(games, [&](const EventGame* game) { return likeness(game) < most; });
    // With one checksum they are copies, of which the first counts.
    if (!decision_.checksum.empty()) games.resize(1);
    if (games.size() != 1) fail(Failure::AmbiguousFile, decision_.file, "", games.size());
    return games;
  }

  void drop(EventGame& game) const { game.exclude({Ruling::Kind::Dropped, decision_.origin}); }

  void settle(EventGame& game) const {
    if (decision_.action == Action::Drop) return drop(game);
    EventGame settled = game;
    if (!players_.white.empty() && !is_reversed(game)) settled.players = players_;
    if (decision_.round > 0 && has_rounds()) settled.round = decision_.round;
    if (!settled.has_both_players() || (settled.round == 0 && has_rounds())) fail(Failure::IncompleteRecord);
    if (decision_.action == Action::SetResult) {
      settled.result = result_for(game);
      settled.both = decision_.both;
      settled.by_default = false;
    }
    if (!settled.result) fail(Failure::NoResultToAccept);
    if (decision_.handicap) settled.played_handicap = settled.handicap = *decision_.handicap;
    settled.ruling = {Ruling::Kind::Settled, decision_.origin};
    settled.reviews.clear();
    settled.is_dropped = false;
    game = std::move(settled);
    index_.add_players(game);
  }

  void add(Result result, Ruling::Kind kind) const {
    int round = has_rounds() ? decision_.round : 0;
    if (round == 0 && event_.system == TournamentSystem::RoundRobin && kind == Ruling::Kind::Unplayed)
      round = index_.first_free_round(players_);
    if (round == 0 && has_rounds()) fail(Failure::MissingRound);
    EventGame& game = event_.games.emplace_back();
    game.players = players_;
    game.round = round;
    game.result = result;
    game.both = decision_.both;
    game.handicap = decision_.handicap.value_or(0);
    game.has_lost_record = decision_.was_played;
    game.ruling = {kind, decision_.origin};
    // Such a game is not the one that a later row about these two players means.
    if (has_rounds() || !(decision_.is_new || decision_.was_played || result.kind == Result::Kind::Forfeit))
      index_.add_players(game);
  }

  void add_bye() const {
    if (players_.black.empty() || !players_.white.empty()) fail(Failure::ByeForTwo);
    if (decision_.action == Action::Bye)
      return add({Result::Kind::Unstated, go::Color::Black}, Ruling::Kind::Bye);
    if (decision_.action == Action::Half) return add({Result::Kind::Draw}, Ruling::Kind::Half);
    add({Result::Kind::Void}, Ruling::Kind::Absent);
  }

  const Decision& decision_;
  Event& event_;
  GameIndex& index_;
  std::string path_;
  Sides players_;
};

}  // namespace

void apply_names(std::span<const Decision> decisions, const Aliases& aliases, Event& event) {
  if (std::ranges::count(decisions, Action::Same, &Decision::action) == 0) return;
  Roster known = event.roster;
  std::unordered_map<std::string, std::vector<std::string*>> seats;  // by the folded name
  for (EventGame& game : event.games) {
    for (const go::Color color : go::kPlayers) {
      seats[text::fold(game.players[color])].push_back(&game.players[color]);
      if (event.roster.empty()) known[game.players[color]];
    }
  }
  const NameIndex names(known);
  for (const Decision& decision : decisions) {
    if (decision.action != Action::Same) continue;
    apply_or_reject(decision, event, [&] {
      std::string spelling = decision.players.black;
      std::string other = decision.players.white;
      if (spelling.empty() || other.empty()) fail(Failure::NoGameNamed);
      if (names.find(spelling) != nullptr && names.find(std::string(aliases.resolve(other))) == nullptr)
        std::swap(spelling, other);
      const std::string name = find_player(names, aliases.resolve(other));
      const auto found = seats.find(text::fold(aliases.resolve(spelling)));
      if (found == seats.end()) fail(Failure::NoSuchSpelling, spelling);
      for (std::string* seat : found->second) *seat = name;
      seats.erase(found);
      event.remarks.push_back({Remark::Kind::SamePlayer, spelling, name, decision.origin});
    });
  }
}

void apply_to_games(std::span<const Decision> decisions, const Aliases& aliases, Event& event) {
  if (decisions.empty()) return;
  // A row may have a name as the records spell it.
  std::unordered_map<std::string, std::string> taken_for;
  for (const Remark& remark : event.remarks) {
    if (remark.kind == Remark::Kind::SamePlayer) taken_for[text::fold(remark.name)] = remark.other_name;
  }
  const NameIndex names(event.roster);
  const auto player = [&](const std::string& spelling) {
    const auto found = taken_for.find(text::fold(spelling));
    return find_player(names, found != taken_for.end() ? found->second : aliases.resolve(spelling));
  };
  GameIndex index(event);
  for (const Decision& decision : decisions) {
    if (decision.action > Action::Absent) continue;
    apply_or_reject(decision, event, [&] {
      const std::string black = player(decision.players.black);
      DecisionApplier(decision, {black, player(decision.players.white)}, index, event).apply();
    });
  }
}

void apply_to_gaps(std::span<const Decision> decisions, Event& event) {
  std::set<int> rounds;
  for (const Decision& decision : decisions) {
    if (decision.action != Action::Complete) continue;
    rounds.insert(decision.round);
    event.remarks.push_back({.kind = Remark::Kind::Complete,
                             .name = decision.round > 0 ? std::to_string(decision.round) : "",
                             .origin = decision.origin});
  }
  std::erase_if(event.gaps, [&](const Gap& gap) {
    return gap.kind != Gap::Kind::IdleRuling && (rounds.contains(0) || rounds.contains(gap.round));
  });
}

}  // namespace sgfkit::sgf
