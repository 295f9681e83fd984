// Words as people type them.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sgfkit::tools {

/// "; did you mean score?", with the nearest of the words; or nothing if none is near.
std::string did_you_mean(std::string_view typed, std::span<const std::string> words);

/// The choice that is plainly meant: in another letter case or spelling, by its beginning, or by a usual
/// other word for it. Otherwise throws UsageError, which names `option`.
std::string resolve_choice(std::string_view option, std::string_view typed,
                           std::span<const std::string> choices);

}  // namespace sgfkit::tools
