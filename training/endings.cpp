#include <algorithm>

#include "libgo/life/judge.h"
#include "training/examples.h"

namespace sgfkit::training {

void append_ending(const sgf::Record& record, const go::Net& net, std::string& out) {
  const sgf::Info& info = record.info;
  if (!info.result || !info.komi || record.moves == 0) return;
  const std::uint64_t key = opening_key(record);
  const std::optional<go::Amount> margin = info.result->margin();
  const bool resigned = info.result->kind == sgf::Result::Kind::Resignation;
  if (margin ? !go::ends_with_pass(record.game) && key % 10 >= 4 : !resigned || key % 30 >= 2) return;

  go::Scene scene(record.game, record.to_move, {*info.komi, info.handicap}, net);
  const std::vector<go::Candidate> candidates = go::find_candidates(scene);
  const go::Matrix evidence = go::gather_evidence(scene, candidates);
  const auto right = std::ranges::find_if(
      candidates, [&](const go::Candidate& each) { return each.score.margin() == margin; });
  append_number(key, out);
  for (const std::size_t number :
       {evidence.rows, evidence.columns, static_cast<std::size_t>(right - candidates.begin())}) {
    append_number(static_cast<int>(number), out);
  }
  append_number(resigned ? 2 : scene.passed ? 0 : 1, out);
  for (const float value : evidence.values) append_number(value, out);
}

}  // namespace sgfkit::training
