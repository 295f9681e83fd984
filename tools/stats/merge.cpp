#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "sgf/text/strings.h"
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
  statistics.groups[key].merge(tally);
  for (const Json& met : row.value("opponents", Json::array())) {
    statistics.encounters.add(key.at(0).text, met.at("name").get<std::string>(),
                              met.at("half_points").get<std::int64_t>());
  }
}

// The same shard twice, or one too few, would give a wrong total in silence.
void check_shards(const std::map<std::string, std::string>& files_by_shard, std::size_t files) {
  std::set<std::string> wholes;
  for (const auto& [shard, file] : files_by_shard) wholes.insert(shard.substr(shard.find('/') + 1));
  if (wholes.size() > 1) throw InputError("these shards are from different divisions of the input");
  const std::size_t whole = wholes.empty() ? 0 : text::to_number<std::size_t>(*wholes.begin()).value_or(0);
  if (files_by_shard.size() < whole && files < whole) {
    throw InputError(fmt::format("only {} of the {} shards are here", files_by_shard.size(), whole));
  }
}

}  // namespace

Statistics merge_files(const std::vector<std::string>& paths, Grouping& grouping) {
  Statistics statistics;
  std::map<std::string, std::string> files_by_shard;
  for (const std::string& path : paths) {
    std::ifstream file(path == "-" ? "/dev/stdin" : path);
    if (!file) throw InputError(path + ": cannot open");
    std::set<std::string> shards;
    std::size_t number = 0;
    for (std::string line; ++number, std::getline(file, line);) {
      if (text::trim(line).empty()) continue;
      try {
        const Json row = Json::parse(line);
        if (statistics.groups.empty()) grouping = Grouping(keys_of(row));
        if (keys_of(row) != grouping.keys())
          throw InputError(fmt::format("{}:{}: grouped by other keys than what came before", path, number));
        add_row(row, grouping, statistics);
        if (row.contains("shard")) shards.insert(row["shard"].get<std::string>());
      } catch (const InputError&) {
        throw;
      } catch (const std::exception&) {
        throw InputError(fmt::format("{}:{}: not a line that stats --json printed", path, number));
      }
    }
    for (const std::string& shard : shards) {
      if (!files_by_shard.emplace(shard, path).second)
        throw InputError(fmt::format("{}: shard {} is also in {}", path, shard, files_by_shard[shard]));
    }
  }
  check_shards(files_by_shard, paths.size());
  return statistics;
}

}  // namespace sgfkit::tools
