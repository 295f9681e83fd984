// An event as one file: a zip that holds a manifest, the rulings, and the files that the director gave.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::sgf {

/// The zip's members. The manifest comes first, and the director's files lie below kEventFolder.
inline constexpr std::string_view kEventManifest = "sgfkit-event.json";
inline constexpr std::string_view kEventDecisions = "decisions.csv";
inline constexpr std::string_view kEventPairings = "pairings";
inline constexpr std::string_view kEventPlayers = "players";
inline constexpr std::string_view kEventFolder = "files/";

/// Whether a file that begins so is an event file.
bool is_event_file(std::string_view head);

struct EventManifest {
  static constexpr int kVersion = 1;

  /// Throws InputError, which names the event's `file`.
  static EventManifest read(const std::string& file, std::string_view json);
  std::string write() const;

  std::map<std::string, std::string> settings;  ///< The values of the command line's options, by their names.
  std::string pairings;                         ///< The name that the member had; empty without one.
  std::string players;
  std::vector<std::string> files;         ///< All those below kEventFolder.
  std::vector<std::string> records;       ///< Those of them that hold games, in their order.
  std::vector<std::string> idle_rulings;  ///< Why each is not among the decisions.
  std::string desk = "{}";                ///< JSON with what only the desk needs, such as changed counts.
};

}  // namespace sgfkit::sgf
