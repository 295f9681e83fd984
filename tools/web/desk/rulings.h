// The page's rulings, as the decisions that the library takes.
#pragma once

#include <unordered_map>

#include "sgf/text/text_file.h"
#include "sgf/tournament/decisions.h"
#include "tools/web/desk/edited_game.h"

namespace sgfkit::web {

/// The page's rulings as the file that --decisions reads.
std::string decisions_csv(const std::vector<Json>& rulings);

/// The other way. Throws InputError.
Json read_rulings(const TextFile& file, Remarks& remarks);

/// A ruling that cannot be applied is set aside, and costs only itself.
class DeskRulings {
 public:
  /// `request` is the page's EventRequest.
  DeskRulings(const LoadedGames& loaded, const Json& request);

  /// Those that are not set aside, as are the next.
  std::string csv() const;
  const std::vector<Decision>& decisions() const { return decisions_; }

  void set_aside(std::span<const TournamentError> rejected);

  /// Why each is set aside, by its place in the request.
  const std::map<std::size_t, std::string>& causes() const { return causes_; }
  std::vector<std::string> idle() const;

  /// The place in the request of the ruling that a decision came from.
  std::size_t place_of(const std::string& origin) const { return places_.at(origin); }

 private:
  void read_back();

  std::map<std::size_t, Json> applied_;
  std::map<std::size_t, std::string> causes_;
  std::vector<Decision> decisions_;
  std::unordered_map<std::string, std::size_t> places_;
};

}  // namespace sgfkit::web
