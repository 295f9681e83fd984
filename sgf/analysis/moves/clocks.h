// The time that each move took, from the clock readings of a record.
#pragma once

#include "sgf/analysis/common/clock.h"

namespace sgfkit::sgf {

struct ClockReading {
  std::optional<double> time_left{};  ///< In seconds.
  std::optional<int> periods{};       ///< Or the stones that are left in a Canadian period.
};

/// BL and OB, or WL and OW.
ClockReading read_clock(const syntax::Tree& tree, std::size_t node, go::Color color);

/// Follows both clocks along one line of play. It gives no time where the readings do not settle it.
class Clocks {
 public:
  explicit Clocks(const Record& record);

  /// For each move of the line, in order.
  std::optional<double> spent(go::Color color, const ClockReading& now);

 private:
  Overtime overtime_;
  bool hides_increment_ = false;
  go::PerColor<ClockReading> last_;
  go::PerColor<bool> is_in_overtime_;
};

}  // namespace sgfkit::sgf
