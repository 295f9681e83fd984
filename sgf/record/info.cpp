#include "sgfkit/sgf/info.h"

#include <fmt/core.h>

#include <chrono>
#include <stdexcept>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {

std::optional<Result> Result::parse(std::string_view text) {
  if (text == "0" || text == "Draw") return Result{Kind::Draw};
  if (text == "Void") return Result{Kind::Void};
  if (!text.starts_with("B+") && !text.starts_with("W+")) return std::nullopt;
  const go::Color winner = text.front() == 'B' ? go::Color::Black : go::Color::White;
  text.remove_prefix(2);
  if (text.empty()) return Result{Kind::Unstated, winner};
  if (text == "R" || text == "Resign") return Result{Kind::Resignation, winner};
  if (text == "T" || text == "Time") return Result{Kind::Time, winner};
  if (text == "F" || text == "Forfeit") return Result{Kind::Forfeit, winner};
  const std::optional<go::Amount> points = go::Amount::parse(text);
  if (!points || !text::is_digit(text.front())) return std::nullopt;
  return Result{Kind::Points, winner, *points};
}

std::string Result::to_string() const {
  if (kind != Kind::Draw && kind != Kind::Void && (!is_player(winner) || points < go::Amount()))
    throw std::invalid_argument("a win has a winner, and no negative margin");
  std::string text = winner == go::Color::Black ? "B+" : "W+";
  switch (kind) {
    case Kind::Points: return text + points.to_string();
    case Kind::Resignation: return text + 'R';
    case Kind::Time: return text + 'T';
    case Kind::Forfeit: return text + 'F';
    case Kind::Unstated: return text;
    case Kind::Draw: return "0";
    case Kind::Void: break;
  }
  return "Void";
}

std::optional<go::Amount> Result::margin() const {
  if (kind != Kind::Points && kind != Kind::Draw) return std::nullopt;
  return points * go::sign(winner);
}

std::optional<Date> Date::parse(std::string_view text) {
  if (text.size() != 4 && text.size() != 7 && text.size() != 10) return std::nullopt;
  Date date;
  int* part = &date.year;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool separates = at == 4 || at == 7;
    if (separates ? text[at] != '-' : !text::is_digit(text[at])) return std::nullopt;
    if (separates) {
      part = at == 4 ? &date.month : &date.day;
    } else {
      *part = *part * 10 + (text[at] - '0');
    }
  }
  const std::chrono::year_month_day day =
      std::chrono::year(date.year) / (text.size() > 4 ? date.month : 1) / (text.size() > 7 ? date.day : 1);
  if (date.year == 0 || !day.ok()) return std::nullopt;
  return date;
}

std::string Date::to_string() const {
  std::string text = fmt::format("{:04}-{:02}-{:02}", year, month, day);
  text.resize(month == 0 ? 4 : day == 0 ? 7 : 10);
  return text;
}

std::optional<Rank> Rank::parse(std::string_view text) {
  const std::size_t digits = text::skip(text, 0, text::is_digit);
  const std::size_t kind = std::string_view("kdp").find(text::peek(text, digits));
  const int number = text::to_number(text.substr(0, digits)).value_or(0);
  if (kind == text::kNowhere || text::is_letter(text::peek(text, digits + 1))) return std::nullopt;
  if (number < 1 || number > (kind == 0 ? 50 : 10)) return std::nullopt;
  return Rank{static_cast<Kind>(kind), number};
}

std::string Rank::to_string() const { return std::to_string(number) + "kdp"[static_cast<std::size_t>(kind)]; }

}  // namespace sgfkit::sgf
