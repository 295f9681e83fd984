#include <functional>

#include "libgo/judge/judge.h"
#include "training/examples.h"

namespace sgfkit::training {
namespace {

constexpr int kFewestMovesInAHundredPoints = 40;  // a shorter record with a margin has lost its end

void append_matrix(const go::Matrix& matrix, std::string& out) {
  append_number(static_cast<int>(matrix.rows), out);
  append_number(static_cast<int>(matrix.columns), out);
  for (const float value : matrix.values) append_number(value, out);
}

template <typename Item, typename... Fields>
go::Matrix table(const std::vector<Item>& items, Fields... fields) {
  go::Matrix matrix(0, sizeof...(fields));
  matrix.rows = items.size();
  for (const Item& item : items)
    (matrix.values.push_back(static_cast<float>(std::invoke(fields, item))), ...);
  return matrix;
}

}  // namespace

void append_ending(const sgf::Record& record, const go::Net& net, std::string& out) {
  const sgf::Info& info = record.info;
  if (!info.result || !info.komi || record.moves == 0 || info.rules.rules.all_alive) return;
  if (record.findings.find(sgf::Code::NoLiberty) != nullptr ||
      sgf::worst(record.findings.diagnostics()) == sgf::Severity::Error)
    return;
  const std::uint64_t key = opening_key(record);
  const std::optional<go::Amount> margin = info.result->margin();
  const bool resigned = info.result->kind == sgf::Result::Kind::Resignation;
  if (margin ? 100 * record.moves < kFewestMovesInAHundredPoints * info.size.area()
             : !resigned || key % 30 >= 2)
    return;

  go::FinalPosition position(record.game, record.to_move, record.terms(), net);
  const auto [possible, evidence] = go::gather_judge_input(position);
  const go::Amount counted = possible.candidates.front().margin();
  if (margin && (*margin - counted).hundredths() % 100 != 0) return;

  append_number(key, out);
  append_number(go::fingerprint(evidence), out);
  for (const int fact : {resigned ? 2 : position.passed ? 0 : 1, go::was_counted_by_hand(position) ? 1 : 0})
    append_number(fact, out);
  for (const go::Amount amount : {counted, margin.value_or(go::Amount(sign(info.result->winner)))})
    append_number(static_cast<float>(amount.hundredths()) / 100, out);
  using Link = go::Evidence::Link;
  using Choice = go::Evidence::Choice;
  for (const go::Matrix& matrix :
       {evidence.candidates, evidence.points, evidence.alternatives, evidence.totals,
        table(evidence.links, &Link::alternative, &Link::point, &Link::gains),
        table(evidence.choices, &Choice::region, &Choice::change, &Choice::is_alternative, &Choice::row),
        table(evidence.leads, std::identity())})
    append_matrix(matrix, out);
}

}  // namespace sgfkit::training
