// Pairgoth's JSON. Where a member is missing, the default is that program's.

#include <fmt/core.h>
#include <cmath>
#include <nlohmann/json.hpp>

#include "sgf/text/strings.h"
#include "sgf/tournament/files/pairing_draft.h"

namespace sgfkit::sgf {
namespace {

constexpr std::string_view kPairgothResults = "?bw=#0X";  // BoardResult

std::string spell_for_pairgoth(const Pairing& board, go::Color /*side*/, std::string_view /*old*/) {
  return {kPairgothResults[static_cast<std::size_t>(result_of(board))]};
}

// The JSON library keeps no places, so this finds each game's "r" in text that it has accepted. A game is an
// object without others in it.
std::map<int, ResultField> find_result_fields(std::string_view json) {
  std::map<int, ResultField> fields;
  std::optional<int> id;
  std::optional<ResultField> field;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (json[at] == '}' && id && field) fields.emplace(*id, *field);
    if (json[at] == '{' || json[at] == '}') std::tie(id, field) = std::pair(std::nullopt, std::nullopt);
    if (json[at] != '"') continue;
    const std::size_t begin = ++at;
    while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2U : 1U;
    const std::size_t colon = text::skip(json, at + 1, text::is_space);
    if (text::peek(json, colon) != ':') continue;
    const std::size_t value = text::skip(json, colon + 1, text::is_space);
    const std::string_view key = json.substr(begin, at - begin);
    if (key == "id")
      id = text::to_number(json.substr(value, text::skip(json, value, text::is_digit) - value));
    if (key == "r" && text::peek(json, value + 2) == '"') field = {value + 1, 1};
  }
  return fields;
}

class PairgothReader {
 public:
  using Object = nlohmann::json;

  explicit PairgothReader(PairingDraft& draft) : draft_(draft) {}

  void read() {
    try {
      const Object root = Object::parse(draft_.text, nullptr, true, true);
      if (!root.contains("pairing") || !root.contains("rounds"))
        reject("this JSON is not Pairgoth's: it lacks \"pairing\" or \"rounds\"");
      draft_.spell = spell_for_pairgoth;
      fields_ = find_result_fields(draft_.text);
      read_facts(root);
      draft_.pairings.planned_rounds = std::min(number(root, "rounds", 0), kMostPairedRounds);
      read_players(root);
      read_rounds(root);
      read_arithmetic(root.at("pairing"));
    } catch (const Object::parse_error& error) {
      draft_.reject(error.byte, "broken or cut-off JSON");
    } catch (const Object::exception& error) {
      const std::string_view what = error.what();
      reject(std::string(what.substr(what.find("] ") + 2)));
    }
  }

 private:
  struct Team {
    std::string name;
    std::vector<int> members;
  };

  [[noreturn]] void reject(const std::string& cause) const {
    throw InputError(fmt::format("{}: {}{}", draft_.name, part_.empty() ? "" : part_ + ": ", cause));
  }

  static const Object& member(const Object& object, const char* name) {
    static const Object kNothing = Object::object();
    return object.contains(name) && !object.at(name).is_null() ? object.at(name) : kNothing;
  }

  static std::string words(const Object& object, const char* name) {
    const Object& value = member(object, name);
    return value.is_number() ? value.dump()
           : value.empty()   ? ""
                             : std::string(text::trim(value.get<std::string>()));
  }

  double amount(const Object& object, const char* name, std::optional<double> otherwise) const {
    constexpr double kLargest = 2e9;
    if (otherwise && member(object, name).empty()) return *otherwise;
    if (!member(object, name).is_number()) reject(fmt::format("\"{}\" is missing, or not a number", name));
    const double value = object.at(name).get<double>();
    if (std::abs(value) > kLargest) reject(fmt::format("\"{}\" is too large", name));
    return value;
  }

  int number(const Object& object, const char* name, std::optional<double> otherwise = {}) const {
    return static_cast<int>(amount(object, name, otherwise));
  }
  go::Amount points(const Object& object, const char* name, double otherwise) const {
    return go::Amount::from_hundredths(std::llround(100 * amount(object, name, otherwise)));
  }

  void read_facts(const Object& root) const {
    const Object& time = member(root, "timeSystem");
    const std::string system = words(time, "type");
    Overtime overtime;
    if (system == "FISCHER") overtime = {Overtime::Kind::Fischer, number(time, "increment", 0)};
    if (system == "JAPANESE" || system == "STANDARD")
      overtime = {Overtime::Kind::ByoYomi, number(time, "periods", 1) > 0 ? number(time, "byoyomi", 0) : 0};
    if (system == "CANADIAN" && number(time, "stones", 0) > 0)
      overtime = {Overtime::Kind::Canadian, number(time, "byoyomi", 0), number(time, "stones")};
    const int side = number(root, "gobanSize", 19);
    draft_.pairings.facts = {.name = words(root, "name"),
                             .city = words(root, "location"),
                             .country = words(root, "country"),
                             .first_day = Date::parse(words(root, "startDate")),
                             .last_day = Date::parse(words(root, "endDate")),
                             .komi = points(root, "komi", 7.5),
                             .size = go::Size{side, side},
                             .clock = time.empty() ? Clock() : Clock{number(time, "mainTime"), overtime},
                             .is_online = root.value("online", false),
                             .rules = words(root, "rules")};
  }

  // Pairgoth pairs by the rank that the rating gives.
  Player read_player(const Object& entry) const {
    constexpr double kRatingOfOneDan = 2050;
    const int rating = number(entry, "rating");
    const int pro = std::clamp(number(entry, "pro", 0), 0, 9);
    return {
        .rank = pro > 0 ? Rank{Rank::Kind::Pro, pro} : rank_at(number(entry, "rank") + 1),
        .club = words(entry, "club"),
        .country = words(entry, "country"),
        .id = words(entry, "egf"),
        .rating = rating,
        .surname = words(entry, "name"),
        .given_name = words(entry, "firstname"),
        .aga_id = words(entry, "aga"),
        .paired_level = rank_at(static_cast<int>(std::floor((rating - kRatingOfOneDan) / 100)) + 1).level(),
        .start_correction = std::clamp(number(entry, "mmsCorrection", 0), -100, 100)};
  }

  void read_players(const Object& root) {
    const std::string type = root.value("type", "INDIVIDUAL");
    if (!text::is_one_of(type.substr(0, type.find_first_of("2345")),
                         {"INDIVIDUAL", "PAIRGO", "RENGO", "TEAM"}))
      reject("\"" + type + "\" is no type of tournament");
    has_teams_ = type.starts_with("TEAM");
    for (std::size_t count = 0; const Object& entry : member(root, "players")) {
      part_ = fmt::format("player {}", ++count);
      if (!players_.emplace(number(entry, "id"), read_player(entry)).second) reject("the id is taken");
    }
    const bool has_pairs = type == "PAIRGO" || type.starts_with("RENGO");
    for (const Object& entry : member(root, "players")) {
      if (!has_pairs && entry.value("final", true)) name_of(number(entry, "id"));
    }
    std::map<int, Player> pairs;
    for (std::size_t count = 0; const Object& entry : member(root, "teams")) {
      part_ = fmt::format("team {}", ++count);
      const Team& team =
          teams_[number(entry, "id")] = {words(entry, "name"), entry.at("players").get<std::vector<int>>()};
      if (has_teams_) draft_.pairings.teams.names.push_back(team.name);
      for (const int id : team.members) team_of_[id] = team.name;
      if (has_pairs) pairs[number(entry, "id")] = as_one_player(team);
    }
    if (!has_pairs) return;
    players_ = std::move(pairs);
    for (const auto& [id, pair] : players_) name_of(id);
  }

  // In pair Go and rengo, the partners play as one, of their mean strength.
  Player as_one_player(const Team& team) const {
    std::int64_t sum = 0;
    for (const int id : team.members) sum += find_player(id).rating.value_or(0);
    const auto rating = static_cast<int>(sum / std::max<std::int64_t>(std::ssize(team.members), 1));
    return {.rank = rank_at((rating + 950) / 100 - 29), .rating = rating, .surname = team.name};
  }

  const Player& find_player(int id) const {
    if (!players_.contains(id)) reject(fmt::format("no player has the id {}", id));
    return players_.at(id);
  }

  // One who is not finally registered enters the roster only with a game.
  const std::string& name_of(int id) {
    const auto [entry, is_new] = names_.try_emplace(id);
    if (is_new) entry->second = draft_.add_player(find_player(id));
    return entry->second;
  }

  void read_game(const Object& game, int round, int team_board) {
    go::PerColor<int> ids{number(game, "b"), number(game, "w")};
    const std::string symbol = game.value("r", "?");
    if (symbol.size() != 1 || !text::contains(kPairgothResults, symbol))
      reject('"' + symbol + "\" is no result");
    Pairing board{.round = round,
                  .table = number(game, "t", 0),
                  .handicap = number(game, "h", 0),
                  .team_board = team_board};
    if (ids.black == 0 || ids.white == 0) {  // the bye
      board.players.black = name_of(ids.black == 0 ? ids.white : ids.black);
      set_result(BoardResult::BlackWins, board);
    } else {
      board.players = {name_of(ids.black), name_of(ids.white)};
      if (has_teams_) board.teams = {team_of_[ids.black], team_of_[ids.white]};
      set_result(static_cast<BoardResult>(kPairgothResults.find(symbol)), board);
    }
    std::vector<ResultField> fields;
    if (const auto field = fields_.extract(number(game, "id")); !field.empty())
      fields.push_back(field.mapped());
    if (const std::string fault = draft_.add_board(std::move(board), std::move(fields)); !fault.empty())
      reject(fault);
  }

  void read_match(const Object& match, const Object& boards, int round) {
    const auto [low, high] = std::minmax({number(match, "b"), number(match, "w")});
    if (low == 0 && teams_.contains(high)) draft_.pairings.teams.byes.emplace_back(teams_[high].name, round);
    for (int board = 0; const Object& game : member(boards, std::to_string(number(match, "id")).c_str()))
      read_game(game, round, ++board);
  }

  void read_rounds(const Object& root) {
    for (int round = 0; const Object& games : member(root, "games")) {
      ++round;
      for (std::size_t count = 0; const Object& game : games) {
        part_ = fmt::format("round {}, game {}", round, ++count);
        has_teams_ ? read_match(game, member(root, "individualGames"), round) : read_game(game, round, 0);
        rounds_ = round;
      }
    }
  }

  void read_arithmetic(const Object& pairing) {
    part_ = "\"pairing\"";
    const bool is_mcmahon = words(pairing, "type") == "MAC_MAHON";
    const Object& main = member(pairing, "main");
    StandingsOptions& options = draft_.pairings.standings;
    options.bar = rank_at(number(pairing, "mmBar", 0) + 1);
    options.floor = rank_at(number(pairing, "mmFloor", -20) + 1);
    options.points.missed = points(main, "mmsValueAbsent", 0.5);
    options.points.absent_opponent =
        go::Amount(main.value("sosValueAbsentUseBase", true) ? 0 : (rounds_ + 1) / 2);
    options.wins.counts_handicap = true;
    options.points.has_byes_in_sosos = false;
    options.rounds_down = main.value("roundDownScore", true);

    // Whatever letter they end in, its tie-breaks are made of the event's own score.
    std::vector<std::string> names =
        pairing.value("placement", std::vector<std::string>{is_mcmahon ? "MMS" : "NBW", "SOS", "SOSOS"});
    for (std::string& name : names) {
      for (const std::string_view sum : {"SOSOS", "SODOS", "CUSS", "SOS"}) {
        if (name.starts_with(sum) && text::is_one_of(name.substr(sum.size(), 1), {"W", "M"}))
          name[sum.size()] = is_mcmahon ? 'M' : 'W';
      }
    }
    if (!has_teams_) return draft_.set_criteria(names);
    std::vector<TeamCriterion>& order = draft_.pairings.teams.order = {{TeamCriterion::Kind::Matches}};
    for (const std::string& name : names) {
      if (name == "SOSW" || name == "SOSM" || name == "SOS") order.push_back({TeamCriterion::Kind::Sos});
      if (name == "RATING") order.push_back({TeamCriterion::Kind::Rating});
    }
  }

  PairingDraft& draft_;
  std::string part_;  // of the file, for messages
  std::map<int, ResultField> fields_;
  std::map<int, Player> players_;
  std::map<int, std::string> names_;
  std::map<int, Team> teams_;
  std::map<int, std::string> team_of_;
  bool has_teams_ = false;
  int rounds_ = 0;
};

}  // namespace

void read_pairgoth(PairingDraft& draft) { PairgothReader(draft).read(); }

}  // namespace sgfkit::sgf
