// Which encoding a text is in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sgfkit::text {

struct Detection {
  enum class Basis : std::uint8_t {
    Evident,   ///< It is UTF-8, or plain ASCII.
    Declared,  ///< The label fits.
    Guessed,
  };

  std::string encoding = "UTF-8";
  Basis basis = Basis::Evident;
  std::string rival{};  ///< Another guess that is nearly as good, or empty.
};

/// For text in which ASCII is ASCII. Trusts valid UTF-8, then a label that fits, then the likeliest guess.
Detection detect_encoding(std::string_view bytes, std::string_view label);

}  // namespace sgfkit::text
