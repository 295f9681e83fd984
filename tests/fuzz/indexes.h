#pragma once

#include <string>
#include <string_view>

namespace sgfkit::testing {

/// Indexes the bytes as a file of records, which must give the same rows. Then damages that index by the same
/// bytes, without checksums, and reads it again.
std::string fuzz_index(std::string_view bytes);

}  // namespace sgfkit::testing
