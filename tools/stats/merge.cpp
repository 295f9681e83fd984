#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "sgf/text/strings.h"
#include "tools/output/console.h"
#include "tools/output/text.h"
#include "tools/stats/statistics.h"

namespace sgfkit::tools {
namespace {

using Json = nlohmann::json;

Datum to_datum(const Json& value) {
  if (value.is_null()) return {};
  return value.is_string() ? Datum(value.get<std::string>()) : Datum(go::Amount::parse(value.dump()).value());
}

std::vector<std::string> keys_of(const Json& row) {
  std::vector<std::string> keys;
  if (row.at("by").is_null()) return keys;
  const std::string by = row.at("by");
  for (const std::string_view key : text::split(by, ',')) keys.emplace_back(key);
  return keys;
}

void add_row(const Json& row, const Grouping& grouping, Statistics& statistics) {
  GroupKey key;
  for (std::string name : grouping.keys()) {
    std::ranges::replace(name, '-', '_');
    key.push_back(to_datum(row.at(name)));
  }
  Tally tally;
  for (std::size_t sum = 0; sum < Tally::kSums; ++sum) {
    if (!grouping.has_sides() && (sum == Tally::kWins || sum == Tally::kLosses)) continue;
    std::string path = '/' + Tally::names()[sum];
    std::ranges::replace(path, '.', '/');
    tally.sums[sum] = row.at(Json::json_pointer(path)).get<std::int64_t>();
  }
  if (tally[Tally::kGames] > 0) statistics.groups[key].merge(tally);
  for (const Json& met : row.value("opponents", Json::array())) {
    statistics.encounters.add(key.at(0).text, met.at("name").get<std::string>(),
                              met.at("half_points").get<std::int64_t>());
  }
}

/// Joins files. The same shard twice, one too few, or one that is cut off would give a wrong total in
/// silence.
class Merger {
 public:
  void add_file(const std::string& path) {
    std::ifstream file(path == "-" ? "/dev/stdin" : path);
    if (!file) throw InputError(path + ": cannot open");
    const std::size_t rows_before = rows_;
    std::size_t number = 0;
    for (std::string line; ++number, std::getline(file, line);) {
      if (text::trim(line).empty()) continue;
      try {
        add_line(Json::parse(line), path, number);
      } catch (const InputError&) {
        throw;
      } catch (const std::exception&) {
        throw InputError(fmt::format("{}:{}: not a line that stats --json printed", path, number));
      }
    }
    if (file.bad()) throw InputError(path + ": cannot read");
    if (rows_ == rows_before) empty_files_.push_back(path);
    ++files_;
  }

  Statistics finish(Grouping& grouping) {
    // Lines without `shard_lines` come from a version that printed nothing for a shard without groups.
    const bool may_be_empty = !grouping_.keys().empty() && !counts_lines_;
    for (const std::string& path : empty_files_) {
      if (!may_be_empty) throw InputError(path + ": the file is empty; its shard did not run to the end");
      tell("sgfkit: " + printable(path) + " is empty, and is taken for a shard without games\n");
    }
    std::set<std::string> wholes;
    for (const auto& [name, shard] : shards_) {
      wholes.insert(name.substr(name.find('/') + 1));
      if (shard.promised != 0 && shard.lines != shard.promised)
        throw InputError(
            fmt::format("{}: shard {} has {} lines, not {}", shard.path, name, shard.lines, shard.promised));
    }
    if (wholes.size() > 1) throw InputError("these shards are from different divisions of the input");
    const std::size_t whole = wholes.empty() ? 0 : text::to_number<std::size_t>(*wholes.begin()).value_or(0);
    if (shards_.size() + empty_files_.size() < whole)
      throw InputError(fmt::format("only {} of the {} shards are here", shards_.size(), whole));
    grouping = grouping_;
    return std::move(statistics_);
  }

 private:
  struct Shard {
    std::string path;
    std::size_t file = 0;
    std::size_t lines = 0;
    std::size_t promised = 0;
  };

  void add_line(const Json& row, const std::string& path, std::size_t number) {
    if (rows_++ == 0) grouping_ = Grouping(keys_of(row));
    if (keys_of(row) != grouping_.keys())
      throw InputError(fmt::format("{}:{}: grouped by other keys than what came before", path, number));
    add_row(row, grouping_, statistics_);
    if (!row.contains("shard")) return;
    const std::string name = row["shard"];
    Shard& shard = shards_.try_emplace(name, Shard{path, files_}).first->second;
    if (shard.file != files_)
      throw InputError(fmt::format("{}: shard {} is also in {}", path, name, shard.path));
    if (row.contains("shard_options") && options_.value_or(row["shard_options"]) != row["shard_options"])
      throw InputError(fmt::format("{}: shard {} was made with other filters or options than those before it",
                                   path, name));
    if (row.contains("shard_options")) options_.emplace(row["shard_options"]);
    ++shard.lines;
    shard.promised = row.value("shard_lines", std::size_t{0});
    counts_lines_ |= shard.promised > 0;
  }

  Statistics statistics_;
  Grouping grouping_;
  std::map<std::string, Shard> shards_;
  std::optional<Json> options_;
  std::vector<std::string> empty_files_;
  std::size_t files_ = 0;
  std::size_t rows_ = 0;
  bool counts_lines_ = false;
};

}  // namespace

Statistics merge_files(const std::vector<std::string>& paths, Grouping& grouping) {
  Merger merger;
  for (const std::string& path : paths) merger.add_file(path);
  return merger.finish(grouping);
}

}  // namespace sgfkit::tools
