#pragma once

#include "tools/cli/command.h"

namespace sgfkit::tools {

std::unique_ptr<Command> make_check();
std::unique_ptr<Command> make_info();
std::unique_ptr<Command> make_score();
std::unique_ptr<Command> make_show();

/// In the order of the help.
inline Commands all_commands() {
  Commands commands;
  for (const auto make : {make_check, make_info, make_score, make_show}) commands.push_back(make());
  return commands;
}

}  // namespace sgfkit::tools
