#pragma once

#include "tools/commands/common/command.h"

namespace sgfkit::tools {

/// Gives the options their values, and returns the other words. Throws UsageError.
std::vector<std::string> parse_options(const Definition& definition, std::vector<std::string> words);

}  // namespace sgfkit::tools
