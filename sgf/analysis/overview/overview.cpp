#include "sgf/analysis/overview/overview.h"

#include <algorithm>

#include "sgf/record/position.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostExamples = 25;

FaultExample example_of(const Record& record, Severity severity, bool draws) {
  const std::vector<Diagnostic>& all = record.findings.diagnostics();
  FaultExample example{GameName(record), *std::ranges::find(all, severity, &Diagnostic::severity),
                       static_cast<std::size_t>(std::ranges::count(all, severity, &Diagnostic::severity))};
  if (draws && example.diagnostic.move > 0 && record.playable)
    example.board = board_before(record, example.diagnostic.offset);
  return example;
}

template <typename Example>
void append_some(const std::vector<Example>& more, std::vector<Example>& kept, std::size_t most) {
  std::copy_n(more.begin(), std::min(more.size(), most - kept.size()), std::back_inserter(kept));
}

Conflict conflict_of(const CopyGroup& group, ComparedField field) {
  const std::vector<Fingerprint>& games = group.games;
  if (field == kMainLine) {
    std::size_t copy = 0;
    while (group.move_conflicts[copy].differences == 0) ++copy;
    return {field, games[0].name, "", games[copy].name, "", group.move_conflicts[copy], games[0].size};
  }
  const auto [one, other] = find_disagreement(games, field).value();
  return {field, games[one].name, games[one].fields[field], games[other].name, games[other].fields[field]};
}

}  // namespace

void Overview::add(const Record& record, const Aliases& aliases) {
  fault_counts.add(record.findings.diagnostics());
  if (const Severity severity = worst(record.findings.diagnostics()); severity != Severity::Note) {
    std::vector<FaultExample>& shown = severity == Severity::Error ? errors : warnings;
    if (shown.size() < (severity == Severity::Error ? kMostListed : kMostExamples))
      shown.push_back(example_of(record, severity, shown.size() < kMostExamples));
  }
  if (!record.playable) return;

  const GameFacts facts(record);
  total.add(facts);
  by_komi[{record.info.komi ? *record.info.komi : KeyValue()}].add(facts);
  if (record.info.date) ++years[record.info.date->year];
  for (const go::Color side : go::kPlayers) {
    if (!aliases.player(record, side).empty())
      players[aliases.person(record, side)].add(record.info.result, side);
  }
  const go::Size size = record.info.size;
  Board& board = boards[{size.width, size.height}];
  ++board.games;
  board.openings.add(record, scope(size));
  board.moves.resize(static_cast<std::size_t>(size.area()));
  for (std::size_t step = 0; step < record.game.steps(); ++step) {
    const go::Point point = record.game.move(step).point;
    if (size.contains(point)) ++board.moves[point.y * static_cast<std::size_t>(size.width) + point.x];
  }
}

void Overview::merge(const Overview& other) {
  total.merge(other.total);
  for (const auto& [year, games] : other.years) years[year] += games;
  for (const auto& [komi, tally] : other.by_komi) by_komi[komi].merge(tally);
  for (const auto& [player, outcomes] : other.players) players[player].merge(outcomes);
  for (const auto& [size, theirs] : other.boards) {
    Board& board = boards[size];
    board.games += theirs.games;
    board.openings.merge(theirs.openings);
    board.moves.resize(theirs.moves.size());
    std::ranges::transform(board.moves, theirs.moves, board.moves.begin(), std::plus());
  }
  fault_counts.merge(other.fault_counts);
  if (audit && other.audit) audit->merge(*other.audit);
  const std::size_t known = errors.size();
  append_some(other.errors, errors, kMostListed);
  for (std::size_t index = std::max(known, kMostExamples); index < errors.size(); ++index)
    errors[index].board.reset();
  append_some(other.warnings, warnings, kMostExamples);
}

void Overview::add_copies(CopyFinder& finder) {
  std::array<std::vector<Conflict>, kComparedFields> by_field;
  finder.for_each_group(
      [&](const CopyGroup& group) {
        copy_counts.add(group);
        const auto has = [&](ComparedField field) { return std::ranges::count(group.conflicts, field) > 0; };
        for (const ComparedField field : kGravestFirst) {
          if (!has(field) || field == kBlack || field == kWhite || (field == kResult && has(kWinner)))
            continue;
          ++conflict_count;
          if (by_field[field].size() < kMostListed) by_field[field].push_back(conflict_of(group, field));
        }
      },
      true);
  for (const ComparedField field : kGravestFirst) append_some(by_field[field], conflicts, kMostListed);
}

}  // namespace sgfkit::sgf
