// The files from which the European and American federations rate an event.
#pragma once

#include <stdexcept>

#include "sgf/tournament/tournament.h"

namespace sgfkit::sgf {

struct FederationOptions {
  std::string place;           ///< "DE,Hamburg"; empty for what the event says.
  std::string egf_class;       ///< Empty to judge by the clock.
  std::optional<Clock> clock;  ///< Empty for what the event says.
  std::string rules;           ///< The name of a preset; empty for what the event says.
  bool surname_first = false;  ///< For names without a comma.
};

/// The format has no way to say something. The message says what.
class FederationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct RatingFile {
  std::string text;
  std::vector<std::string> gaps;  ///< What had to be left empty, left out or assumed, and how to give it.
};

/// Both throw FederationError if a player has no rank, and the EGF table if one has two games in a round.
RatingFile egf_table(const Tournament& tournament, const FederationOptions& options);
RatingFile aga_report(const Tournament& tournament, const FederationOptions& options);

}  // namespace sgfkit::sgf
