#include "tools/commands/common/text_files.h"

#include "sgf/collection/stream.h"

namespace sgfkit::tools {

std::string read_bytes(const std::string& path, std::size_t most) {
  try {
    return sgf::read_file(path, most);
  } catch (const sgf::ReadError& error) {
    throw InputError(path + ": " + error.what());
  }
}

TextFile read_text_file(const std::string& path, std::size_t largest) {
  return {path, read_bytes(path, largest), largest};
}

}  // namespace sgfkit::tools
