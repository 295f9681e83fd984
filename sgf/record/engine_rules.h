// The ways in which KataGo, and the programs around it, write their rules.
#pragma once

#include <optional>
#include <string_view>

#include "sgfkit/go/rules.h"

namespace sgfkit::sgf {

/// Reads, in lower case, a name such as "aga-button", a string such as "kopositionalscoreareataxnonesui1", or
/// the same settings as JSON. Empty unless every part of the text is understood.
std::optional<go::RuleSet> read_engine_rules(std::string_view text);

}  // namespace sgfkit::sgf
