// The steps by which read() makes a Record of some bytes, in their order. Each has a file of its own.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct SgfText {
  std::string_view text;
  std::vector<std::size_t> source_lines{};  ///< Of each move, where it was converted from another format.
  std::optional<Diagnostic> failure{};      ///< Why there is no text.
};

/// The record's frame as SGF in UTF-8: decoded, and converted if it is in another format. Reports what it
/// did.
SgfText to_sgf_text(const ReadOptions& options, Record& record);

/// Turns the parser's problems into diagnostics and repairs. Returns false if a limit cut the tree short.
bool report_damage(const syntax::Tree& tree, const syntax::TreeLimits& limits, Findings& findings);

/// Fills `record.info` from the header, dialects and options. Returns false if this is no Go game, or has no
/// board to be played on.
bool interpret(const ReadOptions& options, Record& record);

/// Rewrites the header into SGF's own forms. Each change is a diagnostic, and so is each value that is not
/// understood. Returns whether komi or margin was given in stones, as only Chinese counting does.
bool translate_dialects(const ReadOptions& options, Record& record);

/// Takes out of each name what is no part of it, and fills `record.ranks`.
void translate_players(Record& record);

/// Plays every variation of an interpreted record, reports each fault, and leaves `record.game` at the end of
/// the main line. Returns false if a limit stopped it.
bool replay(const Limits& limits, Record& record);

/// How the main line begins, as far as the replay must know.
struct Start {
  std::vector<go::Placement> implied;  ///< Handicap stones that HA promises and nothing places.
  int free_moves = 0;                  ///< Black's opening moves that are handicap stones.
  go::Color first = go::Color::None;   ///< Who must move first; None if either may.
};

/// Holds HA against the stones and the first moves, and settles `record.info.handicap`.
Start settle_handicap(Record& record);

/// Reports each property that a node has twice, which SGF forbids. The repair joins lists and comments; of
/// other properties it keeps the first that is not blank.
void report_repeats(std::size_t node, Record& record);

/// Warns of a komi, margin or date that no game has. For a record that has been replayed.
void check_plausibility(Record& record);

}  // namespace sgfkit::sgf
