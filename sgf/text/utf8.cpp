#include "sgf/text/utf8.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "sgf/text/strings.h"

namespace sgfkit::text {
namespace {

std::size_t ascii_prefix(std::string_view bytes) {
  std::array<std::uint64_t, 4> words{};
  std::size_t at = 0;
  for (; at + sizeof words <= bytes.size(); at += sizeof words) {
    std::memcpy(words.data(), bytes.data() + at, sizeof words);
    if (((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080) != 0) break;
  }
  return skip(bytes, at, [](char c) { return !is_high(c); });
}

// Counting in a byte, a block at a time, lets the compiler fill whole vector registers.
template <typename Test>
std::size_t count_bytes(std::string_view bytes, Test test) {
  constexpr std::size_t kBlock = 240;
  std::size_t total = 0;
  for (std::size_t at = 0; at < bytes.size(); at += kBlock) {
    std::uint8_t count = 0;
    for (const char c : bytes.substr(at, kBlock)) count = static_cast<std::uint8_t>(count + test(c));
    total += count;
  }
  return total;
}

}  // namespace

Character first_character(std::string_view bytes) {
  if (!is_high(bytes.front())) return {static_cast<char32_t>(bytes.front()), 1, true};
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &code);
  if (size <= 0) return {};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
}

std::size_t broken_size(std::string_view bytes) {
  const auto announced = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes.front())));
  if (announced > 4) return 1;
  return skip(bytes.substr(0, announced), 1, [](char c) { return (c & 0xC0) == 0x80 || c == '?'; });
}

bool is_ascii(std::string_view bytes) { return ascii_prefix(bytes) == bytes.size(); }

std::size_t utf8_prefix(std::string_view bytes) {
  std::size_t at = ascii_prefix(bytes);
  while (at < bytes.size()) {
    const Character character = first_character(bytes.substr(at));
    if (!character.valid) break;
    at += character.size;
    if (!is_high(peek(bytes, at))) at += ascii_prefix(bytes.substr(at));
  }
  return at;
}

std::size_t count_characters(std::string_view utf8) {
  return count_bytes(utf8, [](char c) { return (c & 0xC0) != 0x80; });
}

void append_utf8(std::string& out, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  out.append(bytes.begin(), bytes.begin() + size);
}

std::string excerpt(std::string_view utf8, std::size_t most) {
  std::size_t end = 0;
  for (; most > 0 && end < utf8.size(); --most) end += first_character(utf8.substr(end)).size;
  return std::string(utf8.substr(0, end)) + (end < utf8.size() ? "..." : "");
}

void Location::advance(std::string_view utf8) {
  const std::size_t breaks = count_bytes(utf8, [](char c) { return c == '\n'; });
  if (breaks > 0) {
    line += breaks;
    column = 1;
    utf8.remove_prefix(utf8.rfind('\n') + 1);
  }
  column += count_characters(utf8);
}

}  // namespace sgfkit::text
