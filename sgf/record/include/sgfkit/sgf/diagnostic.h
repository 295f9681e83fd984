// What reading a record has to say about it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sgfkit/go/types.h"

namespace sgfkit::sgf {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// New codes are added at the end.
enum class Code : std::uint8_t {
  Occupied,
  Suicide,
  Ko,
  Superko,
  Cycle,
  OffBoard,
  BadMove,
  TurnOrder,
  Handicap,
  BadSize,
  BadValue,
  UnknownRules,
  Dialect,
  Encoding,
  BareBracket,
  Parenthesis,
  Semicolon,
  StrayText,
  OutsideText,
  Truncated,
  NotGo,
  NoGame,
  Unreadable,
  Limit,
  Repeated,
  Implausible,
  NoLiberty,
  OtherGame,
};

struct CodeInfo {
  Code code;
  std::string_view name;  ///< Stable, as printed: "turn-order".
  std::string_view meaning;
};

/// Every code, in the order of the enumeration.
std::span<const CodeInfo> codes();

std::string_view name(Code code);
std::string_view name(Severity severity);

struct Diagnostic {
  Code code{};
  Severity severity{};
  std::string message{};   ///< May quote the record, control characters and all.
  std::size_t offset = 0;  ///< In the game's text, as UTF-8.
  std::size_t line = 1;    ///< In the file.
  std::size_t column = 1;  ///< In characters.
  int move = 0;            ///< From 1 along the line that holds the fault, or 0.
  std::optional<go::Point> point{};
};

}  // namespace sgfkit::sgf
