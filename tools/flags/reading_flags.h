#pragma once

#include "sgf/record/record.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

/// The values of --rules, --komi and --encoding, any of which may be empty. Throws UsageError.
ReadOptions parse_reading(const std::string& rules, const std::string& komi, const std::string& encoding);

}  // namespace sgfkit::tools
