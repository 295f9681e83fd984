#include "sgf/record/faults.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/record/nodes.h"

namespace sgfkit::sgf {
namespace {

void report(Code code, Severity severity, std::string_view deed, const MoveSite& site, Record& record) {
  Diagnostic& diagnostic = record.findings.add(
      code, severity, site.value->name,
      fmt::format("move {}{}: {} {}", site.number, site.on_main_line ? "" : " of a variation",
                  go::name(site.move.color), deed));
  diagnostic.move = site.number;
  if (!site.move.is_pass()) diagnostic.point = site.move.point;
}

Severity gravity(const MoveSite& site) { return site.on_main_line ? Severity::Error : Severity::Warning; }

bool is_last_stone(const MoveSite& site, const Record& record) {
  const std::span<const syntax::Value> line = record.tree.values_before(record.tree.main_line);
  return std::none_of(site.value + 1, line.data() + line.size(), [&](const syntax::Value& value) {
    return mover(value.key) != go::Color::None &&
           read_move(record.tree.raw(value.span), record.info.size) != go::kPass;
  });
}

// An illegal move that ended the game is a true record of what happened.
std::string_view excuse(Code code, const MoveSite& site, const Record& record) {
  const std::optional<Result>& result = record.info.result;
  if (code == Code::Cycle || code == Code::OffBoard) return "";
  if (site.is_forced) return "; KO says that this is meant";
  if (code == Code::TurnOrder && record.server == Server::Fox) return "; Fox does not record passes";
  if (!result || !site.on_main_line) return "";
  if (result->kind == Result::Kind::Void && code == Code::Superko) return "; the game is void";
  // The Chinese rules let an event rule a triple ko a draw.
  if (result->kind == Result::Kind::Draw && code == Code::Superko && record.info.rules.name == "chinese")
    return "; the game is drawn";
  const bool forfeits = result->kind == Result::Kind::Forfeit && result->winner != site.move.color;
  return forfeits && is_last_stone(site, record) ? ", and forfeits" : "";
}

}  // namespace

std::string describe_rules(const Info& info) {
  return go::to_string(info.rules) +
         (info.rules_source == RulesSource::Inferred ? " rules, inferred" : " rules");
}

void report_verdict(go::Verdict verdict, const MoveSite& site, Record& record) {
  const go::Size size = record.info.size;
  if (verdict == go::Verdict::OffBoard) {
    const std::string deed =
        fmt::format("plays [{}], outside the {}x{} board", to_sgf(site.move.point), size.width, size.height);
    return report(Code::OffBoard, gravity(site), deed, site, record);
  }
  Code code = Code::Cycle;
  std::string_view deed = "repeats an earlier position with {}";
  if (verdict == go::Verdict::Occupied) {
    code = Code::Occupied;
    deed = "plays on the stone at {}";
  } else if (verdict == go::Verdict::Suicide) {
    code = Code::Suicide;
    deed = "commits suicide at {}";
  } else if (verdict == go::Verdict::Ko) {
    code = Code::Ko;
    deed = "retakes the ko at {} at once";
  } else if (verdict == go::Verdict::Superko) {
    code = Code::Superko;
  }
  const std::string_view reason = excuse(code, site, record);
  const Severity severity = code == Code::Cycle || !reason.empty() ? Severity::Note : gravity(site);
  if (record.findings.is_full(code, severity)) return;
  report(code, severity,
         fmt::format("{}{} ({})", fmt::format(fmt::runtime(deed), go::name(site.move.point, size)), reason,
                     describe_rules(record.info)),
         site, record);
}

void report_out_of_turn(const MoveSite& site, Record& record) {
  // Commentators leave out a move on purpose, to show what follows if a player plays elsewhere.
  const std::string_view reason = excuse(Code::TurnOrder, site, record);
  report(Code::TurnOrder, site.on_main_line && reason.empty() ? Severity::Warning : Severity::Note,
         fmt::format("moves {}out of turn{}", site.number == 1 ? "first, " : "", reason), site, record);
}

void report_stones_without_liberty(std::span<const go::Point> stones, std::size_t node, Record& record) {
  const std::string first = go::name(stones.front(), record.info.size);
  record.findings
      .add(Code::NoLiberty, Severity::Warning, record.tree.nodes[node].offset,
           stones.size() == 1 ? fmt::format("the setup leaves the stone at {} without a liberty", first)
                              : fmt::format("the setup leaves {} stones without a liberty, the first at {}",
                                            stones.size(), first))
      .point = stones.front();
}

void report_other_game(std::size_t node, Record& record) {
  const syntax::Tree& tree = record.tree;
  std::string own;
  for (const syntax::Value& value : tree.values_of(node)) {
    for (const Field field : {Field::Black, Field::White, Field::Result}) {
      if (value.key != syntax::key(property_name(field))) continue;
      const syntax::Value* const first = record.header.value(field);
      const std::string_view text = text::trim(tree.raw(value.span));
      // Analysis gives a variation of the same game another result.
      const bool is_analysis = field == Field::Result && first != nullptr && tree.node_at(first->name) == 0;
      const bool is_repeated =
          first != nullptr && tree.node_at(first->name) == 0 && text == text::trim(tree.raw(first->span));
      if (!text.empty() && !is_analysis && !is_repeated)
        own += fmt::format("{}[{}]", property_name(field), text::excerpt(text));
    }
  }
  if (!own.empty()) {
    record.findings.add(Code::OtherGame, Severity::Warning, tree.nodes[node].offset,
                        fmt::format("{} is another game in the same tree; it is read only as a variation",
                                    text::excerpt(own, 120)));
  }
}

void report_unreadable_move(const MoveSite& site, Record& record) {
  const std::string deed =
      fmt::format("plays [{}], which is no point", text::excerpt(record.tree.raw(site.value->span)));
  report(Code::BadMove, gravity(site), deed, site, record);
}

}  // namespace sgfkit::sgf
