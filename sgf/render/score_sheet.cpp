#include "sgf/render/score_sheet.h"

#include <fmt/core.h>

#include <cmath>
#include <functional>

#include "libgo/counting/play.h"
#include "sgf/document/coordinates.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"

namespace sgfkit::sgf {

std::vector<SheetLine> sheet_lines(const go::Score& score) {
  const auto both = [&](auto get) {
    return go::PerColor<go::Amount>{go::Amount(std::invoke(get, score.tally.black)),
                                    go::Amount(std::invoke(get, score.tally.white))};
  };
  return {
      {"territory", "Territory", both([](const go::Tally& tally) { return std::ssize(tally.territory); })},
      {"stones", "Living stones", both(&go::Tally::stones)},
      {"captures", "Captured in play", both(&go::Tally::captures)},
      {"dead", "Dead stones taken", both(&go::Tally::dead)},
      {"pass_stones", "Pass stones", both(&go::Tally::pass_stones)},
      {"cleanup", "Free cleanup moves", both(&go::Tally::cleanup)},
      {"compensation", "For the handicap", both(&go::Tally::compensation)},
      {"group_tax", "Group tax", both([](const go::Tally& tally) { return -tally.group_tax; })},
      {"button", "Button", both(&go::Tally::button)},
      {"komi", "Komi", both(&go::Tally::komi)},
      {"total", "Total", both(&go::Tally::total)},
  };
}

ScoreSheet::ScoreSheet(const go::Board& last, const go::Ending& ending) : ending_(ending), board_(last) {
  for (const go::AddedMove& added : ending.added) {
    std::vector<go::Change> lifted;
    board_.put(added.move, lifted);
    std::ranges::transform(lifted, std::back_inserter(captured_.emplace_back()), &go::Change::point);
  }
}

std::vector<SheetLine> ScoreSheet::lines() const {
  std::vector<SheetLine> lines = sheet_lines(ending_.score);
  const auto in_play = std::ranges::find(lines, "captures", &SheetLine::name);
  SheetLine by_added{"", "Taken in finishing", {}};
  for (std::size_t index = 0; index < captured_.size(); ++index) {
    const go::Color player = ending_.added[index].move.color;
    // Where stones count, captures do not.
    const go::Amount stones = std::min(go::Amount(std::ssize(captured_[index])), in_play->points[player]);
    by_added.points[player] = by_added.points[player] + stones;
    in_play->points[player] = in_play->points[player] - stones;
  }
  lines.insert(in_play + 1, by_added);
  const auto is_zero = [](const SheetLine& line) { return line.points == go::PerColor<go::Amount>{}; };
  lines.erase(std::remove_if(lines.begin() + 1, lines.end() - 1, is_zero), lines.end() - 1);
  return lines;
}

std::string ScoreSheet::text() const {
  constexpr std::string_view kLine = "  {:<18}{:>7}{:>7}\n";
  std::string text = fmt::format(kLine, "", "Black", "White");
  for (const SheetLine& line : lines()) {
    text += fmt::format(kLine, line.label, line.points.black.to_string(), line.points.white.to_string());
  }
  return text;
}

Diagram ScoreSheet::diagram() const {
  Diagram diagram{board_};
  for (const go::Point point : ending_.score.dead) diagram.marks[point] = Mark::Prisoner;
  for (const go::Color player : go::kPlayers) {
    const Mark own = player == go::Color::Black ? Mark::BlackPoint : Mark::WhitePoint;
    for (const go::Point point : ending_.score.tally[player].territory)
      diagram.marks[point] = board_.at(point) == go::Color::None ? own : Mark::Dead;
  }
  for (std::size_t index = 0; index < ending_.added.size(); ++index) {
    for (const go::Point point : captured_[index]) diagram.numbers.erase(point);
    diagram.numbers[ending_.added[index].move.point] = static_cast<int>(index + 1);
  }
  diagram.unsettled = {ending_.unsettled.begin(), ending_.unsettled.end()};
  return diagram;
}

std::string ScoreSheet::describe_added_moves() const {
  std::string text;
  for (std::size_t index = 0; index < ending_.added.size(); ++index) {
    const auto [move, purpose] = ending_.added[index];
    text += fmt::format("{}{} {} {}", text.empty() ? "" : ", ", index + 1, to_sgf(move.color),
                        go::name(move.point, board_.size()));
    std::string remark(purpose == go::AddedMove::Purpose::Neutral ? "" : name_in(kPurposeNames, purpose));
    if (!captured_[index].empty())
      remark += (remark.empty() ? "takes " : "; takes ") + point_names(captured_[index], board_.size());
    if (!remark.empty()) text += " (" + remark + ')';
  }
  return text;
}

std::vector<ScoreSheet::Note> ScoreSheet::notes() const {
  constexpr std::size_t kMostDoubts = 3;
  std::vector<go::Point> prisoners;
  for (const auto& [point, mark] : diagram().marks) {
    if (mark == Mark::Prisoner) prisoners.push_back(point);
  }
  std::vector<Note> notes{{"Added moves", describe_added_moves()},
                          {"No point under", point_names(prisoners, board_.size())},
                          {"Unsettled", point_names(ending_.unsettled, board_.size())}};
  for (const go::Doubt& doubt :
       std::span(ending_.doubts).first(std::min(ending_.doubts.size(), kMostDoubts))) {
    notes.push_back({"Doubt", fmt::format("{} ({:.0f}%)", describe_doubt(doubt, ending_, board_.size()),
                                          std::round(100 * doubt.probability))});
  }
  if (ending_.second_margin)
    notes.push_back({"Finished more plainly", describe_margin(*ending_.second_margin, ending_)});
  std::erase_if(notes, [](const Note& note) { return note.text.empty(); });
  return notes;
}

std::string describe_margin(go::Amount margin, const go::Ending& ending) {
  const go::Color winner = go::winner_at(margin, ending.score.tie_winner);
  return Result{winner == go::Color::None ? Result::Kind::Draw : Result::Kind::Points, winner, margin.abs()}
      .to_string();
}

std::string describe_doubt(const go::Doubt& doubt, const go::Ending& ending, go::Size size) {
  constexpr auto kConditions = std::to_array<std::string_view>(
      {"{} need not defend{}", "{} must defend{}", "the last moves go better for {}{}", "{} wins the ko{}",
       "{}'s group{} lives", "{}'s group{} dies", "no moves are added"});
  const std::string place = size.contains(doubt.point) ? " at " + go::name(doubt.point, size) : "";
  return fmt::format(
      "if {}: {}", fmt::format(fmt::runtime(name_in(kConditions, doubt.kind)), go::name(doubt.player), place),
      describe_margin(doubt.margin, ending));
}

}  // namespace sgfkit::sgf
