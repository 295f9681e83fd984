#include "sgf/render/shards/shard_lines.h"

#include <fmt/core.h>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "sgf/render/statistics.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Json = nlohmann::json;

// "B Q16 Q4, W D16 D4".
OpeningKey parse_opening(std::string_view words) {
  OpeningKey opening;
  std::size_t stones = 0;
  for (go::Color color = go::Color::Black; const std::string_view side : text::split(words, ',')) {
    for (const std::string_view word : text::split(side, ' ')) {
      if (word.size() > 1) opening.at(stones++) = {color, go::parse_point(word, kOpeningBoard).value()};
    }
    color = go::Color::White;
  }
  return opening;
}

KeyValue parse_value(StatKey key, const Json& value) {
  if (value.is_null()) return {};
  if (key == StatKey::Komi) return go::Amount::parse(value.dump()).value();
  if (value.is_number()) return value.get<int>();
  std::string words = value;
  if (key == StatKey::Opening) return parse_opening(words);
  if (key == StatKey::Color) return words == "black" ? go::Color::Black : go::Color::White;
  if (key == StatKey::Rank)
    return RankKey{Rank::parse(words).value().kind, Rank::parse(words).value().number};
  if (key != StatKey::Size) return words;
  const std::vector<std::string_view> sides = text::split(words, 'x');
  return SizeKey{text::to_number(sides.front()).value(), text::to_number(sides.back()).value()};
}

Grouping keys_of(const Json& row) {
  const std::string by = row.at("by").is_null() ? "" : row.at("by").get<std::string>();
  Grouping grouping = by.empty() ? Grouping() : parse_keys(text::split(by, ',')).value();
  const Json options = row.value("shard_options", Json());
  grouping.takes_side = (row.contains("wins") && !grouping.has_sides()) ||
                        (options.is_string() && options.get<std::string>().starts_with("--as "));
  grouping.has_evaluations = row.contains("judged_moves");
  return grouping;
}

// Without a colour, the games were even.
HeadToHead::Encounter parse_encounter(const Json& met) {
  if (!met.contains("color")) return {met.at("name")};
  const int lines = met.at("board");
  return {met.at("name"), met["color"] == "black" ? go::Color::Black : go::Color::White,
          Advantage({lines, lines}, met.at("handicap"), go::Amount::parse(met.at("komi").dump()))};
}

void add_row(const Json& row, const Grouping& grouping, Statistics& statistics) {
  GroupKey key;
  for (std::size_t index = 0; index < grouping.keys.size(); ++index)
    key.push_back(parse_value(grouping.keys[index], row.at(field_name(grouping, index))));
  Tally tally;
  for (std::size_t sum = 0; sum < Tally::kSums; ++sum) {
    if (!grouping.has_sides() && (sum == Tally::kWins || sum == Tally::kLosses)) continue;
    std::string path = '/' + sum_names()[sum];
    std::ranges::replace(path, '.', '/');
    tally.sums[sum] = row.at(Json::json_pointer(path)).get<std::int64_t>();
  }
  tally.judged_moves = row.value("judged_moves", std::int64_t{0});
  tally.points_lost = go::Amount::from_hundredths(std::llround(row.value("points_lost", 0.0) * 100));
  if (tally[Tally::kGames] > 0) statistics.groups[key].merge(tally);
  for (const Json& met : row.value("opponents", Json::array())) {
    statistics.head_to_head.add(std::get<std::string>(key.at(0)), parse_encounter(met),
                                met.at("half_points").get<std::int64_t>());
  }
}

}  // namespace

void ShardMerger::add_file(const std::string& name, std::string_view lines) {
  const std::size_t rows_before = rows_;
  for (std::size_t number = 0; const std::string_view line : text::split(lines, '\n')) {
    ++number;
    try {
      if (!text::trim(line).empty()) add_line(line, name, number);
    } catch (const InputError&) {
      throw;
    } catch (const std::exception&) {
      throw InputError(fmt::format("{}:{}: not a line that stats --json printed", name, number));
    }
  }
  if (rows_ == rows_before) empty_files_.push_back(name);
  ++files_;
}

void ShardMerger::add_line(std::string_view line, const std::string& file_name, std::size_t number) {
  const Json row = Json::parse(line);
  if (rows_++ == 0) grouping_ = keys_of(row);
  if (!keys_of(row).has_same_keys(grouping_))
    throw InputError(fmt::format("{}:{}: grouped by other keys than what came before", file_name, number));
  add_row(row, grouping_, statistics_);
  if (!row.contains("shard")) return;

  const std::string name = row["shard"];
  Part& shard = shards_.try_emplace(name, Part{file_name, files_}).first->second;
  if (shard.file != files_)
    throw InputError(fmt::format("{}: shard {} is also in {}", file_name, name, shard.file_name));
  if (row.contains("shard_options")) {
    const std::string options = row["shard_options"].dump();
    if (std::exchange(options_, options).value_or(options) != options)
      throw InputError(fmt::format("{}: shard {} was made with other filters or options than those before it",
                                   file_name, name));
  }
  ++shard.lines;
  shard.promised = row.value("shard_lines", std::size_t{0});
  counts_lines_ |= shard.promised > 0;
}

Statistics ShardMerger::finish(Remarks& remarks) {
  // Lines without `shard_lines` come from a version that printed nothing for a shard without groups.
  const bool may_be_empty = !grouping_.keys.empty() && !counts_lines_;
  for (const std::string& name : empty_files_) {
    if (!may_be_empty) throw InputError(name + ": the file is empty; its shard did not run to the end");
    remarks.push_back(name + " is empty, and is taken for a shard without games");
  }
  std::set<std::string> wholes;
  for (const auto& [name, shard] : shards_) {
    wholes.insert(name.substr(name.find('/') + 1));
    if (shard.promised != 0 && shard.lines != shard.promised)
      throw InputError(fmt::format("{}: shard {} has {} lines, not {}", shard.file_name, name, shard.lines,
                                   shard.promised));
  }
  if (wholes.size() > 1) throw InputError("these shards are from different divisions of the input");
  const std::size_t whole = wholes.empty() ? 0 : text::to_number<std::size_t>(*wholes.begin()).value_or(0);
  if (shards_.size() + empty_files_.size() < whole)
    throw InputError(fmt::format("only {} of the {} shards are here", shards_.size(), whole));
  return std::move(statistics_);
}

}  // namespace sgfkit::sgf
