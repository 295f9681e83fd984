#pragma once

#include "sgf/analysis/statistics/ratings.h"
#include "sgf/text/strings.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {

/// "NAME" or "NAME=ELO"; nothing for an empty text.
inline std::optional<Anchor> parse_anchor(const std::string& text) {
  if (text.empty()) return std::nullopt;
  const std::size_t equals = text.rfind('=');
  const std::optional<double> rating =
      equals == text::kNowhere ? std::nullopt : to_real(text.substr(equals + 1));
  return Anchor{.name = rating ? text.substr(0, equals) : text, .rating = rating.value_or(0)};
}

inline UsageError unrated_anchor(const Anchor& anchor) {
  return UsageError("--anchor: " + anchor.name + " has no game with a result");
}

}  // namespace sgfkit::tools
