// Man pages, shell completions and the command reference, all made from the commands' definitions.
#pragma once

#include <span>
#include <string>

#include "tools/cli/command_line.h"

namespace sgfkit::tools {

using Definitions = std::span<const Definition>;

std::string main_man_page(Definitions commands);
std::string man_page(const Definition& command);

/// docs/commands.md.
std::string markdown_reference(Definitions commands);

std::string bash_completion(Definitions commands);
std::string zsh_completion(Definitions commands);
std::string fish_completion(Definitions commands);

}  // namespace sgfkit::tools
