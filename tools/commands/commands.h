#pragma once

#include "tools/commands/common/command.h"

namespace sgfkit::tools {

std::unique_ptr<Command> make_check();
std::unique_ptr<Command> make_info();
std::unique_ptr<Command> make_moves();
std::unique_ptr<Command> make_score();
std::unique_ptr<Command> make_show();
std::unique_ptr<Command> make_fix();
std::unique_ptr<Command> make_edit();
std::unique_ptr<Command> make_diff();
std::unique_ptr<Command> make_stats();
std::unique_ptr<Command> make_openings();
std::unique_ptr<Command> make_find();
std::unique_ptr<Command> make_index();
std::unique_ptr<Command> make_dedupe();
std::unique_ptr<Command> make_report();
std::unique_ptr<Command> make_standings();
std::unique_ptr<Command> make_match();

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
