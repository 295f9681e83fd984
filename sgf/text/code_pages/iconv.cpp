// iconv over the tables. The linker puts these functions in place of the system's, which keep the other
// encodings.
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <vector>

#include "sgf/text/code_pages/tables.h"
#include "sgf/text/utf8.h"

// NOLINTBEGIN(readability-identifier-naming): the linker chooses the names
extern "C" {
iconv_t __real_iconv_open(const char* to, const char* from);
std::size_t __real_iconv(iconv_t handle, char** in, std::size_t* in_left, char** out, std::size_t* out_left);
int __real_iconv_close(iconv_t handle);
}

namespace sgfkit::text {
namespace {

struct Converter {
  iconv_t system = nullptr;
  bool encodes = false;
  std::vector<CodeRun> runs{};  // by what is looked up

  Converter(std::size_t page, bool is_encoder) : encodes(is_encoder) {
    const std::span<const unsigned char> tables = code_page_tables();
    for (std::size_t at = 0; at < tables.size(); at += sizeof(CodeRun)) {
      CodeRun run;
      std::memcpy(&run, &tables[at], sizeof run);
      if (encodes) std::swap(run.key, run.code);
      if (run.page == page && (run.is_preferred || !encodes)) runs.push_back(run);
    }
    std::ranges::sort(runs, {}, &CodeRun::key);
  }
  explicit Converter(iconv_t handle) : system(handle) {}

  std::optional<std::uint32_t> look_up(std::optional<std::uint32_t> key) const {
    const auto after = key ? std::ranges::upper_bound(runs, *key, {}, &CodeRun::key) : runs.begin();
    if (after == runs.begin() || *key - after[-1].key >= after[-1].length) return std::nullopt;
    return after[-1].code + (*key - after[-1].key);
  }

  // Returns how much of the input is one character, or 0.
  std::size_t convert_first(std::string_view input, std::string& output) const {
    if (encodes) {
      const Character character = first_character(input);
      const std::optional<std::uint32_t> key = character.valid ? look_up(character.code) : std::nullopt;
      if (key) output = bytes_of(*key);
      return key ? character.size : 0;
    }
    for (std::size_t size = 1; size <= std::min<std::size_t>(input.size(), 4); ++size) {
      if (const std::optional<std::uint32_t> code = look_up(key_of(input.substr(0, size)))) {
        append_utf8(output, *code);
        return size;
      }
    }
    return 0;
  }
};

}  // namespace
}  // namespace sgfkit::text

using sgfkit::text::Converter;

extern "C" iconv_t __wrap_iconv_open(const char* to, const char* from) {
  using sgfkit::text::kTabulated;
  const bool encodes = std::string_view(from) == "UTF-8";
  const auto page =
      static_cast<std::size_t>(std::ranges::find(kTabulated, encodes ? to : from) - kTabulated.begin());
  if (page < kTabulated.size()) return reinterpret_cast<iconv_t>(new Converter(page, encodes));
  iconv_t handle = __real_iconv_open(to, from);
  return reinterpret_cast<std::intptr_t>(handle) == -1 ? handle
                                                       : reinterpret_cast<iconv_t>(new Converter(handle));
}

extern "C" std::size_t __wrap_iconv(iconv_t handle, char** in, std::size_t* in_left, char** out,
                                    std::size_t* out_left) {
  const Converter& converter = *reinterpret_cast<Converter*>(handle);
  if (converter.runs.empty()) return __real_iconv(converter.system, in, in_left, out, out_left);
  while (in != nullptr && *in_left > 0) {
    std::string output;
    const std::size_t taken = converter.convert_first({*in, *in_left}, output);
    if (taken == 0 || output.size() > *out_left) {
      errno = taken == 0 ? EILSEQ : E2BIG;
      return static_cast<std::size_t>(-1);
    }
    *out = std::ranges::copy(output, *out).out;
    *out_left -= output.size();
    *in += taken;
    *in_left -= taken;
  }
  return 0;
}

extern "C" int __wrap_iconv_close(iconv_t handle) {
  const Converter* const converter = reinterpret_cast<Converter*>(handle);
  const int status = converter->runs.empty() ? __real_iconv_close(converter->system) : 0;
  delete converter;
  return status;
}
// NOLINTEND(readability-identifier-naming)
