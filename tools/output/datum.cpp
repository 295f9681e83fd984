#include "tools/output/datum.h"

#include <fmt/core.h>

#include <cmath>

namespace sgfkit::tools {

Datum::Datum(double value, int decimals) {
  if (!std::isfinite(value)) return;
  kind = Kind::Literal;
  text = fmt::format("{:.{}f}", value, decimals);
  if (text.starts_with('-') && text.find_first_of("123456789") == std::string::npos) text.erase(0, 1);
}

}  // namespace sgfkit::tools
