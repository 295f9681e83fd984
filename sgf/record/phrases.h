// Results, ranks and times in words, turned into SGF's forms. Each function gives nothing if it cannot tell.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sgfkit/sgf/info.h"

namespace sgfkit::sgf {

struct ResultPhrase {
  std::optional<Result> result;  ///< Empty where the words say that nobody knows.
  bool in_stones = false;
};

/// "Black wins by 12.5 points", "白3目半勝ち", "233수 흑불계승", "Black loses on time", "Jigo".
std::optional<ResultPhrase> read_result_phrase(std::string_view text);

/// "3 dan", "九段", "5급", "1K", "P9".
std::optional<Rank> read_rank_phrase(std::string_view text);

/// Whether a text has the form of a rank, and a number that no rank has: "15 dan".
bool is_impossible_rank(std::string_view text);

/// The seconds of main time: "3h", "1h30m", "90 min", "2小时", "1:30:00"; 0 for "30s/move".
std::optional<std::int64_t> read_time_phrase(std::string_view text);

}  // namespace sgfkit::sgf
