#include "sgf/tournament/rounds.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "sgf/record/file_names.h"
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

bool ends_with_word(std::string_view words, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(choices, [&](std::string_view word) {
    return words.ends_with(word) && !text::is_letter(text::peek(words, words.size() - word.size() - 1));
  });
}

// Whether the words around a number make it a round.
bool calls_it_round(std::string_view before, std::string_view after) {
  // "r3" and "r3b2", but not "r2d2".
  const bool is_whole =
      !text::is_letter(text::peek(after, 0)) || after.starts_with("board") ||
      (text::is_one_of(after.substr(0, 1), {"b", "t", "g"}) && text::is_digit(text::peek(after, 1)));
  if (ends_with_word(before, {"r"})) return is_whole;
  const std::string_view links = " _-.#:";
  before = before.substr(0, before.find_last_not_of(links) + 1);
  if (ends_with_word(before, {"round", "rnd", "rd", "runde", "ronde", "ronda", "runda", "kolo", "kierros",
                              "turno", "тур", "раунд", "Тур", "Раунд"}))
    return true;
  const bool is_ordinal =
      text::is_one_of(after.substr(0, 2), {"st", "nd", "rd", "th"}) || after.starts_with(". ");
  if (is_ordinal) after.remove_prefix(2);
  after.remove_prefix(std::min(after.find_first_not_of(links), after.size()));
  const auto follows = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return after.starts_with(word); });
  };
  return follows({"轮", "輪", "回戦", "回战", "회전", "라운드"}) ||
         (is_ordinal && follows({"round", "runde", "kolo"}));
}

int round_of_record(const EventGame& game) {
  if (const int round = round_number(game.round_text); round > 0) return round;
  if (game.titled_round > 0) return game.titled_round;
  return named_round(base_name(game.record.file));
}

// A game that states none takes the round of the others in its folder, if they agree. Returns those that then
// have one.
Games by_property(const Games& games) {
  std::map<std::string, std::set<int>> by_folder;
  for (EventGame* game : games) {
    game->round = round_of_record(*game);
    if (game->round > 0) by_folder[folder_of(game)].insert(game->round);
  }
  const bool has_folders = std::ranges::any_of(
      games, [&](const EventGame* game) { return folder_of(game) != folder_of(games.front()); });
  Games placed;
  for (EventGame* game : games) {
    const std::set<int>& beside = by_folder[folder_of(game)];
    if (game->round == 0 && beside.size() == 1 && has_folders) game->round = *beside.begin();
    if (game->round > 0) placed.push_back(game);
  }
  return placed;
}

// The games without a round go into the first that both players have free.
void place_the_rest(const Games& games) {
  std::map<std::string, Schedule> busy;
  int last = 0;
  for (const EventGame* game : games) {
    for (const go::Color color : go::kPlayers) busy[game->players[color]].book(game->round);
    last = std::max(last, game->round);
  }
  for (EventGame* game : games) {
    if (game->round > 0) continue;
    Schedule& black = busy[game->players.black];
    Schedule& white = busy[game->players.white];
    game->round = first_free_for_both(black, white, 1);
    black.book(game->round);
    white.book(game->round);
    if (game->round > last || first_free_for_both(black, white, game->round) <= last)
      game->reviews.push_back({Review::Kind::NoRound});
  }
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
    game->round = first_free_for_both(
        black, white, std::max(first, static_cast<int>(std::min(black.size(), white.size())) - kMostRounds));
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

int Schedule::first_free(int round) {
  int free = round;
  for (auto taken = next_.find(free); taken != next_.end(); taken = next_.find(free)) free = taken->second;
  while (round != free) round = std::exchange(next_[round], free);
  return free;
}

int first_free_for_both(Schedule& one, Schedule& other, int round) {
  for (int tried = 0; tried != round;) round = other.first_free(one.first_free(tried = round));
  return round;
}

int named_round(std::string_view text) {
  const std::string plain = plain_words(text);
  const std::string_view words = plain;
  constexpr std::string_view kDigits = "0123456789";
  for (std::size_t at = words.find_first_of(kDigits); at != text::kNowhere;) {
    const std::size_t end = text::skip(words, at, text::is_digit);
    const int number = text::to_number(words.substr(at, end - at)).value_or(0);
    if (number <= kMostRounds && calls_it_round(words.substr(0, at), words.substr(end))) return number;
    at = words.find_first_of(kDigits, end);
  }
  return 0;
}

int round_number(std::string_view text) {
  if (const int named = named_round(text); named > 0) return named;
  const std::string words = plain_words(text);
  const std::size_t first = std::min(words.find_first_of("0123456789"), words.size());
  const int number =
      text::to_number(words.substr(first, text::skip(words, first, text::is_digit) - first)).value_or(0);
  return number <= kMostRounds ? number : 0;
}

int stated_total(std::string_view text) {
  const std::string words = plain_words(text);
  const std::size_t of = words.find(" of ");
  return of == text::kNowhere || words.substr(0, of).ends_with("round") ? 0 : round_number(words.substr(of));
}

int stated_round(const EventGame& game) {
  const int round = round_of_record(game);
  return round > 0 ? round : round_of_folder(folder_of(&game));
}

RoundSource assign_rounds(std::vector<EventGame>& all, std::optional<RoundSource> source) {
  Games games;
  for (EventGame& game : all) {
    if (game.counts()) games.push_back(&game);
  }
  const Games stated = by_property(games);
  const bool are_all_stated = stated.size() == games.size();
  if (source == RoundSource::Property && !are_all_stated)
    throw TournamentError(TournamentError::Kind::MissingRoundNumbers);
  const bool are_credible = !source && 2 * stated.size() >= games.size() && is_plausible(stated);
  if (source == RoundSource::Property || (are_credible && are_all_stated)) return RoundSource::Property;
  if (source != RoundSource::Dates && ((by_folders(games) && is_plausible(games)) || source))
    return RoundSource::Folders;
  if (are_credible) {
    by_property(games);
    place_the_rest(games);
    return RoundSource::Property;
  }
  by_dates(games);
  return RoundSource::Dates;
}

}  // namespace sgfkit::sgf
