// The small files that people write beside the records.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace sgfkit {

/// A file that cannot be used. The message has the file, the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file's bytes as UTF-8, and otherwise as they are.
struct DecodedFile {
  /// Takes any encoding that records may have. Throws InputError.
  DecodedFile(const std::string& name, std::string_view bytes, std::size_t largest);

  std::string encoding;
  std::string text;
};

struct TextFile {
  static constexpr std::size_t kLargest = std::size_t{16} << 20U;

  /// Takes any encoding that records may have, and any line ends. Throws InputError.
  TextFile(std::string file_name, std::string_view bytes, std::size_t largest = kLargest);

  std::string name;
  std::string text;  ///< UTF-8, with \n.
};

/// What a reader passed over, each with its file and place.
using Remarks = std::vector<std::string>;

}  // namespace sgfkit
