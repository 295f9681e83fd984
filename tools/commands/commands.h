#pragma once

#include "tools/commands/common/command.h"

namespace sgfkit::tools {

using MakeCommand = std::unique_ptr<Command>();

/// Each is defined in the file of its command.
MakeCommand make_check, make_info, make_moves, make_score, make_show, make_fix, make_edit, make_diff,
    make_stats, make_openings, make_find, make_index, make_dedupe, make_report, make_standings, make_match;

/// In the order of the help.
inline Commands all_commands() {
  Commands commands;
  for (const auto make :
       {make_check, make_info, make_moves, make_score, make_show, make_fix, make_edit, make_diff, make_stats,
        make_openings, make_find, make_index, make_dedupe, make_report, make_standings, make_match})
    commands.push_back(make());
  return commands;
}

}  // namespace sgfkit::tools
