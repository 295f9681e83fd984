#include "sgf/tournament/rounds.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Games = std::vector<EventGame*>;

std::string folder_of(const EventGame* game) {
  return game->record.file.substr(0, game->record.file.rfind('/') + 1);
}

int most_games_of_a_player(const Games& games) {
  std::map<std::string, int> counts;
  int most = 0;
  for (const EventGame* game : games)
    most = std::max({most, ++counts[game->players.black], ++counts[game->players.white]});
  return most;
}

// A game without RO takes the round of the others in its folder, if they agree.
bool by_property(const Games& games) {
  std::map<std::string, std::set<int>> by_folder;
  for (EventGame* game : games) {
    game->round = round_number(game->round_text);
    if (game->round > 0) by_folder[folder_of(game)].insert(game->round);
  }
  for (EventGame* game : games) {
    const std::set<int>& beside = by_folder[folder_of(game)];
    if (game->round == 0 && beside.size() == 1 && by_folder.size() > 1) game->round = *beside.begin();
  }
  return std::ranges::none_of(games, [](const EventGame* game) { return game->round == 0; });
}

int round_of_folder(std::string_view folder) {
  return round_number(text::split(folder.substr(0, folder.size() - 1), '/').back());
}

bool by_folders(const Games& games) {
  const auto key = [](const EventGame* game) {
    return std::pair(round_of_folder(folder_of(game)), folder_of(game));
  };
  std::map<std::pair<int, std::string>, int> rounds;
  for (const EventGame* game : games) rounds[key(game)];
  for (int next = 1; auto& [folder, round] : rounds)
    next = (round = folder.first > 0 ? folder.first : next) + 1;
  for (EventGame* game : games) game->round = rounds[key(game)];
  return rounds.size() > 1;
}

/// The rounds in which a player has a game.
class Schedule {
 public:
  void book(int round) { next_[round] = round + 1; }
  std::size_t size() const { return next_.size(); }

  int first_free(int round) {
    int free = round;
    for (auto taken = next_.find(free); taken != next_.end(); taken = next_.find(free)) free = taken->second;
    while (round != free) round = std::exchange(next_[round], free);
    return free;
  }

 private:
  std::unordered_map<int, int> next_;  // from a round that is taken towards the next free one
};

// Each game goes into the first round that both players have free. A new day starts a new round, unless the
// days are so many that this is a league whose games were played whenever it suited.
void by_dates(Games games) {
  std::ranges::stable_sort(games, {}, [](const EventGame* game) { return game->info.date; });
  std::set<std::optional<Date>> days;
  for (const EventGame* game : games) days.insert(game->info.date);
  const bool days_are_rounds = std::ssize(days) <= most_games_of_a_player(games);
  std::map<std::string, Schedule> busy;
  std::optional<Date> today;
  int first = 1;
  int last = 0;
  for (EventGame* game : games) {
    if (days_are_rounds && std::exchange(today, game->info.date) != game->info.date) first = last + 1;
    Schedule& black = busy[game->players.black];
    Schedule& white = busy[game->players.white];
    // In a long match there is no need to try every early round.
    game->round = std::max(first, static_cast<int>(std::min(black.size(), white.size())) - kMostRounds);
    for (int tried = 0; tried != game->round;)
      game->round = white.first_free(black.first_free(tried = game->round));
    black.book(game->round);
    white.book(game->round);
    last = std::max(last, game->round);
  }
}

// Labels such as "League" or a folder for each month are no rounds: they put most players into one several
// times.
bool is_plausible(const Games& games) {
  std::set<std::pair<std::string, int>> seats;
  for (const EventGame* game : games)
    seats.insert({{game->players.black, game->round}, {game->players.white, game->round}});
  return games.size() < 4 || 2 * seats.size() > 3 * games.size();
}

}  // namespace

int round_number(std::string_view text) {
  const std::string words = plain_words(text);
  const std::size_t first = std::min(words.find_first_of("0123456789"), words.size());
  const int number =
      text::to_number(words.substr(first, text::skip(words, first, text::is_digit) - first)).value_or(0);
  return number <= kMostRounds ? number : 0;
}

int stated_round(const EventGame& game) {
  const int round = round_number(game.round_text);
  return round > 0 ? round : round_of_folder(folder_of(&game));
}

void assign_rounds(std::vector<EventGame>& all, std::optional<RoundSource> source) {
  Games games;
  for (EventGame& game : all) {
    if (game.counts()) games.push_back(&game);
  }
  if (source == RoundSource::Property && !by_property(games))
    throw TournamentError(TournamentError::Kind::MissingRoundNumbers);
  if (source == RoundSource::Folders) by_folders(games);
  if (!source && ((by_property(games) && is_plausible(games)) || (by_folders(games) && is_plausible(games))))
    return;
  if (!source || source == RoundSource::Dates) by_dates(games);
}

}  // namespace sgfkit::sgf
