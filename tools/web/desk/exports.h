// The files that a director takes away. They are made by the functions that the commands call.
#pragma once

#include "tools/web/desk/desk_tournament.h"

namespace sgfkit::web {

struct Export {
  struct File {
    std::string name;
    std::string bytes;
  };

  std::vector<File> files{};
  Remarks remarks{};  ///< What the user should know about them.
};

/// As `fix --out`.
Export repaired_records(const LoadedGames& loaded);

/// As `score --write --out`. `rulings` has the ruling on each game that has one, by its number among those
/// loaded: an accepted count is written as the referee left it, and no count goes into a game that was ruled
/// otherwise.
Export scored_records(LoadedGames& loaded, const std::map<std::size_t, Json>& rulings);

/// `kind` is "info", "check" or "score", for that command's --csv.
Export games_csv(LoadedGames& loaded, std::string_view kind);

/// `kind` is "standings", "boards", "page", "egf", "aga", "pairings" or "decisions". Throws FederationError
/// or InputError.
Export event_report(const DeskTournament& event, std::string_view kind);

}  // namespace sgfkit::web
