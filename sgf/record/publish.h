// Between the public reader and the records inside.
#pragma once

#include "sgf/record/record.h"
#include "sgfkit/sgf/read.h"

namespace sgfkit::sgf {

/// Throws std::invalid_argument.
ReadOptions to_read_options(const ReaderOptions& options);

GameRecord publish(const Record& record, const ReaderOptions& options);

}  // namespace sgfkit::sgf
