#include "sgf/engine/analysis_lines.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "sgf/render/json.h"

namespace sgfkit::sgf {
namespace {

Evaluation evaluation_of(double win_rate, double lead) {
  return {std::round(win_rate * 10'000) / 10'000,
          go::Amount::from_hundredths(std::llround(std::clamp(lead, -1e6, 1e6) * 100))};
}

}  // namespace

std::optional<EngineAnswer> read_engine_answer(std::string_view line) {
  try {
    const nlohmann::json answer = nlohmann::json::parse(line);
    EngineAnswer read{answer.value("id", ""), answer.value("error", ""), answer.value("warning", "")};
    if (!read.warning.empty() && answer.contains("field"))
      read.warning = answer.value("field", "") + ": " + read.warning;
    if (answer.contains("error") || answer.contains("warning")) return read;
    read.turn = answer.at("turnNumber").get<std::size_t>();
    read.evaluation =
        evaluation_of(answer.at("rootInfo").at("winrate"), answer.at("rootInfo").at("scoreLead"));
    return read;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string JournalEntry::to_line() const {
  std::string out;
  JsonLine line(out);
  line.field("game", game).field("engine", engine).list("positions");
  for (const Evaluation& each : evaluations)
    line.list().field("", {each.win_rate, 4}).field("", each.lead).close();
  line.finish();
  return out;
}

std::optional<JournalEntry> JournalEntry::read(std::string_view line) {
  try {
    const nlohmann::json entry = nlohmann::json::parse(line);
    JournalEntry read{entry.at("game"), entry.at("engine"), {}};
    for (const nlohmann::json& each : entry.at("positions"))
      read.evaluations.push_back(evaluation_of(each.at(0), each.at(1)));
    return read;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace sgfkit::sgf
