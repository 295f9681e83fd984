#include "sgf/record/decoding.h"

#include <fmt/core.h>

#include "sgf/import/import.h"
#include "sgf/text/convert.h"
#include "sgf/text/detect.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Basis = text::Detection::Basis;

void report_guess(const text::Detection& detection, std::string_view label, std::size_t strays,
                  Record& record) {
  const bool contradicts = !label.empty() && text::resolve_encoding(label) != detection.encoding;
  std::string message = "the text is read as " + detection.encoding;
  if (contradicts)
    message += fmt::format(", not as the declared {}", text::is_utf8(label) ? label : "encoding");
  if (strays > 0)
    message += fmt::format(", though {} of its bytes are not; those are read as Latin-1", strays);
  if (!detection.rival.empty()) message += ", but " + detection.rival + " is nearly as likely";
  record.encoding_in_doubt = strays > 0 || !detection.rival.empty();
  if (record.encoding_in_doubt) message += "; --encoding settles it";
  const bool warns = record.encoding_in_doubt || (contradicts && detection.basis == Basis::Guessed);
  if (warns || contradicts || detection.basis == Basis::Guessed) {
    record.findings.add(Code::Encoding, warns ? Severity::Warning : Severity::Note, 0, message);
  }
}

std::string_view decode(const ReadOptions& options, foreign::Format format, Record& record) {
  const std::string_view bytes = record.frame.bytes;
  if (!record.frame.wide_encoding.empty()) {
    record.encoding_in_doubt = text::contains(bytes, "\uFFFD");
    if (record.encoding_in_doubt) {
      record.findings.add(Code::Encoding, Severity::Warning, bytes.find("\uFFFD"), "a character is broken");
    }
    return bytes;
  }
  const bool marked = bytes.starts_with(text::kByteOrderMark);
  if (text::is_ascii(bytes.substr(marked ? text::kByteOrderMark.size() : 0))) return bytes;

  const bool told = !options.encoding.empty() && !marked;
  const std::string_view label = told ? "" : foreign::declared_encoding(format, bytes);
  const text::Detection detection =
      told ? text::Detection{options.encoding, Basis::Declared} : text::detect_encoding(bytes, label);
  std::size_t strays = 0;
  if (detection.basis != Basis::Evident) {
    record.encoding = detection.encoding;
    strays = text::decode(bytes, detection.encoding, record.decoded);
  }
  report_guess(detection, label, strays, record);
  return detection.basis == Basis::Evident ? bytes : record.decoded;
}

std::string_view convert(foreign::Format format, std::string_view text, Record& record) {
  foreign::Conversion conversion = foreign::convert(format, text);
  record.decoded = std::move(conversion.sgf);
  record.is_imported = true;
  for (const std::size_t line : conversion.bad_lines) {
    record.findings.add(
        Code::StrayText, Severity::Error, 0,
        fmt::format("the move on line {} of this {} file cannot be read", line, name(format)));
  }
  if (conversion.is_cut_off) {
    record.findings.add(Code::Truncated, Severity::Error, record.decoded.size() - 1,
                        fmt::format("the {} file ends too soon; what came before is kept", name(format)));
  }
  return record.decoded;
}

}  // namespace

std::string_view to_sgf_text(const ReadOptions& options, Record& record) {
  record.decoded.clear();
  record.encoding.clear();
  record.is_imported = record.encoding_in_doubt = false;
  const foreign::Format format = foreign::detect_format(record.frame.bytes);
  const std::string_view text = decode(options, format, record);
  return format == foreign::Format::Sgf ? text : convert(format, text, record);
}

}  // namespace sgfkit::sgf
