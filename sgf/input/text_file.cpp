#include "sgf/input/text_file.h"

#include "sgf/text/convert.h"
#include "sgf/text/detect.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {

TextFile::TextFile(std::string file_name, std::string_view bytes) : name(std::move(file_name)) {
  if (bytes.size() > kLargest) throw InputError(name + ": larger than 16 MB");
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(name + ": this is a workbook; save it as CSV");
  const std::string_view wide = text::detect_wide_encoding(bytes);
  text::decode(bytes, wide.empty() ? text::detect_encoding(bytes, "").encoding : std::string(wide), text);
  text::replace_all(text, text::kByteOrderMark, "");
  text::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  std::erase(text, '\x1A');  // the end of a file, on DOS
}

}  // namespace sgfkit::sgf
