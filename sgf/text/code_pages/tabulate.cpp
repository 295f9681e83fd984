// A program that prints code_page_tables(), as this system's iconv has them.
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <vector>

#include "sgf/text/code_pages/tables.h"

namespace sgfkit::text {
namespace {

// Empty on failure, with errno set.
std::string convert_whole(iconv_t handle, std::string input) {
  std::array<char, 16> output{};
  char* from = input.data();
  char* to = output.data();
  std::size_t left = input.size();
  std::size_t room = output.size();
  errno = 0;
  ::iconv(handle, &from, &left, &to, &room);
  if (left > 0) return "";
  ::iconv(handle, nullptr, nullptr, &to,
          &room);  // it may hold a letter back, for an accent that could follow
  return {output.data(), to};
}

void add_characters(iconv_t decoder, iconv_t encoder, const std::string& start, std::vector<CodeRun>& found) {
  for (int byte = 0; byte < 256; ++byte) {
    const std::string bytes = start + static_cast<char>(byte);
    // iconv waits for all four bytes before it looks at the third.
    if (bytes.size() == 3 && bytes[1] >= '0' && bytes[1] <= '9' && !key_of(bytes + '0')) continue;
    const std::string wide = convert_whole(decoder, bytes);
    if (wide.empty() && errno == EINVAL && bytes.size() < 4) add_characters(decoder, encoder, bytes, found);
    if (wide.size() != 4) continue;
    std::uint32_t code = 0;
    for (const char part : wide) code = code << 8U | static_cast<unsigned char>(part);
    found.push_back({.key = key_of(bytes).value(),
                     .code = code,
                     .length = 1,
                     .is_preferred = convert_whole(encoder, wide) == bytes});
  }
}

std::vector<CodeRun> tabulate(std::uint8_t page) {
  const std::string name(kTabulated[page]);
  iconv_t decoder = ::iconv_open("UTF-32BE", name.c_str());
  iconv_t encoder = ::iconv_open(name.c_str(), "UTF-32BE");
  if (reinterpret_cast<std::intptr_t>(decoder) == -1 || reinterpret_cast<std::intptr_t>(encoder) == -1)
    return {};
  std::vector<CodeRun> characters;
  add_characters(decoder, encoder, "", characters);
  ::iconv_close(decoder);
  ::iconv_close(encoder);
  std::ranges::sort(characters, {}, &CodeRun::key);
  std::vector<CodeRun> runs;
  for (const CodeRun& next : characters) {
    const bool goes_on = !runs.empty() && runs.back().key + runs.back().length == next.key &&
                         runs.back().code + runs.back().length == next.code &&
                         runs.back().is_preferred == next.is_preferred;
    if (goes_on) {
      ++runs.back().length;
    } else {
      runs.emplace_back(next).page = page;
    }
  }
  return runs;
}

}  // namespace
}  // namespace sgfkit::text

int main() {  // NOLINT(bugprone-exception-escape): that fails the build, as it should
  using namespace sgfkit::text;
  for (std::size_t page = 0; page < kTabulated.size(); ++page) {
    const std::vector<CodeRun> runs = tabulate(static_cast<std::uint8_t>(page));
    if (runs.empty() || std::fwrite(runs.data(), sizeof(CodeRun), runs.size(), stdout) != runs.size())
      return 1;
  }
}
