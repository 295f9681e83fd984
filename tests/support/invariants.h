// What must hold for any bytes at all. The property tests and the fuzzers share it.
#pragma once

#include <string>
#include <string_view>

namespace sgfkit::testing {

/// Reads and repairs the bytes as a file. Returns the first promise that is broken, or nothing.
std::string check_invariants(std::string_view bytes);

}  // namespace sgfkit::testing
