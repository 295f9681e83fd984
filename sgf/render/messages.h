// How games and diagnostics are named to people.
#pragma once

#include <string>

#include "sgf/analysis/common/game_name.h"
#include "sgf/analysis/common/outcomes.h"
#include "sgf/record/record.h"
#include "sgf/render/style.h"

namespace sgfkit::sgf {

/// "a.sgf", or "a.sgf#3" for a game of a collection. Printable.
std::string label(const GameName& game);

/// "19x19".
std::string size_name(go::Size size);

/// "Q16 D4".
std::string point_names(std::span<const go::Point> points, go::Size size);

/// "52.1%", and "51.7–52.5%"; empty without trials.
std::string percent(const Rate& rate);
std::string interval(const Rate& rate);

/// A record without anything in it, for a row of which only the columns are wanted.
const Record& blank_record();

/// "file:line:column: error: message [code]", with a line break.
std::string format_diagnostic(std::string_view file, const Diagnostic& diagnostic, const Style& style);

/// "Ada (Black) against Tomas (White)". Printable.
std::string describe_players(const go::PerColor<std::string>& names);
std::string describe_players(const Record& record);

/// The `sgfkit edit` that makes some changes to one game. `options` begins with a space.
std::string edit_command(const GameName& game, std::string_view options, bool in_place);

}  // namespace sgfkit::sgf
