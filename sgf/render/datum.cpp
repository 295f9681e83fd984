#include "sgf/render/datum.h"

#include <fmt/core.h>

#include <cmath>

namespace sgfkit::sgf {

Datum::Datum(double value, int decimals) : type(Type::Real) {
  if (!std::isfinite(value)) return;
  kind = Kind::Literal;
  text = fmt::format("{:.{}f}", value, decimals);
  if (text.starts_with('-') && text.find_first_of("123456789") == std::string::npos) text.erase(0, 1);
}

}  // namespace sgfkit::sgf
