#include "sgf/tournament/ruling.h"

#include <algorithm>

#include "sgf/text/fold.h"
#include "sgf/tournament/roster.h"

namespace sgfkit::sgf {
namespace {

using Action = Decision::Action;
using Failure = TournamentError::Kind;

std::string path_of(const EventGame& game) { return '/' + game.record.path(); }

class DecisionApplier {
 public:
  DecisionApplier(const Decision& decision, const Aliases& aliases, Event& event)
      : decision_(decision), event_(event), path_('/' + decision.file) {
    std::ranges::replace(path_, '\\', '/');
    for (const go::Color color : go::kPlayers)
      players_[color] = find_player(aliases.resolve(decision.players[color]));
    if (players_.black.empty()) std::swap(players_.black, players_.white);
  }

  void apply() {
    if (decision_.action >= Action::Bye) return add_bye();
    const std::vector<EventGame*> games = find_games();
    if (games.empty() && decision_.action != Action::SetResult) fail(Failure::UnplayedNeedsResult);
    if (games.empty() && event_.is_paired) fail(Failure::NoSuchBoard);
    if (games.empty()) return add(decision_.result, Ruling::Kind::Unplayed);
    settle(*games.front());
    for (EventGame* other : std::span(games).subspan(1)) drop(*other);
  }

 private:
  [[noreturn]] void fail(Failure kind, std::string_view subject = "", std::string hint = "",
                         std::size_t count = 0) const {
    TournamentError error(kind, decision_.origin, std::string(subject));
    error.hint = std::move(hint);
    error.count = count;
    throw std::move(error);
  }

  bool has_rounds() const { return event_.system != TournamentSystem::League; }

  std::string find_player(std::string_view spelling) const {
    if (spelling.empty() || event_.roster.contains(std::string(spelling))) return std::string(spelling);
    if (const std::string* name = NameIndex(event_.roster).find(std::string(spelling))) return *name;
    std::string similar;
    for (const auto& [name, player] : event_.roster) {
      if (text::fold(name) == text::fold(spelling)) return name;
      if (nearly_match(name, spelling)) similar = name;
    }
    fail(Failure::UnknownPlayer, spelling, similar);
  }

  bool is_meant(const EventGame& game) const {
    if (!decision_.file.empty()) {
      if (decision_.checksum.empty()) return path_of(game).ends_with(path_);
      return game.checksum == decision_.checksum && path_of(game).ends_with(path_.substr(path_.rfind('/')));
    }
    const bool same_pair =
        game.players == players_ || game.players == go::PerColor<std::string>{players_.white, players_.black};
    return same_pair && (decision_.round == 0 || !has_rounds() || game.round == decision_.round);
  }

  // Those whose paths end most like the decision's. The very same path goes before all others.
  void keep_nearest(std::vector<EventGame*>& games) const {
    const auto likeness = [&](const EventGame* game) {
      const std::string path = path_of(*game);
      const auto shared = std::mismatch(path.rbegin(), path.rend(), path_.rbegin(), path_.rend()).first;
      return std::count(path.rbegin(), shared, '/') + (path == path_ ? 1 : 0);
    };
    if (games.empty()) return;
    const auto most = likeness(std::ranges::max(games, {}, likeness));
    std::erase_if(games, [&](const EventGame* game) { return likeness(game) < most; });
  }

  std::vector<EventGame*> find_games() const {
    std::vector<EventGame*> games;
    for (EventGame& game : event_.games) {
      if (is_meant(game)) games.push_back(&game);
    }
    if (decision_.file.empty()) {
      if (players_.white.empty() || players_.black == players_.white) fail(Failure::NoGameNamed);
      std::erase_if(games, [](const EventGame* game) { return game->is_settled() && game->is_dropped; });
      // In a league, a forfeit is one more game, and leaves alone those that were played.
      if (!has_rounds() && decision_.action == Action::SetResult &&
          decision_.result.kind == Result::Kind::Forfeit)
        std::erase_if(games, [](const EventGame* game) { return game->reviews.empty(); });
      if (event_.has_series() && games.size() > 1)
        std::erase_if(games, [](const EventGame* game) { return game->ruling.kind == Ruling::Kind::Copy; });
      if (event_.has_series() && games.size() > 1) fail(Failure::AmbiguousGame);
    } else {
      if (games.empty() && !decision_.checksum.empty())
        fail(Failure::OtherRecord, path_.substr(path_.rfind('/') + 1));
      keep_nearest(games);
      if (games.size() != 1) fail(Failure::AmbiguousFile, decision_.file, "", games.size());
    }
    if (std::ranges::any_of(games, &EventGame::is_settled)) fail(Failure::SettledTwice);
    if (std::ranges::any_of(games,
                            [&](const EventGame* game) { return game->round != games.front()->round; }))
      fail(Failure::AmbiguousRound);
    return games;
  }

  void drop(EventGame& game) const {
    game.is_dropped = true;
    game.reviews.clear();
    game.ruling = {Ruling::Kind::Dropped, decision_.origin};
  }

  void settle(EventGame& game) const {
    if (decision_.action == Action::Drop) return drop(game);
    const bool reversed = !players_.white.empty() && game.players.black == players_.white;
    if (!players_.white.empty() && !reversed) game.players = players_;
    if (decision_.round > 0 && has_rounds()) game.round = decision_.round;
    if (!game.has_both_players() || (game.round == 0 && has_rounds())) fail(Failure::IncompleteRecord);
    if (decision_.action == Action::SetResult) {
      game.result = decision_.result;
      game.both = decision_.both;
      game.by_default = false;
      if (reversed && game.result->winner != go::Color::None)
        game.result->winner = opponent(game.result->winner);
    }
    if (!game.result) fail(Failure::NoResultToAccept);
    game.handicap = decision_.handicap.value_or(game.handicap);
    game.ruling = {Ruling::Kind::Settled, decision_.origin};
    game.reviews.clear();
    game.is_dropped = false;
  }

  void add(Result result, Ruling::Kind kind) const {
    if (decision_.round == 0 && has_rounds()) fail(Failure::MissingRound);
    EventGame& game = event_.games.emplace_back();
    game.players = players_;
    game.round = has_rounds() ? decision_.round : 0;
    game.result = result;
    game.both = decision_.both;
    game.handicap = decision_.handicap.value_or(0);
    game.has_lost_record = decision_.was_played;
    game.ruling = {kind, decision_.origin};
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
  std::string path_;
  go::PerColor<std::string> players_;
};

}  // namespace

void apply_decision(const Decision& decision, const Aliases& aliases, Event& event) {
  DecisionApplier(decision, aliases, event).apply();
}

}  // namespace sgfkit::sgf
