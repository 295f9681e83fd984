#include "sgf/analysis/audit/reasons.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/analysis/common/written_count.h"
#include "sgf/record/servers.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Reason = Scoring::Reason;

// Whether the record has a second value for a field, or had one before it was repaired.
bool is_contradicted(const Record& record, Field field) {
  const Header& header = record.header;
  if (header.value(field) == nullptr) return false;
  const std::string_view first = text::trim(record.tree.raw(header.value(field)->span));
  const std::span<const syntax::Value> values = record.tree.values_before(record.tree.main_line);
  const auto differs = [&](const syntax::Value& value) {
    return value.key == header.value(field)->key &&
           !text::is_one_of(text::trim(record.tree.raw(value.span)), {"", first});
  };
  const std::string_view name = property_name(field);
  const auto differed = [&](const Original& entry) {
    return entry.kind == Original::Kind::Repeated && entry.property() == name &&
           entry.text != fmt::format("{}[{}]", name, first) && entry.text != fmt::format("{}[]", name);
  };
  return std::ranges::any_of(values, differs) ||
         std::ranges::any_of(Originals(record.tree).among(values), differed);
}

}  // namespace

Reason reason_to_skip(const Record& record) {
  const std::optional<Result>& result = record.info.result;
  if (result && record.server == Server::Fox) {
    if (result->kind == Result::Kind::Unstated) return Reason::EndedEarly;
    if (result->kind == Result::Kind::Draw && !read_written_count(record)) return Reason::AgreedDraw;
  }
  switch (result ? result->kind : Result::Kind::Unstated) {
    case Result::Kind::Resignation: return Reason::Resigned;
    case Result::Kind::Time: return Reason::LostOnTime;
    case Result::Kind::Forfeit: return Reason::Forfeited;
    case Result::Kind::Void: return Reason::Void;
    default: return Reason::None;
  }
}

bool is_cut_off(const Record& record) { return Originals(record.tree).has(Original::Kind::Cut); }

Reason reason_to_doubt(const Record& record) {
  if (is_fox_variant(record)) return Reason::FoxVariant;
  if (!record.info.komi) return Reason::MissingKomi;
  if (worst(record.findings.diagnostics()) == Severity::Error) return Reason::IllegalMoves;
  if (record.komi_in_doubt) return Reason::ImplausibleKomi;
  if (record.rules_in_doubt) return Reason::UnknownRules;
  if (is_contradicted(record, Field::Komi) ||
      (record.info.rules_source != RulesSource::Option && is_contradicted(record, Field::Rules)))
    return Reason::ContradictoryTerms;
  if (!record.info.result && !text::is_one_of(record.header.text(Field::Result), {"", "?"}))
    return Reason::UnknownResult;
  if (is_cut_off(record)) return Reason::CutOff;
  const bool may_lack_liberty = record.findings.find(Code::NoLiberty) != nullptr;
  return may_lack_liberty && !record.game.board().stones_without_liberty().empty() ? Reason::NoLiberty
                                                                                   : Reason::None;
}

}  // namespace sgfkit::sgf
