// The tournament that the loaded records, the files beside them, the settings and the rulings make.
#pragma once

#include "sgf/text/text_file.h"
#include "sgf/tournament/files/federations.h"
#include "sgf/tournament/files/pairing_file.h"
#include "tools/web/desk/edited_game.h"

namespace sgfkit::web {

inline constexpr std::string_view kDecisionsName = "decisions.csv";

/// The page's rulings as the file that --decisions reads.
std::string decisions_csv(const std::vector<Json>& rulings);

/// The other way. Throws InputError.
Json read_rulings(const TextFile& file, Remarks& remarks);

/// The bytes of pairing files and tables, by their names.
using EventFiles = std::map<std::string, std::string>;

class DeskTournament {
 public:
  /// `request` is the page's EventRequest. A ruling that cannot be applied is set aside, and costs only
  /// itself. Throws Refusal, UsageError or InputError.
  DeskTournament(LoadedGames& loaded, const EventFiles& event_files, const Json& request, bool keeps_boards);

  const Tournament& tournament() const { return tournament_.value(); }
  const FederationOptions& federation() const { return federation_; }
  const std::optional<PairingFile>& pairing_file() const { return pairing_file_; }
  const Remarks& remarks() const { return remarks_; }

  /// The rulings that were applied.
  std::string decisions() const { return decisions_csv(applied_); }

  /// Why, by a ruling's place in the request.
  const std::map<std::size_t, std::string>& set_aside() const { return set_aside_; }

  /// The place in the request of the ruling on a game.
  std::optional<std::size_t> ruling_on(const EventGame& game) const;

  /// A game's number among those loaded.
  std::optional<std::size_t> record_of(const EventGame& game) const;

 private:
  struct Named {
    std::size_t game;
    std::string checksum;
  };

  void read_options(const EventFiles& event_files, const Json& request, const ReadOptions& reading);
  void take_rulings(const LoadedGames& loaded, const Json& request,
                    const std::map<std::string, Named>& names);
  bool settle(const std::vector<TournamentEntry>& entries);
  std::optional<std::size_t> row_of(const std::string& origin) const;

  TournamentOptions options_;
  FederationOptions federation_;
  std::optional<PairingFile> pairing_file_;
  Remarks remarks_;
  std::vector<Json> applied_;
  std::vector<std::size_t> places_;  // of those, in the request
  std::map<std::size_t, std::string> set_aside_;
  std::map<std::pair<std::string, std::size_t>, std::size_t> records_;
  std::optional<Tournament> tournament_;
};

}  // namespace sgfkit::web
