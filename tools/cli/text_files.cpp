#include "tools/cli/text_files.h"

#include "sgf/collection/stream.h"
#include "sgf/text/display.h"
#include "tools/cli/console.h"

namespace sgfkit::cli {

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

void print_remarks(const Remarks& remarks, std::string_view prefix) {
  for (const std::string& remark : remarks) print_message(std::string(prefix) + printable(remark) + '\n');
}

}  // namespace sgfkit::cli
