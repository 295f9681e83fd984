#include "sgf/record/translation.h"

#include <fmt/core.h>

namespace sgfkit::sgf {

void adopt(Field field, Translation translation, Record& record) {
  const syntax::Value& value = *record.header.value(field);
  const std::string_view old = record.header.text(field);
  const std::string quoted =
      std::string(property_name(field)).append("[").append(text::excerpt(old)).append("]");
  if (translation.kind == Translation::Kind::Unknown) {
    const bool decides_game = field == Field::Komi || field == Field::Handicap || field == Field::Result;
    record.findings.add(Code::BadValue, decides_game ? Severity::Warning : Severity::Note, value.name,
                        fmt::format("{} is taken as unknown: {}", quoted,
                                    translation.text.empty() ? "it says too little, or several things"
                                                             : fmt::format("\"{}\" is not understood",
                                                                           text::excerpt(translation.text))));
    return;
  }
  record.findings.add(translation.code, translation.severity, value.name,
                      (quoted + " is read as ")
                          .append(translation.text)
                          .append(translation.reason.empty() ? "" : ": ")
                          .append(translation.reason));
  if (record.findings.keeps_repairs() && translation.kind == Translation::Kind::Exact) {
    record.findings.repair(translation.code, {value.span, syntax::escape(translation.text),
                                              Original{Original::Kind::Value, std::string(old),
                                                       std::string(property_name(field))}});
  }
  record.header.rewrite(field, std::move(translation.text));
}

}  // namespace sgfkit::sgf
