#include "sgf/analysis/players/spelling.h"

#include <fmt/format.h>

#include <set>
#include <span>

#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::uint8_t kLatin = 1;
constexpr std::uint8_t kChinese = 2;  // and Japanese
constexpr std::uint8_t kKorean = 4;
constexpr std::uint8_t kOtherScript = 8;

std::string joined(std::span<const std::string> parts) { return fmt::format("{}", fmt::join(parts, "")); }

}  // namespace

bool is_placeholder(std::string_view name) {
  std::string letters = text::fold(name);
  std::erase_if(letters,
                [](char c) { return !text::is_high(c) && !text::is_letter(c) && !text::is_digit(c); });
  static const std::vector<std::string_view> kWords = text::split(
      " black white blackplayer whiteplayer playerblack playerwhite player player1 player2 unknown "
      "unknownplayer "
      "anonymous anon nn none null undefined noname guest human schwarz weiss noir blanc zwart wit negro "
      "blanco "
      "черные белые чёрные 黑 黒 白 黑方 白方 黑棋 白棋 黒番 白番 黑子 白子 不详 不詳 不明 未知 佚名 无名 "
      "無名 无名氏 無名氏 "
      "先手 後手 后手 先番 上手 下手 某 某人 匿名 흑 백 흑번 백번 미상 익명",
      ' ');
  return std::ranges::find(kWords, letters) != kWords.end() || text::lower(name) == "n/a";
}

bool is_team(std::string_view name) {
  return text::contains_any(name, {"&", " + ", "/", "／", " and ", "、", "，", "＆"}) ||
         (text::contains(name, ",") && std::ranges::count(name, ' ') > 2);
}

std::uint8_t script_of(std::string_view name) {
  for (const char c : name) {
    const auto lead = static_cast<unsigned char>(c);
    if (lead >= 0xEA && lead <= 0xED) return kKorean;
    if ((lead >= 0xE3 && lead <= 0xE9) || lead == 0xF0) return kChinese;
    if (lead >= 0xCE && lead <= 0xE0) return kOtherScript;
  }
  return kLatin;
}

std::vector<std::string> parts_of(std::string_view name) {
  std::string plain = text::fold(name);
  if (script_of(name) == kLatin) plain = text::without_accents(plain);
  for (const std::string_view divider : {"-", "‐", "–", ",", ".", "·", "・"})
    text::replace_all(plain, divider, " ");
  for (const std::string_view apostrophe : {"'", "’"}) text::replace_all(plain, apostrophe, "");
  std::vector<std::string> parts;
  for (const std::string_view part : text::split(plain, ' ')) {
    if (!part.empty()) parts.emplace_back(part);
  }
  return parts;
}

bool are_alike(std::string_view one, std::string_view other) {
  const auto pairs_in = [](std::string_view name) {
    const std::string letters = joined(parts_of(name));
    std::set<std::string> pairs;
    for (std::size_t at = 1; at < letters.size(); ++at) pairs.insert(letters.substr(at - 1, 2));
    return pairs;
  };
  std::set<std::string> all = pairs_in(one);
  std::set<std::string> shared = pairs_in(other);
  const std::size_t shorter = std::min(all.size(), shared.size());
  all.merge(shared);  // leaves behind what it has already
  return 3 * shared.size() >= shorter;
}

std::vector<std::string> spelling_keys(std::string_view name) {
  // An account's name is exact: "go-1" and "go1" are two people.
  if (std::ranges::any_of(name, text::is_digit) || is_team(name)) return {};
  const std::vector<std::string> parts = parts_of(name);
  const bool has_spaces = text::contains_any(name, {" ", ",", "　"});
  if (!has_spaces && parts.size() != 1 && script_of(name) == kLatin) return {};
  if (parts.size() < 2 || (script_of(name) & (kChinese | kKorean)) != 0) return {joined(parts)};

  // The family name is the first part or the last, and the rest may be written as one word.
  std::vector<std::string> keys;
  for (const std::size_t cut : {std::size_t{1}, parts.size() - 1}) {
    const std::string one = joined(std::span(parts).first(cut));
    const std::string other = joined(std::span(parts).subspan(cut));
    keys.push_back(std::min(one, other) + ' ' + std::max(one, other));
  }
  return keys;
}

}  // namespace sgfkit::sgf
