// Which encoding a text is in.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sgfkit::text {

struct Detection {
  enum class Basis : std::uint8_t {
    Evident,   ///< It is ASCII or UTF-8, though perhaps with broken characters.
    Declared,  ///< The label fits.
    Guessed,
  };

  std::string encoding = "UTF-8";
  Basis basis = Basis::Evident;
  std::string rival{};  ///< Another guess that is nearly as good, or empty.
};

/// Whether no other encoding could well have given these bytes. Some characters may be broken.
bool is_plainly_utf8(std::string_view bytes);

inline constexpr std::string_view kIso2022Jp = "ISO-2022-JP";

/// Whether ASCII bytes have the escapes by which that encoding turns to Japanese.
bool is_iso_2022_jp(std::string_view ascii);

/// For text in which ASCII is ASCII. Trusts UTF-8, then a label that fits, then the likeliest guess.
Detection detect_encoding(std::string_view bytes, std::string_view label);

/// The encodings that are tried on text that does not say, or says wrongly.
std::span<const std::string> guessable_encodings();

/// A rough logarithm of the probability of some bytes in one of those. Only differences mean anything.
double log_likelihood(std::string_view bytes, const std::string& encoding);

}  // namespace sgfkit::text
