// The legacy encodings as tables, for the page and for the programs that need nothing installed. They are
// made at build time from the system's iconv, so that all builds read a record alike.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sgfkit::text {

inline constexpr auto kTabulated = std::to_array<std::string_view>(
    {"CP1252",      "GB18030",    "CP932",       "CP949",       "CP950",       "CP1251",      "EUC-JP",
     "KOI8-R",      "KOI8-U",     "BIG5-HKSCS",  "CP437",       "CP850",       "CP852",       "CP866",
     "CP874",       "CP1250",     "CP1253",      "CP1254",      "CP1255",      "CP1256",      "CP1257",
     "CP1258",      "ISO-8859-2", "ISO-8859-3",  "ISO-8859-4",  "ISO-8859-5",  "ISO-8859-6",  "ISO-8859-7",
     "ISO-8859-8",  "ISO-8859-9", "ISO-8859-10", "ISO-8859-11", "ISO-8859-13", "ISO-8859-14", "ISO-8859-15",
     "ISO-8859-16", "MACINTOSH",  "TIS-620"});

/// Consecutive sequences of bytes that stand for consecutive characters.
struct CodeRun {
  std::uint32_t key = 0;  ///< Of the first sequence.
  std::uint32_t code = 0;
  std::uint32_t length = 0;
  std::uint8_t page = 0;      ///< In kTabulated.
  bool is_preferred = false;  ///< Encoding its characters gives these sequences, and not others.
  std::uint16_t padding = 0;
};

/// CodeRuns by page and key, little-endian as every system that uses them is.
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
