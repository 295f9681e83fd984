// Changes what a keeper asks for in a record, and nothing else.
#pragma once

#include "sgf/analysis/editing/main_line.h"
#include "sgf/analysis/filter/aliases.h"

namespace sgfkit::sgf {

/// An empty text takes the property out.
struct PropertyChange {
  std::string name;
  std::string text{};
};

struct Substitution {
  std::string name;
  std::string old_text;
  std::string new_text;
};

/// Its point is "Q16", "pd" or "pass", and is read when the board is known.
struct MoveRequest {
  MoveChange::Kind kind{};
  int number = 0;
  std::string point{};
};

struct EditOptions {
  std::vector<PropertyChange> properties{};  ///< Of two for one name, the later counts.
  std::vector<Substitution> substitutions{};
  std::vector<MoveRequest> moves{};
  const Aliases* aliases = nullptr;  ///< For the players' names.
  std::string name_template{};       ///< As fill_template() takes it; empty for no new name.
  bool turns = false;
  bool forgets = false;  ///< All of XO goes.
  bool narrows = false;  ///< UTF-16 and UTF-32 become UTF-8, to stand beside other games.
};

struct Edited {
  enum class Refusal : std::uint8_t {
    None,
    Damaged,
    NoSuchMove,   ///< `subject` is its number.
    NoSuchPoint,  ///< `subject` is the text.
    OffBoard,     ///< A move is, so the record cannot be turned.
    Unwritable,   ///< The file's encoding lacks a character of the text in `subject`.
    BadValue,     ///< `subject` is the diagnostic's message.
    MoreErrors,   ///< Likewise.
    SideEffect,   ///< The property in `subject` would come to mean something else.
    Diagrams,     ///< The change would not reach those of the record.
  };

  /// One thing that is changed. Either text may be empty.
  struct Change {
    std::string what;  ///< A property's name, or a move's number; empty for a turn.
    std::string before;
    std::string after;
  };

  Refusal refusal = Refusal::None;  ///< With one, there are no changes.
  std::string subject{};
  std::vector<Change> changes{};
  std::string bytes{};  ///< To stand in place of the record's frame.
  std::string name{};   ///< By the template, from the record as it then is. Empty after a refusal.
};

/// Keeps no old text, and drops what XO has kept of each property that it changes. Reads its own result
/// again, and refuses one that is worse.
Edited edit(const Record& record, const EditOptions& options, const ReadOptions& reading);

/// Of a template such as {date}-{black}-{white}: the first word in braces that is no field, or a brace that
/// lacks its partner; empty if the template is sound.
std::string find_unknown_field(std::string_view pattern);

/// A relative path without ".sgf", safe on every system. Only the template's own slashes make folders. The
/// fields are date, year, black, white, black_rank, white_rank, event, round, result, komi, name (of the old
/// file), game, and any property in capitals.
std::string fill_template(std::string_view pattern, const Record& record);

}  // namespace sgfkit::sgf
