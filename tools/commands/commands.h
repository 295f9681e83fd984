#pragma once

#include "tools/commands/common/command.h"

namespace sgfkit::tools {

using MakeCommand = std::unique_ptr<Command>();

/// Each is defined in the file of its command.
MakeCommand make_check, make_info, make_moves, make_score, make_show, make_fix, make_edit, make_diff,
    make_stats, make_openings, make_find, make_index, make_dedupe, make_report, make_standings, make_match,
    make_names, make_ratings, make_publish;

struct Task {
  std::string_view title;
  std::vector<MakeCommand*> commands;
};

inline std::vector<Task> tasks() {
  return {
      {"Keep an archive",
       {make_check, make_fix, make_edit, make_diff, make_dedupe, make_report, make_publish}},
      {"Count games and run events", {make_score, make_show, make_standings, make_match}},
      {"Study games",
       {make_info, make_moves, make_stats, make_openings, make_find, make_names, make_ratings, make_index}}};
}

/// In the order of the tasks.
inline Commands all_commands() {
  Commands commands;
  for (const Task& task : tasks()) {
    for (MakeCommand* const make : task.commands) commands.push_back(make());
  }
  return commands;
}

}  // namespace sgfkit::tools
