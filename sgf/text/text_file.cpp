#include "sgf/text/text_file.h"

#include "sgf/text/convert.h"
#include "sgf/text/detect.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit {

DecodedFile::DecodedFile(const std::string& name, std::string_view bytes, std::size_t largest)
    : encoding(text::detect_wide_encoding(bytes)) {
  if (bytes.size() > largest)
    throw InputError(name + ": larger than " + std::to_string(largest >> 20U) + " MB");
  if (encoding.empty()) encoding = text::detect_encoding(bytes, "").encoding;
  text::decode(bytes, encoding, text);
}

TextFile::TextFile(std::string file_name, std::string_view bytes, std::size_t largest)
    : name(std::move(file_name)) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(name + ": this is a workbook; save it as CSV");
  text = DecodedFile(name, bytes, largest).text;
  text::replace_all(text, text::kByteOrderMark, "");
  text::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  std::erase(text, '\x1A');  // the end of a file, on DOS
}

}  // namespace sgfkit
