#include "sgfkit/sgf/diagnostic.h"

#include <array>

namespace sgfkit::sgf {
namespace {

constexpr auto kCodes = std::to_array<CodeInfo>({
    {Code::Occupied, "occupied", "a move on a stone"},
    {Code::Suicide, "suicide", "a move that leaves its own chain without a liberty"},
    {Code::Ko, "ko", "a ko retaken at once"},
    {Code::Superko, "superko", "a repetition that the rules forbid"},
    {Code::Cycle, "cycle", "a repetition that the rules allow"},
    {Code::OffBoard, "off-board", "a move or stone outside the board"},
    {Code::BadMove, "bad-move", "a move or stone that names no point"},
    {Code::TurnOrder, "turn-order", "a move out of turn"},
    {Code::Handicap, "handicap", "HA against the stones"},
    {Code::BadSize, "bad-size", "no board has this size"},
    {Code::BadValue, "bad-value", "a header that cannot be read"},
    {Code::UnknownRules, "unknown-rules", "RU is not understood"},
    {Code::Dialect, "dialect", "a non-standard form, and how it was read"},
    {Code::Encoding, "encoding", "broken characters, or an undeclared or wrongly declared encoding"},
    {Code::BareBracket, "bare-bracket", "an unescaped ] inside a value"},
    {Code::Parenthesis, "parenthesis", "a missing or extra parenthesis"},
    {Code::Semicolon, "semicolon", "a missing semicolon"},
    {Code::StrayText, "stray-text", "text between properties"},
    {Code::OutsideText, "outside-text", "text before or after a game"},
    {Code::Truncated, "truncated", "a game that breaks off"},
    {Code::NotGo, "not-go", "a record of another game"},
    {Code::NoGame, "no-game", "a file without a game"},
    {Code::Unreadable, "unreadable", "a file, folder or archive that cannot be read"},
    {Code::Limit, "limit", "input beyond a limit"},
    {Code::Repeated, "repeated", "a property twice in one node"},
    {Code::Implausible, "implausible", "headers that cannot all be true"},
    {Code::NoLiberty, "no-liberty", "a setup that leaves stones without a liberty"},
    {Code::OtherGame, "other-game", "a further game in the same tree"},
});

}  // namespace

std::span<const CodeInfo> codes() { return kCodes; }

std::string_view name(Code code) { return kCodes.at(static_cast<std::size_t>(code)).name; }

std::string_view name(Severity severity) {
  return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

}  // namespace sgfkit::sgf
