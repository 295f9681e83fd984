// The options that say how a tournament is ranked.
#pragma once

#include "sgf/tournament/tournament.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

class TournamentFlags {
 public:
  std::vector<OptionGroup> options();

  /// Those that were given go before what `options` has, as from a pairing file. Returns a line for each that
  /// has no effect. Throws UsageError.
  std::vector<std::string> apply(TournamentOptions& options) const;

 private:
  void apply_arithmetic(StandingsOptions& standings) const;
  TeamOptions team_options(TeamOptions teams) const;
  std::vector<std::string> find_idle(const TournamentOptions& options) const;

  std::string system_, bar_, floor_, missed_, anchor_, rounds_from_;
  std::vector<std::string> order_, categories_, team_order_, points_, conditions_;
  int most_games_ = 0;
  bool round_down_ = false;
  bool plain_sos_ = false;
  bool groups_ = false;
  bool teams_ = false;
  bool all_records_ = false;
  bool illegal_loses_ = false;
};

}  // namespace sgfkit::tools
