// Help, man pages, shell completions and the command reference, all made from the commands' definitions.
#pragma once

#include <span>
#include <string>

#include "tools/cli/command_line.h"

namespace sgfkit::tools {

using Definitions = std::span<const Definition>;

inline constexpr std::string_view kPurpose = "Checks, counts and studies Go game records";
inline constexpr std::string_view kInputsHelp =
    "Files, folders, archives, members of archives, or - for standard input";
inline constexpr std::string_view kExitHelp =
    "0 nothing wrong, 1 faults found, 2 wrong usage, missing input or unwritable output.";

/// "-j, --jobs N".
std::string signature(const Option& option);

/// The commands, by task.
std::string overview(std::size_t width);

/// At most 40 lines of 80 columns.
std::string short_help(const Definition& command);
std::string full_help(const Definition& command, std::size_t width);

std::string main_man_page(Definitions commands);
std::string man_page(const Definition& command);

/// docs/commands.md.
std::string markdown_reference(Definitions commands);

std::string bash_completion(Definitions commands);
std::string zsh_completion(Definitions commands);
std::string fish_completion(Definitions commands);
std::string powershell_completion(Definitions commands);

}  // namespace sgfkit::tools
