// OpenGotha's XML. Where an attribute is missing, the default is that program's.

#include <fmt/core.h>
#include <algorithm>
#include <pugixml.hpp>
#include <unordered_map>
#include <utility>

#include "sgf/record/phrases/phrases.h"
#include "sgf/render/names.h"
#include "sgf/text/display.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/files/pairing_draft.h"

namespace sgfkit::sgf {
namespace {

// BoardResult
constexpr auto kGothaResults =
    std::to_array<std::string_view>({"RESULT_UNKNOWN", "RESULT_BLACKWINS", "RESULT_WHITEWINS", "RESULT_EQUAL",
                                     "RESULT_BOTHWIN", "RESULT_BOTHLOSE"});
constexpr std::string_view kByDefault = "_BYDEF";

std::string spell_for_gotha(const Pairing& board, go::Color /*side*/, std::string_view /*old*/) {
  const bool is_void = result_of(board) == BoardResult::Void;
  return std::string(name_in(kGothaResults, is_void ? BoardResult::BothLose : result_of(board)))
      .append(board.by_default || is_void ? kByDefault : "");
}

// Games name a player by surname and given name, run together in capitals. Old files keep only A to Z.
std::string gotha_key(std::string_view name, bool is_old) {
  std::string key = text::fold(is_old ? text::without_accents(name) : name);
  std::erase_if(key, [&](char c) { return is_old ? !text::is_letter(c) : c == ' '; });
  return key;
}

class GothaReader {
 public:
  explicit GothaReader(PairingDraft& draft) : draft_(draft), buffer_(draft.text) {}

  void read() {
    // pugixml knows only the five entities of XML itself, and opens no other file.
    const pugi::xml_parse_result parsed = document_.load_buffer_inplace(
        buffer_.data(), buffer_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
      draft_.reject(static_cast<std::size_t>(parsed.offset),
                    "broken or cut-off XML: " + text::lower(parsed.description()));
    const pugi::xml_node root = document_.document_element();
    const pugi::xml_node settings = root.child("TournamentParameterSet");
    const pugi::xml_node general = settings.child("GeneralParameterSet");
    if (std::string_view(root.name()) != "Tournament" || general.empty())
      reject(root,
             fmt::format("this XML is not OpenGotha's: <{}> has no <TournamentParameterSet>", root.name()));
    if (text::contains(draft_.text, "<!ENTITY"))
      draft_.remarks.push_back(draft_.name + ": its entities are not expanded");

    draft_.spell = spell_for_gotha;
    read_facts(general);
    read_arithmetic(general);
    draft_.set_criteria(criteria_in(settings.child("PlacementParameterSet")));
    for (const pugi::xml_node player : root.child("Players").children("Player"))
      read_player(player, level(general, "genMMZero", "30K"));
    read_teams(root);
    for (const pugi::xml_node game : root.child("Games").children("Game")) read_game(game);
    for (const pugi::xml_node bye : root.child("ByePlayers").children("ByePlayer")) read_bye(bye);
    if (words(settings.child("DPParameterSet"), "displayNPPlayers") != "true") leave_out_idle_players();
  }

 private:
  [[noreturn]] void reject(pugi::xml_node node, const std::string& cause) const {
    draft_.reject(static_cast<std::size_t>(node.offset_debug()), cause);
  }

  static std::string words(pugi::xml_node node, const char* name, const char* otherwise = "") {
    return std::string(text::trim(node.attribute(name).as_string(otherwise)));
  }

  int number(pugi::xml_node node, const char* name, int otherwise) const {
    constexpr int kLargest = 1'000'000;
    const std::string value = words(node, name);
    const std::optional<int> parsed = value.empty() ? otherwise : text::to_number(value);
    if (!parsed || *parsed < -kLargest || *parsed > kLargest)
      reject(node, fmt::format("{}=\"{}\" is not a whole number of up to six digits", name, value));
    return *parsed;
  }

  // From 30k to 9d. Professionals are paired as 7d to 9d.
  int level(pugi::xml_node node, const char* name, const char* otherwise) const {
    const std::string text = words(node, name, otherwise);
    if (read_rank_phrase(text).value.value_or(RankPhrase()).is_impossible)
      return rank_at(text::lower(text).ends_with('k') ? -99 : 99).level();
    const std::optional<Rank> rank = read_rank(text);
    if (!rank) reject(node, fmt::format("{}=\"{}\" is not a rank", name, words(node, name)));
    return rank_at(rank->kind == Rank::Kind::Pro ? 7 + (rank->number - 1) / 3 : rank->level()).level();
  }

  std::vector<std::string> criteria_in(pugi::xml_node set) const {
    std::map<int, std::string> by_number;
    for (const pugi::xml_node each : set.child("PlacementCriteria").children("PlacementCriterion"))
      by_number[number(each, "number", 1)] = words(each, "name", "NULL");
    std::vector<std::string> names;
    names.reserve(by_number.size());
    for (const auto& [place, name] : by_number) names.push_back(name);
    return names;
  }

  void read_facts(pugi::xml_node general) {
    const std::string system = words(general, "complementaryTimeSystem", "CANBYOYOMI");
    Overtime overtime;
    if (system == "STDBYOYOMI") overtime = {Overtime::Kind::ByoYomi, number(general, "stdByoYomiTime", 30)};
    if (system == "FISCHER") overtime = {Overtime::Kind::Fischer, number(general, "fischerTime", 10)};
    if (system == "CANBYOYOMI")
      overtime = {Overtime::Kind::Canadian, number(general, "canByoYomiTime", 300),
                  std::max(number(general, "nbMovesCanTime", 15), 1)};
    const int side = number(general, "size", 19);
    draft_.pairings.facts = {
        .name = words(general, "name"),
        .city = words(general, "location"),
        .first_day = Date::parse(words(general, "beginDate")),
        .last_day = Date::parse(words(general, "endDate")),
        .komi = go::Amount::parse(plain_words(words(general, "komi"))),
        .size = go::Size{side, side},
        .clock = {std::int64_t{60} * number(general, "basicTime", number(general, "time", 60)), overtime},
        .is_online = words(general, "bInternet") == "true"};
    rounds_ = draft_.pairings.planned_rounds = number(general, "numberOfRounds", 5);
  }

  void read_arithmetic(pugi::xml_node general) const {
    StandingsOptions& options = draft_.pairings.standings;
    const auto halves = [&](const char* name) { return halves_of(go::Amount(1), number(general, name, 0)); };
    options.bar = rank_at(level(general, "genMMBar", "4D"));
    options.floor = rank_at(level(general, "genMMFloor", "20K"));
    options.wins.bye = halves("genNBW2ValueBye");
    options.wins.missed = halves("genNBW2ValueAbsent");
    options.points.bye = halves("genMMS2ValueBye");
    options.points.missed = halves("genMMS2ValueAbsent");
    options.rounds_down = words(general, "genRoundDownNBWMMS", "true") == "true";
    options.halves_unplayed = words(general, "genCountNotPlayedGamesAsHalfPoint") == "true";
    for (const pugi::xml_node category : general.child("Categories").children("Category"))
      options.categories.push_back(rank_at(level(category, "lowerLimit", "30K")));
  }

  void read_player(pugi::xml_node node, int zero) {
    constexpr int kOldRatingOffset = 2050;
    const int paired = level(node, "rank", "30K");
    const bool is_old = number(document_.document_element(), "dataVersion", 200) <= 200;
    Player player{.rank = read_rank(words(node, "grade")).value_or(rank_at(paired)),
                  .club = words(node, "club"),
                  .country = words(node, "country"),
                  .id = words(node, "egfPin"),
                  .rating = number(node, "rating", -900) + (is_old ? kOldRatingOffset : 0),
                  .surname = words(node, "name"),
                  .given_name = words(node, "firstName"),
                  .aga_id = words(node, "agaId"),
                  .paired_level = paired,
                  .start_correction = number(node, "smmsCorrection", 0) + Rank().level() - zero,
                  .absences = std::set<int>()};
    for (int round = 0; const char takes_part : words(node, "participating").substr(0, kMostPairedRounds)) {
      ++round;
      if (takes_part == '0') player.absences->insert(round);
    }
    const std::string key = player.surname + player.given_name;
    const std::string name = draft_.add_player(std::move(player));
    if (!names_.emplace(gotha_key(key, false), name).second)
      reject(node, names_[gotha_key(key, false)] + " is listed twice");
    old_names_.emplace(gotha_key(key, true), name);
  }

  // Empty for nobody.
  std::string player(pugi::xml_node node, const char* attribute) const {
    const std::string key = words(node, attribute);
    if (const auto found = names_.find(gotha_key(key, false)); found != names_.end()) return found->second;
    const auto found =
        std::ranges::any_of(key, text::is_digit) ? old_names_.end() : old_names_.find(gotha_key(key, true));
    return found != old_names_.end() && !found->first.empty() ? found->second : "";
  }

  void read_teams(pugi::xml_node root) {
    TeamOptions& options = draft_.pairings.teams;
    for (const pugi::xml_node team : root.child("Teams").children("Team")) {
      options.names.push_back(words(team, "teamName", "Unnamed team"));
      for (const pugi::xml_node board : team.children("Board"))
        seats_[{player(board, "player"), number(board, "roundNumber", 0)}] = {
            options.names.back(), number(board, "boardNumber", 1)};
    }
    if (options.names.empty()) return;
    const pugi::xml_node settings = root.child("TeamTournamentParameterSet");
    options.size = number(settings.child("TeamGeneralParameterSet"), "teamSize", 4);
    std::vector<TeamCriterion> order;
    for (const std::string& name : criteria_in(settings.child("TeamPlacementParameterSet"))) {
      using enum TeamCriterion::Kind;
      if (name == "TEAMP") order.push_back({Matches});
      if (name == "SOST") order.push_back({Sos});
      if (name == "MNR") order.push_back({Rating});
      if (name.starts_with("BDW")) order.push_back({Boards, text::to_number(name.substr(3, 1)).value_or(0)});
    }
    if (!order.empty()) options.order = order;
  }

  // OpenGotha passes over such a game too.
  void add(pugi::xml_node node, Pairing board, bool are_known, std::vector<ResultField> fields) {
    if (!are_known || (board.round > rounds_ && board.round <= kMostPairedRounds)) {
      if (std::exchange(has_left_out_, true)) return;
      draft_.remarks.push_back(
          fmt::format("{}: a game of round {} is left out, as is any other whose player is not listed or "
                      "whose round is past the last",
                      draft_.place(static_cast<std::size_t>(node.offset_debug())), board.round));
    } else if (const std::string fault = draft_.add_board(std::move(board), std::move(fields));
               !fault.empty()) {
      reject(node, fault);
    }
  }

  void read_game(pugi::xml_node node) {
    std::string result = words(node, "result", "RESULT_UNKNOWN");
    Pairing board{.round = number(node, "roundNumber", 1),
                  .table = number(node, "tableNumber", 0),
                  .players = {player(node, "blackPlayer"), player(node, "whitePlayer")},
                  .has_colors = words(node, "knownColor") != "false",
                  .handicap = number(node, "handicap", 0),
                  .by_default = result.ends_with(kByDefault)};
    if (board.by_default) result.resize(result.size() - kByDefault.size());
    const std::optional<BoardResult> known = find_named<BoardResult>(kGothaResults, result);
    if (!known) reject(node, fmt::format("\"{}\" is no result", words(node, "result")));
    set_result(*known, board);
    for (const go::Color color : go::kPlayers) {
      auto seat = seats_.find({board.players[color], board.round});
      if (seat == seats_.end()) seat = seats_.find({board.players[color], 0});
      if (seat != seats_.end()) std::tie(board.teams[color], board.team_board) = seat->second;
    }
    std::vector<ResultField> fields;
    if (!words(node, "result").empty()) {
      const auto begin = static_cast<std::size_t>(node.attribute("result").value() - buffer_.data());
      fields.push_back({begin, draft_.text.find(draft_.text[begin - 1], begin) - begin});
    }
    const bool are_known = !board.players.black.empty() && !board.players.white.empty();
    add(node, std::move(board), are_known, std::move(fields));
  }

  void read_bye(pugi::xml_node node) {
    Pairing board{.round = number(node, "roundNumber", 1), .players = {player(node, "player"), ""}};
    set_result(BoardResult::BlackWins, board);
    const bool is_known = !board.players.black.empty();
    add(node, std::move(board), is_known, {});
  }

  void leave_out_idle_players() const {
    Pairings& pairings = draft_.pairings;
    std::set<std::string_view> paired;
    for (const Pairing& board : pairings.boards) paired.insert({board.players.black, board.players.white});
    const std::size_t idle = std::erase_if(
        pairings.roster, [&](const auto& entry) { return !paired.empty() && !paired.contains(entry.first); });
    if (idle > 0)
      draft_.remarks.push_back(
          fmt::format("{}: {} never paired, and not in the table", draft_.name, counted(idle, "player")));
  }

  PairingDraft& draft_;
  std::string buffer_;
  pugi::xml_document document_;
  int rounds_ = 0;
  bool has_left_out_ = false;
  std::unordered_map<std::string, std::string> names_;
  std::unordered_map<std::string, std::string> old_names_;
  std::map<std::pair<std::string, int>, std::pair<std::string, int>>
      seats_;  // from player and round to team and board
};

}  // namespace

void read_opengotha(PairingDraft& draft) { GothaReader(draft).read(); }

}  // namespace sgfkit::sgf
