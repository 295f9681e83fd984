// Numbers and texts as bytes that mean the same on every machine.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sgfkit::sgf {

/// XXH3 with 64 bits.
std::uint64_t stable_hash(std::string_view bytes);

/// Little-endian.
template <typename Number>
Number load_number(const char* bytes) {
  std::uint64_t value = 0;
#pragma GCC unroll 8
  for (std::size_t index = 0; index < sizeof(Number); ++index)
    value |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << 8 * index;
  return static_cast<Number>(value);
}

template <typename Number>
void append_number(std::uint64_t value, std::string& out) {
  for (std::size_t index = 0; index < sizeof(Number); ++index)
    out += static_cast<char>(value >> 8 * index & 0xFFU);
}

/// After its size, in four bytes.
inline void append_text(std::string_view text, std::string& out) {
  append_number<std::uint32_t>(text.size(), out);
  out += text;
}

/// Stored bytes are not as they were written.
class DamageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Takes back what was appended. Throws DamageError at the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view bytes(std::uint64_t count) {
    if (count > rest_.size()) throw DamageError("a part is shorter than it says");
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <typename Number>
  Number number() {
    return load_number<Number>(bytes(sizeof(Number)).data());
  }

  std::string_view text() { return bytes(number<std::uint32_t>()); }
  std::string_view rest() const { return rest_; }
  bool empty() const { return rest_.empty(); }

 private:
  std::string_view rest_;
};

}  // namespace sgfkit::sgf
