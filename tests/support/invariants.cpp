#include "tests/support/invariants.h"

#include "sgf/record/repair.h"
#include "sgf/record/rewrite.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

std::vector<go::Move> moves_of(const sgf::Record& record) {
  std::vector<go::Move> moves;
  for (std::size_t step = 0; step < record.game.steps(); ++step) {
    if (record.game.move(step).color != go::Color::None) moves.push_back(record.game.move(step));
  }
  return moves;
}

std::string check_repair(const sgf::Record& record) {
  const std::string once = sgf::repair_record(record, {}, {}).text;
  if (once.empty()) return "";
  if (!text::is_utf8(once)) return "the repair is not UTF-8";

  sgf::Record again;
  sgf::read({.source = record.frame.source, .bytes = once}, {.repairs = true}, again);
  if (!again.tree.problems.empty()) return "the repair is not sound SGF: " + once;
  if (sgf::repair_record(again, {}, {}).text != once) return "a second repair changes something: " + once;
  if (record.playable && (!again.playable || moves_of(again) != moves_of(record)))
    return "the repair changes the moves: " + once;
  if (record.playable && again.game.board().hash() != record.game.board().hash())
    return "the repair changes the position: " + once;
  if (record.playable && (again.info.komi != record.info.komi || again.info.result != record.info.result))
    return "the repair changes komi or result: " + once;
  return "";
}

}  // namespace

std::string check_invariants(std::string_view bytes) {
  const Records records(bytes, {.repairs = true});
  std::string joined;
  bool is_plain = true;
  for (std::size_t index = 0; index < records.size(); ++index) {
    const sgf::Record& record = records[index];
    if (!text::is_utf8(record.tree.text)) return "the decoded text is not UTF-8";
    if (std::string broken = check_repair(record); !broken.empty()) return broken;
    joined += sgf::apply_to_file_bytes(record, {});
    is_plain &= !record.is_imported && (record.frame.wide_encoding.empty() || !record.encoding_in_doubt);
  }
  return is_plain && joined != bytes ? "without edits, the bytes change" : "";
}

}  // namespace sgfkit::testing
