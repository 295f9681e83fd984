#include "tools/tournament/decisions.h"

#include <fmt/core.h>

#include "sgf/record/phrases.h"
#include "sgf/text/strings.h"
#include "tools/files/csv.h"
#include "tools/tournament/roster.h"
#include "tools/tournament/rounds.h"

namespace sgfkit::tools {
namespace {

using go::Color;
using sgf::Result;

class Decision {
 public:
  Decision(const CsvRecord& row, const Aliases& aliases, Event& event)
      : row_(row), event_(event), round_(round_number(row["round"])), word_(text::lower(row["result"])) {
    if (round_ == 0 && !row["round"].empty()) row.reject("\"" + row["round"] + "\" is not a round");
    players_ = {find_player(aliases.resolve(row["black"])), find_player(aliases.resolve(row["white"]))};
    if (players_.black.empty()) std::swap(players_.black, players_.white);
  }

  void apply() {
    if (text::is_one_of(word_, {"bye", "half", "absent"})) return add_bye();
    const std::vector<Bout*> games = find_games();
    if (games.empty()) return add_unplayed();
    settle(*games.front());
    for (Bout* other : std::span(games).subspan(1)) drop(*other);
  }

 private:
  std::string find_player(std::string_view spelling) const {
    if (spelling.empty() || event_.roster.contains(std::string(spelling))) return std::string(spelling);
    std::string hint = "list a player without games in --players";
    for (const auto& [name, player] : event_.roster) {
      if (fold(name) == fold(spelling)) return name;
      if (nearly_match(name, spelling)) hint = "is it " + name + '?';
    }
    row_.reject(fmt::format("nobody is called \"{}\"; {}", spelling, hint));
  }

  bool is_meant(const Bout& bout) const {
    std::string file = row_["file"];
    std::ranges::replace(file, '\\', '/');
    if (!file.empty()) return ('/' + bout.record.to_string()).ends_with('/' + file);
    const bool same_pair =
        bout.players == players_ || bout.players == go::PerColor<std::string>{players_.white, players_.black};
    return same_pair && (round_ == 0 || bout.round == round_);
  }

  std::vector<Bout*> find_games() const {
    std::vector<Bout*> games;
    for (Bout& bout : event_.bouts) {
      if (is_meant(bout)) games.push_back(&bout);
    }
    if (row_["file"].empty() && (players_.white.empty() || players_.black == players_.white))
      row_.reject("name a file, or two players");
    if (!row_["file"].empty() && games.size() != 1)
      row_.reject(fmt::format("{} records are called {}", games.size(), row_["file"]));
    if (row_["file"].empty())
      std::erase_if(games, [](const Bout* game) { return game->is_settled && game->is_dropped; });
    if (std::ranges::any_of(games, &Bout::is_settled)) row_.reject("an earlier row has settled this game");
    if (std::ranges::any_of(games, [&](const Bout* game) { return game->round != games.front()->round; }))
      row_.reject("they met more than once; give the round");
    return games;
  }

  Result result() const {
    if (const std::optional<Result> standard = Result::parse(row_["result"])) return *standard;
    const std::optional<sgf::ResultPhrase> phrase = sgf::read_result_phrase(word_);
    if (!phrase || !phrase->result) {
      row_.reject("\"" + row_["result"] +
                  "\" is not a result such as B+R, white or draw, nor void, ok, drop, bye, half or absent");
    }
    return *phrase->result;
  }

  void drop(Bout& game) const {
    game.is_dropped = game.is_settled = true;
    game.reviews.clear();
    game.ruling = "left out by " + row_.place();
  }

  void settle(Bout& game) const {
    if (word_ == "drop") return drop(game);
    const bool reversed = !players_.white.empty() && game.players.black == players_.white;
    if (!players_.white.empty() && !reversed) game.players = players_;
    if (round_ > 0) game.round = round_;
    if (!game.has_both_players() || game.round == 0)
      row_.reject("the record lacks its players or round; give them here, or drop it");
    if (word_ != "ok") {
      game.result = result();
      if (reversed && game.result->winner != Color::None) game.result->winner = opponent(game.result->winner);
    }
    if (!game.result) row_.reject("the game has no result to accept; give one");
    game.ruling = fmt::format("{} by {}", game.result->to_string(), row_.place());
    if (game.info.result && game.info.result != game.result)
      game.ruling += "; recorded " + game.info.result->to_string();
    game.reviews.clear();
    game.is_dropped = false;
    game.is_settled = true;
  }

  void add(Result outcome, std::string_view kind) const {
    if (round_ == 0) row_.reject("without a record, the row needs a round");
    Bout& bout = event_.bouts.emplace_back();
    bout.players = players_;
    bout.round = round_;
    bout.result = outcome;
    bout.is_settled = true;
    bout.ruling = fmt::format("{} by {}", kind, row_.place());
  }

  void add_unplayed() const { add(result(), "unplayed, " + result().to_string()); }

  void add_bye() const {
    if (players_.black.empty() || !players_.white.empty()) row_.reject("a bye is for one player");
    add(word_ == "bye" ? Result{Result::Kind::Unstated, Color::Black}
                       : Result{word_ == "half" ? Result::Kind::Draw : Result::Kind::Void},
        word_);
  }

  const CsvRecord& row_;
  Event& event_;
  int round_;
  std::string word_;
  go::PerColor<std::string> players_;
};

}  // namespace

void apply_decisions(const std::string& path, const Aliases& aliases, Event& event) {
  const std::vector<CsvColumn> columns{{"result", {}, true},  {"round"},
                                       {"black", {"player"}}, {"white", {"opponent"}},
                                       {"file", {"record"}},  {"note", {"comment", "reason"}}};
  for (const CsvRecord& row : read_csv_table(path, columns)) Decision(row, aliases, event).apply();
}

}  // namespace sgfkit::tools
