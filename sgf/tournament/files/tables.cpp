#include "sgf/tournament/files/tables.h"

#include <fmt/core.h>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/csv.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/rounds.h"

namespace sgfkit::sgf {
namespace {

// A spreadsheet may have taken it for an amount.
std::optional<int> read_whole_number(const CsvRecord& row, std::string_view column, Remarks& remarks) {
  const std::optional<go::Amount> number = go::Amount::parse(plain_words(row[column]));
  if (!number && !text::is_one_of(row[column], {"", "?", "-"}))
    remarks.push_back(
        fmt::format("{}: the {} \"{}\" is not a number, and is ignored", row.place(), column, row[column]));
  return number ? std::optional(static_cast<int>(number->hundredths() / 100)) : std::nullopt;
}

Player read_player(const CsvRecord& row, Remarks& remarks) {
  Player player{read_rank(row["rank"]),
                go::Amount::parse(plain_words(row["start"])),
                row["club"],
                row["country"],
                row["id"],
                read_whole_number(row, "rating", remarks),
                row["group"],
                row["team"],
                read_whole_number(row, "board", remarks).value_or(0),
                read_whole_number(row, "seed", remarks).value_or(0)};
  if (!player.rank && !text::is_one_of(row["rank"], {"", "?", "-"}))
    row.reject("\"" + row["rank"] + "\" is not a rank such as 5k or 2d");
  if (!player.start && !row["start"].empty()) row.reject("\"" + row["start"] + "\" is not a starting score");
  // A spreadsheet may have taken the id for an amount.
  if (const std::optional<go::Amount> number = go::Amount::parse(player.id);
      number && text::contains(player.id, "."))
    player.id = number->to_string();
  player.aga_id = player.id;
  return player;
}

// "Total", "Total: 24" or "Total players", and without a rank such as 5k.
bool is_sum(const CsvRecord& row) {
  std::string words = text::fold(row["name"]);
  std::erase_if(words, [](char c) { return !text::is_letter(c) && !text::is_high(c); });
  for (const std::string_view filler : {"players", "participants", "entries", "grand", "numberof"})
    text::replace_all(words, filler, "");
  return !Rank::parse(text::lower(row["rank"])) &&
         text::is_one_of(
             words, {"total", "totals", "subtotal", "sum", "summe", "gesamt", "totaal", "totale", "razem",
                     "suma", "итого", "всего", "合计", "合計", "总计", "總計", "합계", "총계"});
}

bool is_yes(const std::string& cell) {
  return text::is_one_of(text::lower(cell), {"yes", "y", "true", "1", "x"});
}

}  // namespace

Roster read_roster(const TextFile& file, Aliases& aliases, Remarks& remarks) {
  Roster roster;
  std::map<std::string, std::string> first_spellings;
  std::vector<std::string> unseeded;
  int last_seed = 0;
  for (const CsvRecord& row : read_csv_table(file,
                                             {{"name", {"player", "playername", "fullname"}, true},
                                              {"rank", {"grade"}},
                                              {"club"},
                                              {"country", {"co"}},
                                              {"id", {"pin", "egfpin", "agaid"}},
                                              {"aliases", {"alias"}},
                                              {"start", {"mms"}},
                                              {"rating", {"gor"}},
                                              {"group", {"division"}},
                                              {"team"},
                                              {"board"},
                                              {"seed", {"startnumber", "startingnumber", "startorder"}}},
                                             remarks)) {
    const std::string name = row["name"];
    if (is_sum(row)) {
      remarks.push_back(
          fmt::format("{}: \"{}\" is taken for a sum, and not for a player", row.place(), name));
      continue;
    }
    if (name.empty()) row.reject("a player without a name");
    Player player = read_player(row, remarks);
    if (player.seed <= 0) unseeded.push_back(name);
    last_seed = std::max(last_seed, player.seed);
    for (std::string* word : {&player.group, &player.team})
      *word = first_spellings.try_emplace(text::fold(*word), *word).first->second;
    if (!roster.emplace(name, std::move(player)).second) row.reject(name + " is listed twice");
    std::string spellings = row["aliases"];
    std::ranges::replace(spellings, ';', '|');
    spellings.append("|").append(name);
    for (const std::string_view spelling : text::split(spellings, '|')) {
      if (text::trim(spelling).empty() || aliases.add(text::trim(spelling), name)) continue;
      row.reject(fmt::format("\"{}\" already stands for {}", text::trim(spelling),
                             aliases.resolve(text::trim(spelling))));
    }
  }
  for (const std::string& name : unseeded) roster[name].seed = ++last_seed;
  return roster;
}

Decision read_decision(const CsvRecord& row, Remarks& remarks) {
  const auto text_of = [&](std::string_view column) { return std::string(unguarded(row[column])); };
  Decision decision{.round = round_number(row["round"]),
                    .players = {text_of("black"), text_of("white")},
                    .file = text_of("file"),
                    .checksum = text::lower(row["checksum"]),
                    .origin = row.place()};
  if (decision.round == 0 && !row["round"].empty()) row.reject("\"" + row["round"] + "\" is not a round");

  decision.handicap = read_whole_number(row, "handicap", remarks);
  if (decision.handicap) decision.handicap = std::clamp(*decision.handicap, 0, 99);
  decision.was_played = is_yes(row["played"]);
  decision.is_new = is_yes(row["new"]);

  using enum Decision::Action;
  const std::string word = text::lower(row["result"]);
  for (const auto& [name, action] : {std::pair{"ok", Accept},
                                     {"drop", Drop},
                                     {"bye", Bye},
                                     {"half", Half},
                                     {"absent", Absent},
                                     {"same", Same},
                                     {"complete", Complete}}) {
    if (word == name) decision.action = action;
  }
  if (text::is_one_of(word, {"both win", "both-win"})) decision.both = SharedResult::Win;
  if (text::is_one_of(word, {"both lose", "both-lose"})) decision.both = SharedResult::Lose;
  if (decision.both != SharedResult::No) decision.result = {Result::Kind::Draw};
  if (decision.action != SetResult || decision.both != SharedResult::No) return decision;

  std::optional<Result> result = Result::parse(row["result"]);
  if (!result) result = read_result_phrase(word).value.value_or(ResultPhrase()).result;
  if (!result)
    row.reject("\"" + row["result"] +
               "\" is not a result such as B+R, white or draw, nor void, both win, both lose, ok, drop, bye, "
               "half, absent, same or complete");
  decision.result = *result;
  return decision;
}

std::vector<CsvRecord> read_decision_rows(const TextFile& file, Remarks& remarks) {
  const std::vector<CsvColumn> columns{{.name = "result", .required = true},
                                       {"round"},
                                       {"black", {"player"}},
                                       {"white", {"opponent"}},
                                       {"file", {"record"}},
                                       {"handicap"},
                                       {"played"},
                                       {"new"},
                                       {"checksum"},
                                       {"note", {"comment", "reason"}}};
  return read_csv_table(file, columns, remarks);
}

std::vector<Decision> read_decisions(const TextFile& file, Remarks& remarks) {
  std::vector<Decision> decisions;
  for (const CsvRecord& row : read_decision_rows(file, remarks))
    decisions.push_back(read_decision(row, remarks));
  return decisions;
}

}  // namespace sgfkit::sgf
