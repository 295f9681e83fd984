// The files from which the European and American federations rate an event.
#pragma once

#include "tools/tournament/standings.h"

namespace sgfkit::tools {

struct Particulars {
  std::string place;           ///< "DE,Hamburg"; empty for what the records say.
  std::string egf_class;       ///< Empty to judge by the main time.
  bool surname_first = false;  ///< For names without a comma.
};

/// Both throw InputError if a player has no rank, and the EGF table if one has two games in a round.
std::string egf_table(const Event& event, const Standings& standings, const Particulars& particulars);
std::string aga_report(const Event& event, const Standings& standings, const Particulars& particulars);

}  // namespace sgfkit::tools
