#include "sgf/render/verdict.h"

#include <fmt/core.h>
#include <cmath>

#include "libgo/counting/play.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/faults.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/score_sheet.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr int kLeastLeadToName = 3;

std::string describe_explanation(const Explanation& explanation, const Info& info) {
  switch (explanation.kind) {
    case Explanation::Kind::Swapped: return "the colours are swapped";
    case Explanation::Kind::Stones: return "the margin is in stones";
    case Explanation::Kind::Rounded: return "the margin was rounded";
    case Explanation::Kind::Compensation:
      return "White got " + explanation.amount.to_string() + " for the handicap";
    case Explanation::Kind::Counting:
      return info.rules.rules.counting == go::Counting::Area ? "it was counted by territory"
                                                             : "it was counted by area";
    case Explanation::Kind::Komi: return "komi was " + explanation.amount.to_string();
    case Explanation::Kind::Overlooked:
      return "dead stones, such as " + go::name(explanation.stone, info.size) + ", were counted as alive";
    case Explanation::Kind::Rules: break;
  }
  return "the rules were " + go::to_string(explanation.rules.value_or(info.rules));
}

std::string certainty(const Scoring& scoring) {
  if (scoring.stops_early) return "an estimate: the record stops before the game ended";
  if (scoring.status == Scoring::Status::Unfinished) return "an estimate: the game is unfinished";
  if (scoring.dead_from >= DeadSource::None && scoring.ending.sure)
    return std::string("sure for the position as it stands") +
           (scoring.ending.dead.empty() ? ", with no stone dead" : "");
  if (scoring.ending.sure) return scoring.is_overruled ? "sure, with a referee's ruling" : "sure";
  if (scoring.reason != Scoring::Reason::None)
    return scoring.has_other_winner ? "sure only of the winner" : "unsure";
  const auto percent = [](double share) { return fmt::format("{:.0f}%", std::floor(100 * share)); };
  const std::string winner = scoring.is_sure_of_winner() && !scoring.has_other_winner
                                 ? ""
                                 : "; the winner " + percent(scoring.ending.winner_confidence);
  return fmt::format("unsure ({}{})", percent(scoring.ending.confidence), winner);
}

// One that gives the recorded margin, else one that changes the winner, else the likeliest.
const go::Doubt& most_telling_doubt(const ScoreVerdict& verdict) {
  const go::Ending& ending = verdict.scoring.ending;
  return *std::ranges::max_element(ending.doubts, {}, [&](const go::Doubt& doubt) {
    return std::pair(verdict.info.result && verdict.info.result->margin() == doubt.margin,
                     go::winner_at(doubt.margin, ending.score.tie_winner) != ending.score.winner());
  });
}

void add_odds(const go::Ending& ending, JsonLine& line) {
  line.list("margins");
  for (const auto [margin, probability] : ending.margins)
    line.object().field("margin", margin).field("probability", {probability, 3}).close();
  line.close().list("doubts");
  for (const go::Doubt& doubt : ending.doubts) {
    line.object().field("kind", name_in(kDoubtNames, doubt.kind));
    line.field("color", is_player(doubt.player) ? Datum(to_sgf(doubt.player)) : Datum());
    line.field("point", doubt.point != go::kPass ? Datum(to_sgf(doubt.point)) : Datum());
    line.field("margin", doubt.margin).field("probability", {doubt.probability, 3}).close();
  }
  line.close().field("second_margin", ending.second_margin);
}

std::optional<go::Amount> komi_if_missing(const ScoreVerdict& verdict) {
  return verdict.info.komi ? std::nullopt : verdict.implied_komi;
}

Datum resigners_lead(const ScoreVerdict& verdict) {
  if (!verdict.resignation || !verdict.resignation->resigners_lead) return Datum(0.0, 1).unknown();
  return {*verdict.resignation->resigners_lead, 1};
}

Row verdict_row(const ScoreVerdict& verdict) {
  const Scoring& scoring = verdict.scoring;
  const std::vector<Explanation> explanations = verdict.likely_explanations();
  const auto known = [&](const Datum& value) { return scoring.has_count() ? value : value.unknown(); };
  return {
      {{"file"}, verdict.game.file},
      {{"game"}, verdict.game.number},
      {{"status"}, name_in(kStatusNames, scoring.status)},
      {{"reason"}, scoring.stops_early ? "stops-early" : describe_reason(scoring)},
      {{"margin"}, known(scoring.ending.score.margin())},
      {{"result"}, known(scoring.ending.score.result())},
      {{"recorded"}, verdict.info.result},
      {{"agrees"}, scoring.agrees},
      {{"confidence"}, known({scoring.ending.confidence, 3})},
      {{"sure"}, scoring.ending.sure},
      {{"rules"}, known(go::to_string(verdict.info.rules))},
      {{"komi"}, verdict.info.komi},
      {{"implied_komi"}, komi_if_missing(verdict)},
      {{"dead_from"}, known(name_in(kDeadSourceNames, scoring.dead_from))},
      {{"explanation"}, explanations.empty() ? "" : name_in(kExplanationNames, explanations.front().kind)},
      {{"engine_result"}, verdict.opinion ? verdict.opinion->result : std::nullopt},
      {{"winner_confidence"}, known({scoring.ending.winner_confidence, 3})},
      {{"disputed"}, verdict.is_disputed()},
      {{"ruled"}, scoring.is_overruled},
      {{"resigner_lead"}, resigners_lead(verdict)}};
}

}  // namespace

std::string describe_reason(const Scoring& scoring) {
  using Reason = Scoring::Reason;
  switch (scoring.reason) {
    case Reason::None: break;
    case Reason::Unreadable: return scoring.subject;
    case Reason::NoStone: return "--dead: there is no stone on " + scoring.subject;
    case Reason::NoStoneToRule: return "there is no stone to mark on " + scoring.subject;
    case Reason::RuledBothWays: return "the chain on " + scoring.subject + " is marked both dead and alive";
    case Reason::NotAdded: return "the count adds no move on " + scoring.subject;
    case Reason::CannotAdd:
      return "the move " + scoring.subject +
             " cannot be added: it needs an empty point of the board, and a liberty";
    case Reason::AddedIsDead:
      return "the move " + scoring.subject +
             " cannot be added: it would be a dead stone in the opponent's territory";
    case Reason::BadPrisoners:
      return "XP[" + scoring.subject + "] is no pair of numbers; --prisoners sets them";
    case Reason::BadCount:
      return "XF[" + scoring.subject +
             "] of the written count does not fit this game; --dead auto counts it afresh";
    case Reason::NoMarks: return "the record has no TB or TW marks; use --dead auto, none, or points";
    case Reason::Resigned: return "resigned";
    case Reason::LostOnTime: return "lost on time";
    case Reason::Forfeited: return "forfeited";
    case Reason::Void: return "void";
    case Reason::EndedEarly: return "ended early";
    case Reason::AgreedDraw: return "drawn by agreement";
    case Reason::MissingKomi: return "komi is missing, and counted as 0";
    case Reason::IllegalMoves: return "the record has illegal moves";
    case Reason::ImplausibleKomi: return "no game has this komi; --komi sets another";
    case Reason::UnknownRules: return "RU is not understood; --rules names the rules";
    case Reason::ContradictoryTerms: return "the record states two komis, or two sets of rules";
    case Reason::UnknownResult: return "RE is not understood, so the game may have ended without a count";
    case Reason::CutOff: return "the record was cut off before it was repaired";
    case Reason::NoLiberty: return "stones stand without a liberty";
    case Reason::FoxVariant: return "RL says that Fox counted this game by a variant of its own";
  }
  return "";
}

std::string describe_resignation(const ScoreVerdict& verdict) {
  const ResignationCheck& check = verdict.resignation.value();
  const Result& result = verdict.info.result.value();
  if (!check.is_disputed) return "resigned, and nothing speaks against " + result.to_string();
  const auto lead = std::lround(check.resigners_lead.value());
  return fmt::format(
      "{} is said to have resigned, but {}{}", go::name(opponent(result.winner)),
      check.resigner_moved_last ? "made the last move and " : "",
      lead < kLeastLeadToName ? "is not behind" : fmt::format("leads by about {} points", lead));
}

std::string summarise(const ScoreVerdict& verdict) {
  return summarise(verdict, verdict.likely_explanations());
}

std::string summarise(const ScoreVerdict& verdict, std::span<const Explanation> explanations,
                      std::string_view remark) {
  const Scoring& scoring = verdict.scoring;
  const std::string reason = printable(describe_reason(scoring));
  if (scoring.status == Scoring::Status::Skipped && verdict.resignation) return describe_resignation(verdict);
  if (!scoring.has_count()) return fmt::format("{}: {}", name_in(kStatusNames, scoring.status), reason);

  std::string text = fmt::format("{}, {}", scoring.ending.score.result(), certainty(scoring));
  if (scoring.agrees == true) {
    text += ", as recorded";
  } else if (verdict.info.result) {
    text += "; recorded " + verdict.info.result->to_string();
  }
  if (verdict.disputes_resignation()) return text + "; " + describe_resignation(verdict);
  for (const Explanation& each : explanations)
    text += (&each == explanations.data() ? ", as if " : ", or ") + describe_explanation(each, verdict.info);
  text += remark;
  if (const go::Ending& ending = scoring.ending;
      ending.finished && !ending.sure && reason.empty() && !scoring.has_other_winner) {
    if (!ending.doubts.empty()) {
      text += "; " + describe_doubt(most_telling_doubt(verdict), ending, verdict.info.size);
    } else if (ending.second_margin) {
      text += "; if it is finished more plainly: " + describe_margin(*ending.second_margin, ending);
    }
  }
  if (!reason.empty()) text += "; " + reason;
  if (const std::optional<go::Amount> komi = komi_if_missing(verdict))
    text += "; the result implies " + komi->to_string();
  if (const std::optional<EngineOpinion>& opinion = verdict.opinion)
    text += opinion->result ? "; the engine says " + opinion->result->to_string()
                            : "; no second opinion: " + printable(opinion->failure);
  return text;
}

std::string verdict_line(const ScoreVerdict& verdict) {
  return label(verdict.game) + ": " + summarise(verdict) + '\n';
}

std::string verdict_details(const ScoreVerdict& verdict, const Record& record) {
  if (!verdict.scoring.has_count()) return "";
  const go::Ending& ending = verdict.scoring.ending;
  const go::Size size = record.info.size;
  const ScoreSheet sheet(record.game.board(), ending);
  std::string text =
      fmt::format("  {}; {}\n{}", describe_players(record), describe_rules(record.info), sheet.text());
  const auto add = [&](std::string_view heading, const std::string& list) {
    if (!list.empty()) text += fmt::format("  {}: {}\n", heading, list);
  };
  add(fmt::format("Dead stones ({}{})", name_in(kDeadSourceNames, verdict.scoring.dead_from),
                  verdict.scoring.is_overruled ? ", with a referee's ruling" : ""),
      verdict.scoring.is_overruled && ending.score.dead.empty() ? "none"
                                                                : point_names(ending.score.dead, size));
  for (const ScoreSheet::Note& note : sheet.notes()) add(note.heading, note.text);
  if (verdict.opinion) add("The engine's dead stones", point_names(verdict.opinion->dead, size));
  return text;
}

void append_verdict_header(Sink& out) {
  if (out.format() == Format::Csv) out.add_header(verdict_row({}));
}

void append_verdict(const ScoreVerdict& verdict, Sink& out) {
  if (out.format() != Format::Json) return out.add_row(verdict_row(verdict));
  const go::Ending& ending = verdict.scoring.ending;
  JsonLine line(out.text);
  add_fields(verdict_row(verdict), line);
  add_marks(ending, line);
  line.list("added");
  for (const go::AddedMove& added : ending.added) {
    line.object().field("color", to_sgf(added.move.color)).field("point", to_sgf(added.move.point));
    line.field("purpose", name_in(kPurposeNames, added.purpose)).close();
  }
  line.close().object("sheet");
  for (const SheetLine& sum :
       verdict.scoring.has_count() ? sheet_lines(ending.score) : std::vector<SheetLine>()) {
    line.object(sum.name).field("black", sum.points.black).field("white", sum.points.white).close();
  }
  line.close();
  add_odds(ending, line);
  if (verdict.opinion)
    line.points("engine_dead", verdict.opinion->dead).field("engine_failure", verdict.opinion->failure);
  line.finish();
}

void add_marks(const go::Ending& ending, JsonLine& line) {
  line.points("dead", ending.dead).object("territory");
  line.points("black", ending.score.tally.black.territory)
      .points("white", ending.score.tally.white.territory)
      .close();
  line.points("unsettled", ending.unsettled);
}

}  // namespace sgfkit::sgf
