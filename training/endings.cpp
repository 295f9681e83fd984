#include <algorithm>
#include <functional>

#include "libgo/counting/play.h"
#include "libgo/judge/judge.h"
#include "libgo/random.h"
#include "sgf/record/position.h"
#include "training/examples.h"

namespace sgfkit::training {
namespace {

constexpr int kFewestMovesInAHundredPoints = 40;  // a shorter record with a margin has lost its end

// One game in so many is taken with its resignation, and one is cut short. It is mostly amateurs who bring
// unfinished games, and theirs turn round more often.
constexpr std::size_t kAmongAmateurs = 2;
constexpr std::size_t kAmongOthers = 25;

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

bool is_amateur(const sgf::Record& record) {
  return std::ranges::all_of(go::kPlayers, [&](go::Color player) {
    return record.ranks[player] && record.ranks[player]->kind != sgf::Rank::Kind::Pro;
  });
}

void append_evidence(const sgf::Record& record, go::FinalPosition& position, bool is_cut, std::string& out) {
  const sgf::Result& result = record.info.result.value();
  const std::optional<go::Amount> margin = result.margin();
  const auto [possible, evidence] = go::gather_judge_input(position);
  const go::Amount counted = possible.candidates.front().margin();
  if (margin && (*margin - counted).hundredths() % 100 != 0) return;

  append_number(opening_key(record), out);
  append_number(go::fingerprint(evidence), out);
  for (const int fact : {!margin           ? 2
                         : is_cut          ? 3
                         : position.passed ? 0
                                           : 1,
                         static_cast<int>(go::kind_of_judge(position))})
    append_number(fact, out);
  for (const go::Amount amount : {counted, margin.value_or(go::Amount(sign(result.winner)))})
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

}  // namespace

void append_ending(const sgf::Record& record, const go::Net& net, std::string& out) {
  const sgf::Info& info = record.info;
  if (!info.result || !info.komi || record.moves == 0 || info.rules.rules.all_alive) return;
  if (record.findings.find(sgf::Code::NoLiberty) != nullptr ||
      sgf::worst(record.findings.diagnostics()) == sgf::Severity::Error)
    return;
  const std::uint64_t key = opening_key(record);
  const bool is_counted = info.result->margin().has_value();
  if (is_counted ? 100 * record.moves < kFewestMovesInAHundredPoints * info.size.area()
                 : info.result->kind != sgf::Result::Kind::Resignation)
    return;

  go::Random random(key);
  const std::size_t one_in = is_amateur(record) ? kAmongAmateurs : kAmongOthers;
  if (is_counted || random.below(one_in) == 0) {
    go::FinalPosition position(record.game, record.to_move, record.terms(), net);
    append_evidence(record, position, false, out);
  }
  if (random.below(one_in) != 0) return;
  const int moves =
      record.moves - 1 - static_cast<int>(random.below(static_cast<std::size_t>(3 * record.moves / 4) + 1));
  const go::Game game = sgf::game_after(record, moves);
  if (moves < 1 || go::has_barely_begun(game)) return;
  go::FinalPosition position(game, opponent(game.move(game.steps() - 1).color), record.terms(), net);
  if (position.looks_unfinished()) append_evidence(record, position, true, out);
}

}  // namespace sgfkit::training
