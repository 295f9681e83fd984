#include "sgf/render/messages.h"

#include <fmt/core.h>
#include <cmath>

#include "sgf/text/display.h"

namespace sgfkit::sgf {

std::string label(const GameName& game) { return printable(game.path()); }

std::string size_name(go::Size size) { return fmt::format("{}x{}", size.width, size.height); }

std::string point_names(std::span<const go::Point> points, go::Size size) {
  std::string names;
  for (const go::Point point : points) names.append(names.empty() ? "" : " ").append(go::name(point, size));
  return names;
}

std::string percent(const Rate& rate) {
  return std::isnan(rate.value) ? "" : fmt::format("{:.1f}%", 100 * rate.value);
}

std::string interval(const Rate& rate) {
  return std::isnan(rate.value) ? ""
                                : fmt::format("{:.1f}–{:.1f}%", std::abs(100 * rate.low), 100 * rate.high);
}

const Record& blank_record() {
  static const Source kNameless;
  static const Record kBlank(kNameless);
  return kBlank;
}

std::string format_diagnostic(std::string_view file, const Diagnostic& diagnostic, const Style& style) {
  using Ink = Style::Ink;
  const Ink ink = diagnostic.severity == Severity::Error     ? Ink::Red
                  : diagnostic.severity == Severity::Warning ? Ink::Yellow
                                                             : Ink::Cyan;
  return fmt::format(
      "{} {} {} [{}]\n",
      style.paint(Ink::Bold, fmt::format("{}:{}:{}:", printable(file), diagnostic.line, diagnostic.column)),
      style.paint(ink, fmt::format("{}:", name(diagnostic.severity))), printable(diagnostic.message),
      name(diagnostic.code));
}

std::string describe_players(const Record& record) {
  const auto player = [&](go::Color color) {
    const std::string_view name = record.player(color);
    return name.empty() ? std::string(go::name(color))
                        : fmt::format("{} ({})", printable(name), go::name(color));
  };
  return player(go::Color::Black) + " against " + player(go::Color::White);
}

}  // namespace sgfkit::sgf
