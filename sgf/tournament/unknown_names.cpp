#include "sgf/tournament/unknown_names.h"

#include <algorithm>
#include <unordered_map>

#include "sgf/tournament/roster.h"
#include "sgf/tournament/rounds.h"

namespace sgfkit::sgf {
namespace {

class NameGuesser {
 public:
  NameGuesser(std::span<const Pairing> boards, Event& event) : index_(event.roster) {
    for (const Pairing& board : boards) {
      if (board.players.white.empty()) continue;
      for (const go::Color color : go::kPlayers) boards_[board.players[color]].push_back({&board, color});
    }
    for (EventGame& game : event.games) {
      if (!game.has_both_players()) continue;
      for (const go::Color color : go::kPlayers) {
        const std::string* const name = index_.find(game.players[color]);
        if (name != nullptr) game.players[color] = *name;
        if (name == nullptr) unknown_[game.players[color]].push_back({&game, color});
      }
      recorded_[game.pair()].push_back(stated_round(game));
    }
  }

  // Each name that is guessed may tell who that player's opponents are.
  void run() {
    std::vector<std::string> waiting;
    waiting.reserve(unknown_.size());
    for (const auto& [name, seats] : unknown_) waiting.push_back(name);
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const auto found = unknown_.find(waiting[next]);
      const std::string player = found != unknown_.end() ? guess(found->first, found->second) : "";
      if (player.empty()) continue;
      for (const auto& [game, color] : found->second) {
        game->reviews.push_back({.kind = Review::Kind::OtherName, .subject = found->first, .player = player});
        game->players[color] = player;
        recorded_[game->pair()].push_back(stated_round(*game));
        if (!boards_.empty()) waiting.push_back(game->players[opponent(color)]);
      }
      unknown_.erase(found);
    }
  }

 private:
  template <typename Game>
  struct Seat {
    Game* game;
    go::Color color;
  };
  using Seats = std::vector<Seat<EventGame>>;

  bool has_record(const Pairing& board) const {
    const auto rounds = recorded_.find(std::minmax(board.players.black, board.players.white));
    return rounds != recorded_.end() &&
           std::ranges::any_of(rounds->second, [&](int round) { return round == 0 || round == board.round; });
  }

  // Those whom the other player met on a board that lacks a record, and how much of the board fits this one.
  std::map<std::string, int> candidates_for(const EventGame& game, go::Color color) const {
    const int round = stated_round(game);
    std::map<std::string, int> fits;
    for (const auto& [board, side] : boards_.at(game.players[opponent(color)])) {
      if ((round > 0 && round != board->round) || has_record(*board)) continue;
      const bool has_same_winner =
          game.result && board->result &&
          (game.result->winner == color) == (board->result->winner == opponent(side));
      int& fit = fits[board->players[opponent(side)]];
      fit = std::max(fit, (side != color ? 1 : 0) + (has_same_winner ? 1 : 0));
    }
    return fits;
  }

  std::string guess(const std::string& name, const Seats& seats) const {
    constexpr int kWorthOfABoard = 10;  // more than colours, winners and likeness together
    std::map<std::string, int> scores;
    for (const auto& [game, color] : seats) {
      if (!boards_.contains(game->players[opponent(color)])) continue;
      for (const auto& [player, fit] : candidates_for(*game, color)) scores[player] += kWorthOfABoard + fit;
    }
    std::map<int, std::vector<std::string>, std::greater<>> best;
    for (const auto& [player, score] : scores) best[score + 2 * likeness(name, player)].push_back(player);
    const std::string* const similar = index_.find_similar(name);
    const std::string player = !best.empty() && best.begin()->second.size() == 1
                                   ? best.begin()->second.front()
                               : similar != nullptr ? *similar
                                                    : "";
    const auto has_met = [&](const Seat<EventGame>& seat) {
      return seat.game->players[opponent(seat.color)] == player;
    };
    return std::ranges::any_of(seats, has_met) ? "" : player;
  }

  NameIndex index_;
  std::unordered_map<std::string, std::vector<Seat<const Pairing>>> boards_;
  std::map<std::string, Seats> unknown_;
  std::map<std::pair<std::string, std::string>, std::vector<int>> recorded_;  // the rounds that records state
};

}  // namespace

void adopt_names(std::span<const Pairing> boards, Event& event) {
  if (!event.games.empty() && !event.roster.empty()) NameGuesser(boards, event).run();
}

void review_each_name_once(Event& event) {
  std::map<std::string, Review*> firsts;
  for (EventGame& game : event.games) {
    for (Review& review : game.reviews) {
      if (!review.is_about_name()) continue;
      const auto [first, is_first] = firsts.try_emplace(review.subject, &review);
      review.is_repeat = !is_first;
      ++first->second->games;
    }
  }
}

}  // namespace sgfkit::sgf
