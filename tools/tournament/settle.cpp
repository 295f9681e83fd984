#include "tools/tournament/settle.h"

#include "tools/tournament/clashes.h"
#include "tools/tournament/decisions.h"
#include "tools/tournament/roster.h"
#include "tools/tournament/rounds.h"

namespace sgfkit::tools {

void settle_event(Event& event, CopyFinder& copies, std::string_view rounds_from,
                  const std::string& decisions, const Aliases& aliases) {
  complete_roster(event);
  find_duplicates(copies, event);
  assign_rounds(event.bouts, rounds_from);
  if (!decisions.empty()) apply_decisions(decisions, aliases, event);
  find_double_bookings(event);
  remark_on_names(event);
}

}  // namespace sgfkit::tools
