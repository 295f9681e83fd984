#include "sgf/analysis/overview/overview.h"

#include <algorithm>

#include "sgf/record/position.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostExamples = 25;

FaultExample example_of(const Record& record, Severity severity) {
  const std::vector<Diagnostic>& all = record.findings.diagnostics();
  FaultExample example{GameName(record), *std::ranges::find(all, severity, &Diagnostic::severity),
                       all.size()};
  if (example.diagnostic.move > 0 && record.playable)
    example.board = board_before(record, example.diagnostic.offset);
  return example;
}

template <typename Example>
void append_some(const std::vector<Example>& more, std::vector<Example>& kept) {
  std::copy_n(more.begin(), std::min(more.size(), kMostExamples - kept.size()), std::back_inserter(kept));
}

}  // namespace

void Overview::add(const Record& record, const Aliases& aliases) {
  fault_counts.add(record.findings.diagnostics());
  if (const Severity severity = worst(record.findings.diagnostics()); severity != Severity::Note) {
    std::vector<FaultExample>& shown = severity == Severity::Error ? errors : warnings;
    if (shown.size() < kMostExamples) shown.push_back(example_of(record, severity));
  }
  if (!record.playable) return;

  const GameFacts facts(record);
  total.add(facts);
  by_komi[{record.info.komi ? *record.info.komi : KeyValue()}].add(facts);
  if (record.info.date) ++years[record.info.date->year];
  for (const go::Color side : go::kPlayers) {
    if (!aliases.player(record, side).empty())
      players[std::string(aliases.player(record, side))].add(record.info.result, side);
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
  append_some(other.errors, errors);
  append_some(other.warnings, warnings);
}

void Overview::add_copies(CopyFinder& finder) {
  std::vector<CopyGroup> agreeing;
  finder.for_each_group([&](const CopyGroup& group) {
    copy_counts.add(group);
    std::vector<CopyGroup>& shown = group.conflicts.empty() ? agreeing : copies;
    if (shown.size() < kMostExamples) shown.push_back(group);
  });
  append_some(agreeing, copies);
}

}  // namespace sgfkit::sgf
