#include "sgf/render/audit.h"

#include <fmt/core.h>

#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/score_sheet.h"
#include "sgf/render/verdict.h"

namespace sgfkit::sgf {
namespace {

std::string describe_cause(const SharedCause& shared, std::size_t disagreements) {
  const auto& [kind, komi, rules] = shared.cause;
  const std::string option = kind == Cause::Kind::Komi    ? "--komi " + komi.to_string()
                             : kind == Cause::Kind::Rules ? "--rules " + rules
                                                          : "";
  const std::array<std::string, 4> fits{"komi " + komi.to_string(), "margins in stones of two points",
                                        "other rules", "swapped colours"};
  return fmt::format("{} of {} disagreements fit {}, in {} games with komi {} under {} rules{}",
                     with_commas(shared.games), with_commas(disagreements),
                     fits[static_cast<std::size_t>(kind)], shared.terms.has_handicap ? "handicap" : "even",
                     shared.terms.komi.to_string(), shared.terms.rules,
                     option.empty() ? "" : "; " + option + " counts them that way");
}

Row dispute_row(const Dispute& dispute, const std::string& reason, const std::string& command) {
  const ScoreVerdict& verdict = *dispute.verdict;
  return {{{"file"}, verdict.game.file},
          {{"game"}, verdict.game.number},
          {{"black"}, verdict.players.black},
          {{"white"}, verdict.players.white},
          {{"date"}, verdict.info.date},
          {{"event"}, verdict.event},
          {{"fault"}, dispute.is_on_winner ? "winner" : "margin"},
          {{"recorded"}, verdict.info.result},
          {{"result"}, verdict.scoring.has_count() ? verdict.scoring.ending.score.result() : ""},
          {{"explanation"}, dispute.explanation ? name_in(kExplanationNames, dispute.explanation->kind) : ""},
          {{"event_games"}, dispute.games},
          {{"reason"}, reason},
          {{"command"}, command}};
}

}  // namespace

std::vector<std::pair<std::size_t, std::string_view>> count_outcomes(const Audit& audit) {
  constexpr std::array<std::string_view, Audit::kOutcomes> kLabels{
      "agree with the record",
      "are sure, with no count on record",
      "are unsure",
      "are unfinished",
      "stop before the game ended, so their results cannot be checked",
      "were resigned, and nothing speaks against their results",
      "were skipped: lost on time, forfeited, or resigned where the record cannot tell by whom",
      "could not be counted",
      "differ from the record, by no more than a count may miss",
      "surely disagree on the winner",
      "surely disagree on the margin",
      "are said to be resigned by a player who seems to have won"};
  std::vector<std::pair<std::size_t, std::string_view>> counts;
  for (std::size_t outcome = 0; outcome < Audit::kOutcomes; ++outcome) {
    if (const std::size_t games = audit.count(static_cast<Audit::Outcome>(outcome)); games > 0)
      counts.emplace_back(games, kLabels[outcome]);
  }
  return counts;
}

std::vector<std::string> describe_shared_causes(const Audit& audit) {
  std::vector<std::string> lines;
  for (const SharedCause& cause : audit.shared_causes())
    lines.push_back(describe_cause(cause, audit.disagreements()));
  return lines;
}

std::string describe_audit(const Audit& audit) {
  std::string text;
  for (const std::string& line : describe_shared_causes(audit)) text += line + '\n';
  for (const auto& [games, outcome] : count_outcomes(audit))
    text += fmt::format("{:>10}  {}\n", with_commas(games), outcome);
  return text;
}

std::string describe_occasion(const ScoreVerdict& verdict) {
  std::string text = describe_players(verdict.players);
  if (verdict.info.date) text += ", " + verdict.info.date->to_string();
  return verdict.event.empty() ? text : text + ", " + printable(verdict.event);
}

std::string describe_dispute(const Dispute& dispute) {
  std::vector<Explanation> explanations;
  if (dispute.explanation) explanations.push_back(*dispute.explanation);
  const std::string remark =
      dispute.games > 0 ? fmt::format(", like {} of this event", counted(dispute.games, "other game"))
      : dispute.is_far_off()
          ? "; so far apart that a move may be wrong or missing, or the count may have misread a group"
      : dispute.is_close() ? "; so close that the count may be at fault"
                           : "";
  return summarise(*dispute.verdict, explanations, remark);
}

std::string mending_command(const Dispute& dispute) {
  const std::optional<std::pair<std::string, std::string>> correction = dispute.correction();
  if (!correction) return "";
  return edit_command(dispute.verdict->game,
                      " --set " + shell_word(correction->first + '=' + correction->second),
                      dispute.verdict->can_be_replaced);
}

Diagram disputed_board(const ScoreVerdict& verdict) {
  if (verdict.scoring.has_count()) return ScoreSheet(*verdict.board, verdict.scoring.ending).diagram();
  return {*verdict.board, verdict.last_move != go::kPass ? std::optional(verdict.last_move) : std::nullopt};
}

std::string describe_disputes(std::span<const Dispute> disputes) {
  std::string text;
  const Dispute* before = nullptr;
  for (const Dispute& dispute : disputes) {
    if (before == nullptr || before->is_on_winner != dispute.is_on_winner)
      text +=
          fmt::format("Another {}, the likeliest fault first:\n", dispute.is_on_winner ? "winner" : "margin");
    text += fmt::format("  {}: {}\n    {}\n", label(dispute.verdict->game),
                        describe_occasion(*dispute.verdict), describe_dispute(dispute));
    if (const std::string command = mending_command(dispute); !command.empty())
      text += "    " + command + '\n';
    before = &dispute;
  }
  return text;
}

void append_disputes(std::span<const Dispute> disputes, Sink& out) {
  if (out.format() == Format::Text) return void(out.text += describe_disputes(disputes));
  const ScoreVerdict blank;
  if (out.format() == Format::Csv) out.add_header(dispute_row({{}, &blank}, "", ""));
  for (const Dispute& dispute : disputes)
    out.add_row(dispute_row(dispute, describe_dispute(dispute), mending_command(dispute)));
}

}  // namespace sgfkit::sgf
