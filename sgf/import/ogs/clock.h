// OGS gives the time that each move took, and SGF the time that is left after it.
#pragma once

#include <cstdint>

#include "sgf/import/ogs/fields.h"

namespace sgfkit::foreign::ogs {

/// All times are in milliseconds.
struct TimeControl {
  enum class System : std::uint8_t { Unknown, None, Absolute, Simple, Fischer, ByoYomi, Canadian };

  explicit TimeControl(const Value& control);

  /// The value of OT, in the words of OGS's own SGF.
  std::string overtime() const;

  System system = System::Unknown;
  std::int64_t main = 0;
  std::int64_t period = 0;  ///< Or the increment.
  std::int64_t most = 0;    ///< That a Fischer clock can hold.
  std::int64_t count = 0;   ///< Of periods, or of stones in a period.
  bool pauses = false;      ///< At weekends. The times of the moves include the pauses.
};

/// One player's.
class PlayerClock {
 public:
  explicit PlayerClock(const TimeControl& control) : control_(control), main_(control.main) {}

  /// Returns false if the time would have run out, so that the clock must have been stopped or set.
  bool spend(std::int64_t time);

  /// Appends BL and OB, or WL and OW.
  void write(char color, std::string& sgf) const;

 private:
  bool spend_overtime(std::int64_t time);

  const TimeControl& control_;
  std::int64_t main_;
  std::int64_t period_ = control_.period;
  std::int64_t count_ = control_.count;
};

}  // namespace sgfkit::foreign::ogs
