#include "sgf/import/ogs/header.h"

#include <fmt/format.h>

#include <chrono>

#include "sgf/document/originals.h"
#include "sgf/syntax/tree.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"
#include "sgfkit/go/amount.h"

namespace sgfkit::foreign::ogs {
namespace {

// 30 is 1 dan, and for a professional 37.
std::string rank_of(const Value& player) {
  const std::optional<double> rank = number_of(is_given(player["rank"]) ? player["rank"] : player["ranking"]);
  if (!rank || *rank < -30 || *rank > 2000) return "";
  const int level = static_cast<int>(std::floor(*rank));
  if (level > 900 || is_true(player["professional"]) || is_true(player["pro"])) {
    const int dan = level % 1000 - 36;
    return dan >= 1 && dan <= 9 ? std::to_string(dan) + 'p' : "";
  }
  return level >= 30 ? std::to_string(std::min(level - 29, 9)) + 'd'
                     : std::to_string(std::min(30 - level, 30)) + 'k';
}

/// A player, or a team.
struct Side {
  Side(const Fields& game, std::string_view color, std::string_view id_field) {
    for_each_item(game["rengo_teams"][color], [&](const Value& player) { add(player); });
    if (name.empty()) add(game["players"][color]);
    ids.push_back(number_of(game[id_field]));
  }

  void add(const Value& player) {
    const std::string own_rank = rank_of(player);
    rank = name.empty() ? own_rank : rank.empty() || own_rank.empty() ? "" : rank + " & " + own_rank;
    name += (name.empty() ? "" : " & ") +
            written(is_given(player["username"]) ? player["username"] : player["name"]);
    ids.push_back(number_of(player["id"]));
  }

  bool has(std::optional<double> id) const { return id && std::ranges::count(ids, id) > 0; }

  std::string name;
  std::string rank;
  std::vector<std::optional<double>> ids;
};

// In UTC, from seconds or milliseconds since 1970. Any other value stays, for the reader of dates.
std::string day_of(const Value& time) {
  if (!time.is_number()) return written(time);
  double seconds = number_of(time).value_or(0);
  if (seconds > 1e11) seconds /= 1000;
  if (seconds <= 0) return "";
  const std::chrono::year_month_day day{
      std::chrono::sys_days{std::chrono::days{static_cast<int>(seconds / 86'400)}}};
  return fmt::format("{}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

std::string dates_of(const Fields& game) {
  if (!text_of(game["game_date"]).empty()) return written(game["game_date"]);
  const std::string first = day_of(game["start_time"]);
  const std::string last = day_of(game["end_time"]);
  return first.empty() ? last : last > first && game["end_time"].is_number() ? first + ',' + last : first;
}

// A large whole komi gets ".0", which says that it is in points.
std::string komi_of(const Value& komi) {
  const std::optional<double> number = number_of(komi);
  const std::optional<go::Amount> points =
      number ? go::Amount::from_hundredths(std::llround(*number * 100)) : go::Amount::parse(text_of(komi));
  if (!points) return written(komi);
  return points->to_string() +
         (points->hundredths() % 100 == 0 && std::abs(points->hundredths()) >= 1000 ? ".0" : "");
}

std::string rules_of(const Value& rules) {
  std::string name = text::lower(written(rules));
  if (text::is_one_of(name, {"japanese", "korean", "chinese"}))
    return text::to_upper(name[0]) + name.substr(1);
  return name == "aga" ? "AGA" : name == "nz" ? "NZ" : name == "ing" ? "GOE" : written(rules);
}

std::optional<go::Amount> margin_of(std::string_view outcome) {
  const std::size_t space = std::min(outcome.find(' '), outcome.size());
  return text::is_one_of(outcome.substr(space), {"", " point", " points"})
             ? go::Amount::parse(outcome.substr(0, space))
             : std::nullopt;
}

// What follows "B+". Empty where the words are not known.
std::optional<std::string> ending_of(const std::string& outcome) {
  if (text::is_one_of(outcome, {"resignation", "resign", "r"})) return "R";
  if (text::is_one_of(outcome, {"timeout", "stone removal timeout"})) return "T";
  if (text::is_one_of(outcome, {"disconnection", "abandonment", "disqualification", "ladder withdrawn"}))
    return "F";
  if (outcome.empty() || text::contains(outcome, "decision")) return "";
  const std::optional<go::Amount> margin = margin_of(outcome);
  return margin > go::Amount() ? std::optional(margin->to_string()) : std::nullopt;
}

void write_result(const Fields& game, const Side& black, const Side& white, std::string& sgf,
                  std::vector<std::string>& doubts) {
  const std::string words = written(game["outcome"]);
  const std::string outcome = text::lower(text::trim(words));
  const std::string_view named = text_of(game["winner"]);
  const std::optional<double> id =
      named.empty() ? number_of(game["winner"]) : std::optional<double>(text::to_number<int>(named));
  const bool black_won = named == "black" || (black.has(id) && !white.has(id));
  const bool white_won = named == "white" || (white.has(id) && !black.has(id));
  const std::optional<std::string> ending = ending_of(outcome);
  if (outcome == "cancellation") {
    write_property("RE", "Void", sgf);
  } else if (named == "tie" || margin_of(outcome) == go::Amount()) {
    write_property("RE", "0", sgf);
  } else if (black_won || white_won) {
    write_property("RE", (black_won ? "B+" : "W+") + ending.value_or(""), sgf);
    if (!ending) doubts.push_back(fmt::format("the outcome \"{}\" is not understood", text::excerpt(words)));
  } else if (!outcome.empty() || id.value_or(0) != 0 || !named.empty()) {
    doubts.emplace_back("the result is taken as unknown, since neither player is named as the winner");
  }
  const bool says_more = !margin_of(outcome) && !text::is_one_of(outcome, {"", "resignation", "timeout"});
  if (says_more || (!outcome.empty() && !black_won && !white_won))
    write_property(sgf::Originals::kName,
                   sgf::Original{sgf::Original::Kind::Source, "outcome " + words}.to_string(), sgf);
}

}  // namespace

void write_property(std::string_view name, std::string_view text, std::string& sgf) {
  if (text = text::trim(text); !text.empty())
    sgf.append(name).append("[").append(syntax::escape(text)) += ']';
}

void write_header(const Fields& game, const TimeControl& time, std::string& sgf,
                  std::vector<std::string>& doubts) {
  const Side black(game, "black", "black_player_id");
  const Side white(game, "white", "white_player_id");
  write_property("PB", black.name, sgf);
  write_property("BR", black.rank, sgf);
  write_property("PW", white.name, sgf);
  write_property("WR", white.rank, sgf);
  write_property("GN", written(game["game_name"]), sgf);
  if (const std::optional<double> tournament = number_of(game["tournament_id"])) {
    write_property("EV", fmt::format("OGS tournament {}", std::llround(*tournament)), sgf);
    write_property("RO", written(game["tournament_round"]), sgf);
  }
  write_property("DT", dates_of(game), sgf);
  const std::optional<double> id = number_of(game["game_id"]);
  write_property("PC", id ? "OGS: https://online-go.com/game/" + std::to_string(std::llround(*id)) : "OGS",
                 sgf);
  write_property("RU", rules_of(game["rules"]), sgf);
  write_property("KM", komi_of(game["komi"]), sgf);
  if (number_of(game["handicap"]) != 0) write_property("HA", written(game["handicap"]), sgf);
  if (time.system > TimeControl::System::None) {
    write_property("TM", std::to_string(time.main / 1000), sgf);
    write_property("OT", time.overtime(), sgf);
  } else if (time.system == TimeControl::System::Unknown && is_given(game["time_control"])) {
    doubts.push_back("the time control is not understood: " + text::excerpt(written(game["time_control"])));
  }
  write_result(game, black, white, sgf, doubts);
}

bool was_counted(const Fields& game) { return margin_of(text::lower(written(game["outcome"]))).has_value(); }

}  // namespace sgfkit::foreign::ogs
