#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The record's frame as SGF in UTF-8: decoded, and converted if it is in another format. Reports what it
/// did.
std::string_view to_sgf_text(const ReadOptions& options, Record& record);

}  // namespace sgfkit::sgf
