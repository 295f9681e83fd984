// The small files that options name.
#pragma once

#include <string>

#include "sgf/text/text_file.h"

namespace sgfkit::tools {

/// Both throw InputError.
std::string read_bytes(const std::string& path, std::size_t most);
TextFile read_text_file(const std::string& path, std::size_t largest = TextFile::kLargest);

}  // namespace sgfkit::tools
