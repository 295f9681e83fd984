#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// A move in a record.
struct MoveSite {
  go::Move move;
  int number = 0;
  const syntax::Value* value = nullptr;
  bool on_main_line = true;
  bool is_forced = false;  ///< KO stands beside it: the writer knows that it is illegal.
};

/// Reports a verdict other than Legal, as gravely as the record's circumstances warrant.
void report_verdict(go::Verdict verdict, const MoveSite& site, Record& record);

void report_out_of_turn(const MoveSite& site, Record& record);

/// For a setup that leaves some stones without a liberty.
void report_stones_without_liberty(std::span<const go::Point> stones, std::size_t node, Record& record);

/// For a node of a variation: whether it has players or a result of its own, as in a tree of merged games.
void report_other_game(std::size_t node, Record& record);

/// For a move whose text is no point.
void report_unreadable_move(const MoveSite& site, Record& record);

/// "chinese rules, inferred".
std::string describe_rules(const Info& info);

}  // namespace sgfkit::sgf
