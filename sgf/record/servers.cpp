#include "sgf/record/servers.h"

#include "sgf/import/import.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// Fox's AP is often lost on saving again, but its two clock properties stay. A GIB file is named in SO, and
// leaves its header in XO.
Server identify_by_properties(const syntax::Tree& tree) {
  bool has_periods = false;
  bool has_period_time = false;
  bool was_gib = false;
  const std::span<const syntax::Value> values = tree.values_before(tree.main_line);
  for (const syntax::Value& value : values.first(std::min(values.size(), tree.plain_tail))) {
    has_periods |= value.key == syntax::key("TC");
    has_period_time |= value.key == syntax::key("TT");
    if (value.key == syntax::key("AP") && text::contains(tree.raw(value.span), "foxwq")) return Server::Fox;
    was_gib |= value.key == syntax::key("SO") && tree.raw(value.span) == foreign::kGibSource;
    if (value.key != Originals::kKey) continue;
    const Original entry = Originals(tree).among({&value, 1}).front();
    // No other text said anything before it was repaired either.
    const bool was_value = entry.kind != Original::Kind::Text && entry.kind != Original::Kind::Cut;
    if (was_value && entry.property() == "AP" && text::contains(entry.text, "foxwq")) return Server::Fox;
    was_gib |= entry.kind == Original::Kind::Source && entry.text.starts_with("\\[GAME");
  }
  return has_periods && has_period_time ? Server::Fox : was_gib ? Server::Tygem : Server::Other;
}

}  // namespace

Server identify_server(const Record& record) {
  const std::string_view place = record.header.text(Field::Place);
  if (place.starts_with("OGS")) return Server::Ogs;
  if (text::contains(place, "CGOS")) return Server::Cgos;
  return identify_by_properties(record.tree);
}

bool is_fox_variant(const Record& record) {
  const syntax::Value* const variant =
      record.server == Server::Fox ? record.header.find(syntax::key("RL")) : nullptr;
  return variant != nullptr && !text::is_one_of(text::trim(record.tree.raw(variant->span)), {"", "0"});
}

void adapt_rules_to_server(Record& record) {
  go::RuleSet& set = record.info.rules;
  const auto note = [&](std::string_view change) {
    record.findings.add(Code::Dialect, Severity::Note, record.header.offset(Field::Rules),
                        std::string(change));
  };
  if (record.server == Server::Ogs) {
    if (set.name == "ing") set.rules.compensation = go::Compensation::N;
    if (set.name == "ing" && record.info.handicap > 0)
      note("OGS gives White a point for each handicap stone under Ing rules");
    const bool compensates =
        set.rules.counting == go::Counting::Area && set.rules.compensation == go::Compensation::N;
    if (compensates && record.header.text(Field::Handicap) == "1") {
      record.compensation = 1;
      note("OGS gives White a point for a handicap of 1");
    }
  } else if (record.server == Server::Cgos && set.name == "tromp-taylor") {
    set.rules.suicide = false;
    note("CGOS forbids suicide");
  } else if (record.server == Server::Cgos && set.name == "chinese") {
    set.rules.all_alive = true;
    note("CGOS counts every stone as alive");
  }
}

}  // namespace sgfkit::sgf
