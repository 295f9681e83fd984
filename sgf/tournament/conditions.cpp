#include "sgf/tournament/conditions.h"

#include <algorithm>

#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

bool has_tag(const syntax::Tree& tree, std::string_view tag) {
  const std::string wanted = text::fold(tag);
  return std::ranges::any_of(tree.values, [&](const syntax::Value& value) {
    const bool is_prose =
        value.key == syntax::key("C") || value.key == syntax::key("GC") || value.key == syntax::key("GN");
    const std::string prose = is_prose ? text::fold(syntax::simple_text(tree.raw(value.span))) : "";
    for (std::size_t at = prose.find(wanted); at != text::kNowhere; at = prose.find(wanted, at + 1)) {
      const char next = text::peek(prose, at + wanted.size());
      if (!text::is_letter(next) && !text::is_digit(next)) return true;
    }
    return false;
  });
}

}  // namespace

int handicap_of(const Record& record) {
  const Info& info = record.info;
  // Some servers write HA[1] in even games too.
  const bool has_komi = info.komi >= go::Amount(1);
  return info.handicap == 0 && !has_komi && record.header.text(Field::Handicap) == "1" ? 1 : info.handicap;
}

bool fits_komi(go::Amount komi, int handicap, go::Amount even) {
  return handicap == 0 ? komi == even : komi.abs() < go::Amount(1);
}

std::vector<Condition> find_unmet(const Record& record, const Conditions& conditions) {
  const Info& info = record.info;
  const std::optional<Overtime> overtime = clock_of(record).overtime;
  const int handicap = info.handicap == 0 && info.komi == conditions.komi ? 0 : handicap_of(record);
  Range<Date> days = conditions.date;
  if (days.high) days.high = latest(*days.high);
  std::vector<Condition> unmet;
  const auto require = [&](Condition condition, bool holds) {
    if (!holds) unmet.push_back(condition);
  };
  require(Condition::Tag, conditions.tag.empty() || has_tag(record.tree, conditions.tag));
  require(Condition::Time, conditions.seconds.holds(info.seconds));
  require(Condition::Overtime,
          conditions.overtime.holds(overtime ? std::optional(overtime->seconds_a_move()) : std::nullopt));
  require(Condition::Komi,
          !conditions.komi || (info.komi && fits_komi(*info.komi, handicap, *conditions.komi)));
  require(Condition::Handicap, conditions.handicap.holds(handicap));
  require(Condition::Size, !conditions.size || conditions.size == info.size);
  require(Condition::Rules, conditions.rules.empty() || conditions.rules == info.rules.name);
  require(Condition::Date, days.holds(info.date));
  require(Condition::Moves, conditions.moves.holds(record.moves));
  return unmet;
}

}  // namespace sgfkit::sgf
