#include "sgf/tournament/files/pairing_draft.h"

#include <fmt/core.h>
#include <algorithm>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr int kMostPairedStones = 99;

struct CriterionName {
  enum class Score : std::uint8_t { Either, Wins, McMahon };

  std::string_view name;
  Criterion::Kind kind;
  Score score = Score::Either;
};

// "SOSW-1" and "SOSWM1" are both SOS-1 of wins.
std::optional<CriterionName> find_criterion(std::string word) {
  using enum Criterion::Kind;
  using Of = CriterionName::Score;
  constexpr auto kNames = std::to_array<CriterionName>({{"nbw", Score, Of::Wins},

                                                        {"mms", Score, Of::McMahon},

                                                        {"cps", Cup, Of::Wins},
                                                        {"sts", Strasbourg, Of::McMahon},
                                                        {"sosts", StrasbourgSos, Of::McMahon},
                                                        {"scorex", PlayedScore},
                                                        {"cat", Category},
                                                        {"category", Category},
                                                        {"rank", Rank},
                                                        {"rating", Rating},
                                                        {"ext", ExploitsTried},
                                                        {"exr", ExploitsWon},
                                                        {"dc", Confrontation},
                                                        {"sdc", SimpleConfrontation},

                                                        {"sos", Sos},
                                                        {"sos-1", SosLess1},
                                                        {"sos-2", SosLess2},
                                                        {"sodos", Sodos},
                                                        {"sosos", Sosos},
                                                        {"cuss", Cuss}});
  word = text::lower(word);
  if (word.ends_with("m1") || word.ends_with("m2")) word[word.size() - 2] = '-';
  if (const auto found = std::ranges::find(kNames, word, &CriterionName::name); found != kNames.end())
    return *found;
  const std::size_t letter = std::min(word.find('-'), word.size()) - 1;
  const char score = text::peek(word, letter);
  if (score != 'w' && score != 'm') return std::nullopt;
  const auto found = std::ranges::find(kNames, word.erase(letter, 1), &CriterionName::name);
  if (found == kNames.end()) return std::nullopt;
  return CriterionName{found->name, found->kind, score == 'w' ? Of::Wins : Of::McMahon};
}

}  // namespace

BoardResult result_of(const Pairing& board) {
  if (!board.result) return BoardResult::Unknown;
  if (board.both != SharedResult::No)
    return board.both == SharedResult::Win ? BoardResult::BothWin : BoardResult::BothLose;
  if (board.result->winner != go::Color::None)
    return board.result->winner == go::Color::Black ? BoardResult::BlackWins : BoardResult::WhiteWins;
  return board.result->kind == Result::Kind::Void ? BoardResult::Void : BoardResult::Draw;
}

void set_result(BoardResult result, Pairing& board) {
  using enum BoardResult;
  if (result == BlackWins || result == WhiteWins) {
    board.result = {Result::Kind::Unstated, result == BlackWins ? go::Color::Black : go::Color::White};
  } else if (result != Unknown) {
    board.result = {result == Void ? Result::Kind::Void : Result::Kind::Draw};
  }
  board.both = result == BothWin    ? SharedResult::Win
               : result == BothLose ? SharedResult::Lose
                                    : SharedResult::No;
}

Rank rank_at(int level) {
  return level > 0 ? Rank{Rank::Kind::Dan, std::min(level, 9)}
                   : Rank{Rank::Kind::Kyu, 1 - std::max(level, -29)};
}

std::string PairingDraft::place(std::size_t offset) const {
  return fmt::format("{}:{}", name, 1 + std::ranges::count(std::string_view(text).substr(0, offset), '\n'));
}

void PairingDraft::reject(std::size_t offset, const std::string& cause) const {
  throw InputError(place(offset) + ": " + cause);
}

std::string PairingDraft::add_player(Player player) {
  const std::string full(text::trim(player.given_name + ' ' + player.surname));
  std::string unique = full;
  while (unique.empty() || pairings.roster.contains(unique))
    unique = fmt::format("{} ({})", full, 1 + ++namesakes_[full]);
  pairings.roster.emplace(unique, std::move(player));
  return unique;
}

std::string PairingDraft::add_board(Pairing board, std::vector<ResultField> places) {
  if (board.round < 1 || board.round > kMostPairedRounds)
    return fmt::format("round {} is not from 1 to {}", board.round, kMostPairedRounds);
  if (board.handicap < 0 || board.handicap > kMostPairedStones)
    return fmt::format("{} is no handicap", board.handicap);
  if (board.players.black == board.players.white) return board.players.black + " has both colours";
  board.index = pairings.boards.size();
  pairings.boards.push_back(std::move(board));
  fields.push_back(std::move(places));
  return "";
}

void PairingDraft::set_criteria(const std::vector<std::string>& names) {
  std::vector<CriterionName> known;
  for (const std::string& word : names) {
    if (const std::optional<CriterionName> criterion = find_criterion(word)) {
      known.push_back(*criterion);
    } else if (!text::is_one_of(word, {"NULL", "NONE"})) {
      remarks.push_back(fmt::format("{}: the tie-break \"{}\" is unknown, and left out", name, word));
    }
  }
  using Of = CriterionName::Score;
  StandingsOptions& options = pairings.standings;
  const auto first = std::ranges::find_if(
      known, [](const CriterionName& each) { return each.kind != Criterion::Kind::Category; });
  if (first != known.end() && first->kind == Criterion::Kind::Score && first->score == Of::McMahon)
    options.system = TournamentSystem::McMahon;
  for (const CriterionName& each : known) {
    const bool is_other = each.score == (options.has_points() ? Of::Wins : Of::McMahon);
    const bool is_wins = is_other && options.has_points() && each.kind == Criterion::Kind::Score;
    options.order.push_back(is_wins ? Criterion{Criterion::Kind::Wins} : Criterion{each.kind, is_other});
  }
}

}  // namespace sgfkit::sgf
