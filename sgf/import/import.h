// Other programs' game records, turned into SGF text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::foreign {

enum class Format : std::uint8_t { Sgf, Gib, Ngf, Ugf, Sensei, Grid, Ogs };

/// What SO says in a record that was a GIB file.
inline constexpr std::string_view kGibSource = "GIB";

/// By the first bytes, in any ASCII-based encoding. Whatever is none of the others is taken for SGF.
Format detect_format(std::string_view head);

std::string_view name(Format format);

/// The label of the encoding that a file declares, or empty.
std::string_view declared_encoding(Format format, std::string_view bytes);

struct Conversion {
  std::string sgf;  ///< Empty, with a `fault`, if there is no game at all.

  /// The line of each move, from 1, so that messages can point into the source.
  std::vector<std::size_t> lines;

  /// Lines that should have been moves and could not be read, from 1.
  std::vector<std::size_t> bad_lines;

  /// Other lines that are not understood, each with its beginning.
  std::vector<std::pair<std::size_t, std::string>> unknown_lines{};

  std::string fault{};  ///< Why nothing could be read.
  bool is_cut_off = false;
  std::vector<std::string> doubts{};  ///< What had to be guessed, or looks wrong.
  std::size_t next_game = 0;  ///< The line at which another game begins, which is kept only as text; or 0.
};

/// Each takes UTF-8. Results in words stay words, for the reader of SGF dialects.
Conversion convert_gib(std::string_view text);
Conversion convert_ngf(std::string_view text);
Conversion convert_ugf(std::string_view text);
Conversion convert_sensei(std::string_view text);
Conversion convert_grid(std::string_view text);
Conversion convert_ogs(std::string_view text);  ///< One game, as JsonFramer gives it.

/// `format` must not be Sgf.
Conversion convert(Format format, std::string_view text);

}  // namespace sgfkit::foreign
