#include "sgf/record/steps.h"

#include <fmt/core.h>

#include "sgf/import/import.h"
#include "sgf/syntax/trail_bytes.h"
#include "sgf/text/convert.h"
#include "sgf/text/detect.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Basis = text::Detection::Basis;

void report_guess(const text::Detection& detection, std::string_view label, Record& record) {
  const bool contradicts = !label.empty() && text::resolve_encoding(label) != detection.encoding;
  std::string message = "the text is read as " + detection.encoding;
  if (contradicts)
    message += fmt::format(", not as the declared {}", text::is_utf8(label) ? label : "encoding");
  const bool misfits = !record.broken_characters.empty() && detection.encoding != "UTF-8";
  if (misfits) message += ", which does not fit all of it";
  if (!detection.rival.empty()) message += ", but " + detection.rival + " is nearly as likely";

  record.encoding_in_doubt = misfits || !detection.rival.empty();
  if (record.encoding_in_doubt) message += "; --encoding settles it";
  const bool warns = record.encoding_in_doubt || (contradicts && detection.basis == Basis::Guessed);
  if (warns || contradicts || detection.basis == Basis::Guessed) {
    record.findings.add(Code::Encoding, warns ? Severity::Warning : Severity::Note, 0, message);
  }
}

void report_broken(std::size_t count, std::size_t first, Record& record) {
  record.findings.add(Code::Encoding, Severity::Warning, first,
                      count == 1 ? "a character is broken, and read as U+FFFD"
                                 : fmt::format("{} characters are broken, and read as U+FFFD", count));
}

std::string_view decode(const ReadOptions& options, foreign::Format format, Record& record) {
  const std::string_view bytes = record.frame.bytes;
  if (!record.frame.wide_encoding.empty()) {
    // Its bytes are gone by now, so the file must stay as it is.
    record.encoding_in_doubt = text::contains(bytes, text::kReplacement);
    if (record.encoding_in_doubt) report_broken(1, bytes.find(text::kReplacement), record);
    return bytes;
  }
  const bool is_ascii =
      text::is_ascii(bytes.substr(bytes.starts_with(text::kByteOrderMark) ? text::kByteOrderMark.size() : 0));
  if (is_ascii && !text::is_iso_2022_jp(bytes)) return bytes;

  // An archive that needs the option for some files usually holds UTF-8 too.
  const bool told = !is_ascii && !options.encoding.empty() && !text::is_plainly_utf8(bytes);
  const std::string_view label = told ? "" : foreign::declared_encoding(format, bytes);
  const text::Detection detection =
      told ? text::Detection{options.encoding, Basis::Declared} : text::detect_encoding(bytes, label);
  const bool is_whole = detection.encoding == "UTF-8" && text::is_utf8(bytes);
  if (!is_whole) {
    record.encoding = detection.encoding;
    if (format == foreign::Format::Sgf)
      record.unescaped = syntax::unescape_trail_bytes(bytes, detection.encoding);
    if (!record.unescaped.empty()) {
      record.findings.add(Code::Encoding, Severity::Note, 0,
                          "a backslash inside a character is read as the escape of its second byte");
    }
    record.broken_characters =
        text::decode(record.unescaped.empty() ? bytes : record.unescaped, detection.encoding, record.decoded);
  }
  report_guess(detection, label, record);
  if (const std::vector<text::BrokenCharacter>& broken = record.broken_characters; !broken.empty())
    report_broken(broken.size(), format == foreign::Format::Sgf ? broken.front().at : 0, record);
  return is_whole ? bytes : record.decoded;
}

SgfText convert(foreign::Format format, std::string_view text, Record& record) {
  foreign::Conversion conversion = foreign::convert(format, text);
  record.decoded = std::move(conversion.sgf);
  record.is_imported = true;
  if (record.decoded.empty()) {
    const Code code = conversion.is_cut_off ? Code::Truncated : Code::NoGame;
    return {"", {}, Diagnostic{code, Severity::Error, std::move(conversion.fault)}};
  }
  if (!conversion.fault.empty())
    record.findings.add(Code::StrayText, Severity::Error, 0, std::move(conversion.fault));
  for (const std::size_t line : conversion.bad_lines) {
    record.findings.add(
        Code::StrayText, Severity::Error, 0,
        fmt::format("the move on line {} of this {} file cannot be read", line, name(format)));
  }
  for (const auto& [line, words] : conversion.unknown_lines) {
    record.findings.add(
        Code::StrayText, Severity::Warning, 0,
        fmt::format("line {} of this {} file is not understood: \"{}\"", line, name(format), words));
  }
  for (std::string& doubt : conversion.doubts)
    record.findings.add(Code::Dialect, Severity::Warning, 0, std::move(doubt));
  if (conversion.next_game > 0) {
    record.findings.add(
        Code::StrayText, Severity::Error, record.decoded.size() - 1,
        fmt::format("another game follows from line {} on, and is not read: a {} file holds one",
                    conversion.next_game, name(format)));
  }
  if (conversion.is_cut_off) {
    record.findings.add(Code::Truncated, Severity::Error, record.decoded.size() - 1,
                        fmt::format("the {} file ends too soon; what came before is kept", name(format)));
  }
  return {record.decoded, std::move(conversion.lines)};
}

}  // namespace

SgfText to_sgf_text(const ReadOptions& options, Record& record) {
  record.decoded.clear();
  record.encoding.clear();
  record.unescaped.clear();
  record.broken_characters.clear();
  record.is_imported = record.encoding_in_doubt = false;

  // An edited game is SGF, in the frame of its source.
  const bool is_json =
      record.frame.is_json && !text::is_one_of(text::trim(record.frame.bytes).substr(0, 1), {"", "("});
  const foreign::Format format = is_json ? foreign::Format::Ogs : foreign::detect_format(record.frame.bytes);
  const std::string_view text = decode(options, format, record);
  return format == foreign::Format::Sgf ? SgfText{text} : convert(format, text, record);
}

}  // namespace sgfkit::sgf
