// Header values in words: English, Chinese, Japanese and Korean. Each has a small grammar, which must account
// for every word of the value. No text is searched for a piece that looks right.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sgfkit/sgf/info.h"

namespace sgfkit::sgf {

template <typename Value>
struct Phrase {
  std::optional<Value> value{};  ///< Empty unless the text is understood whole.

  /// Otherwise the text from where the grammar stops. Empty if every word is known, and together they say
  /// too little or contradict each other.
  std::string left_over{};
};

struct Quantity {
  enum class Unit : std::uint8_t { None, Points, Stones };

  go::Amount amount;
  Unit unit = Unit::None;
};

struct ResultPhrase {
  std::optional<Result> result{};  ///< Empty where the words say that nobody knows. Its margin is in `unit`.
  Quantity::Unit unit = Quantity::Unit::None;
  bool is_doubtful = false;  ///< The writer has added a question mark.
};

/// "Black wins by 12.5 points", "白3目半勝ち", "233수 흑불계승", "Jigo". A player's name stands for its
/// colour.
Phrase<ResultPhrase> read_result_phrase(std::string_view text,
                                        const go::PerColor<std::string_view>& players = {});

/// "6,5", "黑贴五目半", "3又3/4子", "reverse 5.5", "none".
Phrase<Quantity> read_komi_phrase(std::string_view text);

/// "2 stones", "让二子", "互先", or the terms of a series and then those of the game: "吴先二先.二子".
Phrase<int> read_handicap_phrase(std::string_view text);

struct DatePhrase {
  std::vector<Date> days;      ///< Those of a list, or the ends of a range.
  bool is_vague = false;       ///< The text says more or less than these days: "ca. 1700", "03/04/2015".
  bool is_impossible = false;  ///< It names a month or a day that the calendar lacks, which is left out.
};

/// "2009/1/25", "2015年7月4日", "4 July 2015", "1998-11-29..12-01", "1935年3月(<棋道>杂志6月号登载)". Where
/// day and month could be either way round, it gives the year alone.
Phrase<DatePhrase> read_date_phrase(std::string_view text);

struct RankPhrase {
  std::optional<Rank> rank{};  ///< Empty for titles alone, and for a team.
  bool is_impossible = false;  ///< It has a number that no rank has: "15 dan".
  bool says_more = false;      ///< There are titles or marks beside the rank.
};

/// "3 dan", "九段", "5급", "P9", "9p, Meijin", "Honorary Kisei".
Phrase<RankPhrase> read_rank_phrase(std::string_view text);

/// The rank alone, if the text is understood and has one.
std::optional<Rank> read_rank(std::string_view text);

struct RankedName {
  std::string_view name;
  Rank rank;
  bool is_set_apart = false;  ///< By a space or by brackets.
};

/// One player's name with a rank at its end: "古力九段", "Cho U, 7p", "abc (5k)". Not "abc6d", nor a team.
std::optional<RankedName> read_ranked_name(std::string_view text);

struct TimePhrase {
  std::optional<std::int64_t> seconds{};  ///< Of main time. Empty where the words say that there is no limit.
  bool has_overtime = false;
};

/// "3h", "90 min each", "1:30:00", "1h + 30s/move", "每方限时5分 60秒读秒3次"; 0 seconds for "30s/move".
Phrase<TimePhrase> read_time_phrase(std::string_view text);

/// The seconds of a time without overtime.
std::optional<std::int64_t> read_duration(std::string_view text);

struct RulesPhrase {
  std::string_view preset;
  bool has_edition = false;  ///< "Japanese 1989"
};

/// "JPN", "中国规则", "New Zealand", "Ing's SST rules".
Phrase<RulesPhrase> read_rules_phrase(std::string_view text);

/// "6.5", "6,5", "6½".
std::optional<go::Amount> read_number(std::string_view text);

/// A short text in lower case, with ASCII for full-width forms, Chinese numerals, ½ and a decimal comma.
std::string plain_words(std::string_view text);

/// The first and last day of play.
struct Days {
  Date first;
  Date last;
};

/// Reads SGF's list of dates, with its short forms: "1998-11-29,30,12-01".
std::optional<Days> parse_date_list(std::string_view text);

}  // namespace sgfkit::sgf
