// Standard output and standard error.
#pragma once

#include <string>
#include <string_view>

#include "sgf/render/style.h"

namespace sgfkit::cli {

/// Results.
void print(std::string_view text);

/// For a run that also writes files: if nobody reads the results any longer, print() drops them and returns.
void outlive_reader();

/// For a run that writes a file to standard output: print() then writes to standard error.
void divert_results();

/// Says that an option was given to no effect, and why.
void print_ignored(std::string_view option, std::string_view reason);

/// Progress, summaries and complaints. A failure to write them is ignored.
void print_message(std::string_view text);

/// With colours, where standard output is a terminal and NO_COLOR is not set.
sgf::Style terminal_style();

}  // namespace sgfkit::cli
