#include "sgf/record/phrases.h"

#include "sgf/record/words.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using go::Color;
using text::contains_any;
using text::kNowhere;
using Words = std::initializer_list<std::string_view>;

std::size_t find_first(std::string_view text, Words words) {
  std::size_t first = kNowhere;
  for (const std::string_view word : words) first = std::min(first, text.find(word));
  return first;
}

/// The first player named, and the words from there on. What stands before is usually a count of moves.
std::pair<Color, std::string_view> find_subject(std::string_view words) {
  if (words.size() == 1 || !text::is_letter(text::peek(words, 1))) {
    if (words.starts_with('b') || words.starts_with('w'))
      return {words[0] == 'b' ? Color::Black : Color::White, words};
  }
  const std::size_t black = find_first(words, {"black", "黑", "黒", "흑", "先番", "ดำ"});
  const std::size_t white = find_first(words, {"white", "白", "백", "ขาว"});
  if (black == white) return {Color::None, words};
  return {black < white ? Color::Black : Color::White, words.substr(std::min(black, white))};
}

// "Black resigns" and "黑负" name the loser; "Black wins by resignation" and "黑中盘胜" the winner.
bool names_loser(std::string_view words) {
  const std::size_t wins = find_first(words, {"+", "win", "won", "胜", "勝", "승"});
  const std::size_t loses =
      find_first(words, {"lose", "lost", "resigns", "resigned", "forfeits", "forfeited", "timed out",
                         "ran out", "负", "負", "败", "敗", "패", "认输", "認輸", "投了"});
  const bool gives_up =
      wins == kNowhere && contains_any(words, {"resign", "超时", "超時", "時間切れ", "기권"});
  // In "黑超时，白胜" the win belongs to the other player.
  const bool other_wins =
      wins != kNowhere && wins > 3 &&
      find_subject(words.substr(3, wins - 3)).first == go::opponent(find_subject(words).first);
  return loses < wins || gives_up || other_wins;
}

std::optional<Result::Kind> find_reason(std::string_view words) {
  const auto abbreviates = [&](char letter) {
    const std::size_t at = text::skip(words, 1, [](char c) { return c == '+' || c == ' '; });
    return at > 1 && text::peek(words, at) == letter && !text::is_letter(text::peek(words, at + 1));
  };
  if (abbreviates('t') || contains_any(words, {"time", "超时", "超時", "时间", "時間", "시간"}))
    return Result::Kind::Time;
  if (abbreviates('f') ||
      contains_any(words, {"forfeit", "default", "illegal", "disqual", "反則", "犯规", "犯規", "不戦", "不战",
                           "不戰", "弃权", "棄権", "반칙", "기권", "부전"})) {
    return Result::Kind::Forfeit;
  }
  if (abbreviates('r') || contains_any(words, {"+res", "resign", "中盘", "中盤", "中押", "불계", "认输",
                                               "認輸", "投了", "不计", "不計"})) {
    return Result::Kind::Resignation;
  }
  return std::nullopt;
}

std::optional<ResultPhrase> read_winnerless(std::string_view words) {
  if (contains_any(words, {"void", "no result", "unfinished", "not finished", "suspended", "adjourned",
                           "both lost", "annul", "abandon", "cancel", "triple ko", "無勝負", "无胜负",
                           "打ち掛け", "打掛", "打挂", "무효"})) {
    return ResultPhrase{Result{Result::Kind::Void}};
  }
  if (text::is_one_of(words, {"tie", "=", "d", "0.0", "和"}) ||
      contains_any(words, {"jigo", "draw", "持碁", "ジゴ", "和棋", "和局", "平局", "무승부", "빅"})) {
    return ResultPhrase{Result{Result::Kind::Draw}};
  }
  if (text::is_one_of(words, {"unknown", "not known", "none", "n/a", "-", "??", "不明", "未知", "不详",
                              "暂无结果", "playing", "progressing!"}))
    return ResultPhrase{};
  return std::nullopt;
}

// A rank in any words as "3d", whether or not anybody has it; or nothing.
std::string shorten_rank(std::string_view text) {
  if (std::ranges::none_of(text, [](char c) { return text::is_digit(c) || text::is_high(c); })) return "";
  std::string plain = plain_words(text);
  text::replace_all(plain, "初段", "1段");
  text::replace_all(plain, "초단", "1단");
  const std::size_t first = plain.find_first_of("0123456789");
  if (first == kNowhere) return "";
  const std::size_t end = text::skip(plain, first, text::is_digit);
  // Yike's "6.3D" is a 6 dan on the way to 7.
  const std::size_t decimals_end =
      text::peek(plain, end) == '.' ? text::skip(plain, end + 1, text::is_digit) : end;
  const std::string_view before = text::trim(std::string_view(plain).substr(0, first));
  const std::string_view after = std::string_view(plain).substr(
      text::skip(plain, decimals_end, [](char c) { return c == ' ' || c == '-'; }));
  const std::string_view unit =
      after.substr(0, text::is_high(text::peek(after, 0)) ? 3 : text::skip(after, 0, text::is_letter));

  const bool pro = before == "p" || text::is_one_of(unit, {"p", "pro"}) || after.substr(unit.size()) == "p" ||
                   contains_any(plain, {"pro", "职业", "職業", "프로"});
  const bool dan = text::is_one_of(unit, {"d", "dan", "段", "단"});
  const bool kyu = text::is_one_of(unit, {"k", "kyu", "kyū", "gup", "级", "級", "급"});
  if (!pro && !dan && !kyu) return "";
  return plain.substr(first, end - first) + (kyu ? 'k' : pro ? 'p' : 'd');
}

// 0 if it is no unit of time.
std::int64_t seconds_in(std::string_view name) {
  return text::is_one_of(name, {"h", "hr", "hrs", "hour", "hours", "小时", "小時", "時間", "시간"})     ? 3600
         : text::is_one_of(name, {"m", "min", "mins", "minute", "minutes", "分", "分钟", "分鐘", "분"}) ? 60
         : text::is_one_of(name, {"s", "sec", "secs", "seconds", "秒", "초"})                           ? 1
                                                                                                        : 0;
}

}  // namespace

std::optional<ResultPhrase> read_result_phrase(std::string_view text) {
  const std::string plain = plain_words(text);
  auto [subject, words] = find_subject(plain);
  if (subject == Color::None) return read_winnerless(plain);

  Result result{Result::Kind::Unstated, names_loser(words) ? go::opponent(subject) : subject};
  words = words.substr(0, words.find('('));  // "W+ (by 3 in another source)" states no margin
  if (const std::optional<Result::Kind> reason = find_reason(words)) {
    result.kind = *reason;
    return ResultPhrase{result};
  }
  const std::optional<Quantity> margin = find_quantity(words);
  const bool counts_moves =
      contains_any(words, {"move", "手", "수"}) && !contains_any(words, {"point", "目", "子", "집"});
  if (margin && !counts_moves) {
    result.kind = Result::Kind::Points;
    result.points = margin->points;
    return ResultPhrase{result, margin->in_stones};
  }
  const bool decided = contains_any(words, {"+", "win", "won", "胜", "勝", "승"}) || result.winner != subject;
  if (!decided && !text::is_one_of(words, {"b", "w", "black", "white"})) return read_winnerless(plain);
  return ResultPhrase{result};
}

std::optional<Rank> read_rank_phrase(std::string_view text) { return Rank::parse(shorten_rank(text)); }

bool is_impossible_rank(std::string_view text) {
  const std::string rank = shorten_rank(text);
  return !rank.empty() && !Rank::parse(rank) && rank != "0p";  // archives write that for a pupil
}

std::optional<std::int64_t> read_time_phrase(std::string_view text) {
  const std::string plain = plain_words(text);
  if (const std::vector<std::string_view> clock = text::split(plain, ':'); clock.size() == 3) {
    const auto hours = text::to_number<std::uint16_t>(clock[0]);
    const auto minutes = text::to_number<std::uint16_t>(clock[1]);
    const auto seconds = text::to_number<std::uint16_t>(clock[2]);
    if (hours && minutes && seconds)
      return std::int64_t{*hours} * 3600 + std::int64_t{*minutes} * 60 + *seconds;
  }
  // "60 + 10/25" is the minutes of the main time, then those for so many stones.
  if (const std::vector<std::string_view> parts = text::split(plain, '+');
      parts.size() == 2 && text::contains(parts[1], "/")) {
    if (const auto minutes = text::to_number<std::uint16_t>(text::trim(parts[0])))
      return std::int64_t{*minutes} * 60;
  }

  std::string_view words = plain;
  for (const std::string_view each : {"各", "每方", "限时", "限制时间", "각"}) {
    if (words.starts_with(each)) words = text::trim(words.substr(each.size()));
  }
  // Units must fall from left to right, so that what follows the main time is not added to it.
  std::int64_t total = 0;
  std::int64_t last_unit = 0;
  while (const std::optional<go::Amount> number = take_number(words)) {
    words = text::trim(words);
    const std::string_view name =
        words.substr(0, text::skip(words, 0, [](char c) { return text::is_letter(c) || text::is_high(c); }));
    const std::int64_t unit = seconds_in(name);
    words = text::trim(words.substr(name.size()));
    const bool per_move = words.starts_with('/') || words.starts_with("per") || words.starts_with('x');
    if (unit != 0 && per_move && last_unit == 0 && text::contains(words, "m") &&
        !text::is_digit(text::peek(words, 1)))
      return 0;  // no main time
    if (unit == 0 || per_move || (last_unit != 0 && (unit >= last_unit || unit == 1))) break;
    total += number->hundredths() * unit / 100;
    last_unit = unit;
  }
  return last_unit == 0 ? std::nullopt : std::optional(total);
}

}  // namespace sgfkit::sgf
