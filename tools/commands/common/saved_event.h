// The event file among the inputs of a command.
#pragma once

#include "sgf/tournament/files/event_file.h"
#include "tools/commands/common/inputs.h"

namespace sgfkit::tools {

struct SavedEvent {
  /// If an input is an event file, puts its records in its place. Throws InputError or UsageError.
  static std::optional<SavedEvent> take_from(Inputs& inputs);

  std::string path;
  EventManifest manifest;
  std::string decisions{};  ///< The bytes of these three members.
  std::string pairings{};
  std::string players{};
};

}  // namespace sgfkit::tools
