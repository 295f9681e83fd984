#include "tools/output/messages.h"

#include <fmt/core.h>

#include "tools/output/text.h"

namespace sgfkit::tools {

GameName::GameName(const sgf::Record& record)
    : file(record.file()),
      number(record.frame.number),
      has_siblings(number > 1 || (number == 1 && !record.frame.is_last)) {}

std::string GameName::to_string() const {
  return printable(file) + (has_siblings ? fmt::format("#{}", number) : "");
}

std::string format_diagnostic(std::string_view file, const sgf::Diagnostic& diagnostic, const Style& style) {
  using Ink = Style::Ink;
  const Ink ink = diagnostic.severity == sgf::Severity::Error     ? Ink::Red
                  : diagnostic.severity == sgf::Severity::Warning ? Ink::Yellow
                                                                  : Ink::Cyan;
  return fmt::format(
      "{} {} {} [{}]\n",
      style.paint(Ink::Bold, fmt::format("{}:{}:{}:", printable(file), diagnostic.line, diagnostic.column)),
      style.paint(ink, fmt::format("{}:", name(diagnostic.severity))), printable(diagnostic.message),
      name(diagnostic.code));
}

std::string describe_players(const sgf::Record& record) {
  const auto player = [&](go::Color color) {
    const std::string_view name = record.player(color);
    return name.empty() ? std::string(go::name(color))
                        : fmt::format("{} ({})", printable(name), go::name(color));
  };
  return player(go::Color::Black) + " against " + player(go::Color::White);
}

}  // namespace sgfkit::tools
