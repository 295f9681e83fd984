// The legacy encodings as tables, for a browser. Emscripten's iconv cannot encode to them, and lacks some of
// the characters that names are written with. The tables are made at build time from the system's iconv.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sgfkit::text {

inline constexpr std::array<std::string_view, 8> kTabulated{"CP1252", "GB18030", "CP932",  "CP949",
                                                            "CP950",  "CP1251",  "EUC-JP", "KOI8-R"};

/// Consecutive sequences of bytes that stand for consecutive characters.
struct CodeRun {
  std::uint32_t key = 0;  ///< Of the first sequence.
  std::uint32_t code = 0;
  std::uint32_t length = 0;
  std::uint8_t page = 0;      ///< In kTabulated.
  bool is_preferred = false;  ///< Encoding its characters gives these sequences, and not others.
  std::uint16_t padding = 0;
};

/// CodeRuns by page and key, little-endian as WebAssembly is.
std::span<const unsigned char> code_page_tables();

// A sequence is read as one big-endian number. Those of four bytes, which GB18030 alone has, are counted.
inline constexpr std::uint32_t kFirstLongKey = 1U << 24U;
inline constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 4> kLongBytes{
    {{0x81, 126}, {0x30, 10}, {0x81, 126}, {0x30, 10}}};

inline std::optional<std::uint32_t> key_of(std::string_view bytes) {
  std::uint32_t key = 0;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const auto [first, count] = bytes.size() == 4 ? kLongBytes[index] : std::pair(0U, 256U);
    const std::uint32_t digit = static_cast<unsigned char>(bytes[index]) - first;
    if (digit >= count) return std::nullopt;
    key = key * count + digit;
  }
  return bytes.size() == 4 ? kFirstLongKey + key : key;
}

inline std::string bytes_of(std::uint32_t key) {
  const bool is_long = key >= kFirstLongKey;
  std::string bytes(is_long ? 4 : key > 0xFFFF ? 3 : key > 0xFF ? 2 : 1, '\0');
  key %= kFirstLongKey;
  for (std::size_t index = bytes.size(); index-- > 0;) {
    const auto [first, count] = is_long ? kLongBytes[index] : std::pair(0U, 256U);
    bytes[index] = static_cast<char>(first + key % count);
    key /= count;
  }
  return bytes;
}

}  // namespace sgfkit::text
