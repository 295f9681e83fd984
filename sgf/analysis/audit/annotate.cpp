#include "sgf/analysis/audit/annotate.h"

#include <algorithm>

#include "sgf/analysis/common/written_count.h"
#include "sgf/record/numbers.h"
#include "sgf/record/position.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

bool has_result(const Record& record) {
  return !text::is_one_of(record.header.text(Field::Result), {"", "?"});
}

// The players' own marks stay unless someone has changed the count.
std::vector<Edit> marks_of(const Record& record, const Scoring& scoring, AnnotateOptions options) {
  if (scoring.dead_from == DeadSource::Marks && !scoring.is_overruled && !read_written_count(record) &&
      !has_stray_marks(record))
    return {};
  return write_count(record, scoring.ending,
                     scoring.is_overruled || options.is_accepted || scoring.dead_from > DeadSource::Marks);
}

}  // namespace

WriteObstacle find_obstacle(const Record& record, const Scoring& scoring, AnnotateOptions options) {
  if (!scoring.has_count()) return WriteObstacle::NoCount;
  if (!scoring.ending.sure && !options.unsure) return WriteObstacle::Unsure;
  if (options.replace) return WriteObstacle::None;
  if (has_result(record) && scoring.agrees != true) return WriteObstacle::OtherResult;
  return marks_of(record, scoring, options).size() > 1 ? WriteObstacle::OtherMarks : WriteObstacle::None;
}

std::vector<Edit> annotate(const Record& record, const Scoring& scoring, AnnotateOptions options) {
  if (find_obstacle(record, scoring, options) != WriteObstacle::None) return {};
  std::vector<Edit> edits;
  const auto set = [&](Field field, const std::string& text) {
    std::ranges::move(set_field(record, field, text), std::back_inserter(edits));
  };
  const std::string result = scoring.ending.score.result();
  const bool has_new_terms = record.komi_is_replaced || record.rules_are_replaced;
  const bool sets_result =
      !has_result(record) || (options.replace && Result::parse(result) != record.info.result);
  // Even an empty entry says that the result is counted.
  if (sets_result && record.header.text(Field::Result).empty())
    edits.push_back(keep_original(record, {Original::Kind::Value, "", "RE"}));
  // A result in stones or in words might be read otherwise under new terms.
  const std::optional<std::string> spelled = has_new_terms ? spell_out(Field::Result, record) : std::nullopt;
  if (sets_result || spelled) set(Field::Result, sets_result ? result : *spelled);

  // The count would not read back under the old terms, nor beside a komi whose form says that the margin is
  // in stones, or whose meaning goes by the old rules.
  const bool sets_komi = record.komi_is_replaced ||
                         ((sets_result || spelled) && has_margin_in_stones(record)) ||
                         (record.rules_are_replaced && spell_out(Field::Komi, record));
  if (sets_komi) set(Field::Komi, komi_text(record.info.komi.value(), record));
  if (record.rules_are_replaced || (!edits.empty() && must_state_rules(record, record.info.komi)))
    set(Field::Rules, rules_value(record.info.rules));
  if (scoring.terms.prisoners != go::PerColor<int>() || !written_prisoners(record).empty()) {
    const go::PerColor<int>& played = record.game.captures();
    const go::PerColor<int> all{played.black + scoring.terms.prisoners.black,
                                played.white + scoring.terms.prisoners.white};
    std::ranges::move(set_property(record, kPrisonersName, prisoners_text(all)), std::back_inserter(edits));
  }

  std::ranges::move(marks_of(record, scoring, options), std::back_inserter(edits));
  return edits;
}

}  // namespace sgfkit::sgf
