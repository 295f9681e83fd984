// The tournament that the loaded records, the files beside them, the settings and the rulings make.
#pragma once

#include "sgf/text/text_file.h"
#include "sgf/tournament/files/federations.h"
#include "sgf/tournament/files/pairing_file.h"
#include "tools/web/desk/rulings.h"

namespace sgfkit::web {

/// The bytes of pairing files and tables, by their names.
using EventFiles = std::map<std::string, std::string>;

class DeskTournament {
 public:
  /// `request` is the page's EventRequest. Throws Refusal, UsageError or InputError.
  DeskTournament(LoadedGames& loaded, const EventFiles& event_files, const Json& request, bool keeps_boards);

  const Tournament& tournament() const { return tournament_.value(); }
  const FederationOptions& federation() const { return federation_; }
  const std::optional<PairingFile>& pairing_file() const { return pairing_file_; }
  const Remarks& remarks() const { return remarks_; }

  const DeskRulings& rulings() const { return rulings_; }

  /// A game's number among those loaded.
  std::optional<std::size_t> record_of(const EventGame& game) const;

 private:
  void read_options(const EventFiles& event_files, const Json& request, const ReadOptions& reading);
  void settle(const std::vector<TournamentEntry>& entries);

  DeskRulings rulings_;
  TournamentOptions options_;
  FederationOptions federation_;
  std::optional<PairingFile> pairing_file_;
  Remarks remarks_;
  std::map<std::pair<std::string, std::size_t>, std::size_t> records_;
  std::optional<Tournament> tournament_;
};

}  // namespace sgfkit::web
