#pragma once

#include <functional>
#include <string_view>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Cuts the bytes of a whole file into games. A file without any still has one frame.
void for_each_frame(const Source& source, std::string_view bytes,
                    const std::function<void(const Frame&)>& take);

}  // namespace sgfkit::sgf
