#include "sgf/render/messages.h"

#include <fmt/core.h>
#include <cmath>

#include "sgf/record/file_names.h"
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

std::string describe_players(const go::PerColor<std::string>& names) {
  const auto player = [&](go::Color color) {
    return names[color].empty() ? std::string(go::name(color))
                                : fmt::format("{} ({})", printable(names[color]), go::name(color));
  };
  return player(go::Color::Black) + " against " + player(go::Color::White);
}

std::string describe_players(const Record& record) {
  return describe_players(
      {std::string(record.player(go::Color::Black)), std::string(record.player(go::Color::White))});
}

std::string edit_command(const GameName& game, std::string_view options, bool in_place) {
  const std::string number = game.has_siblings ? std::to_string(game.number) : "";
  // Each game gets a folder, so that no command stands in the way of another.
  const std::string folder = "corrected/" + safe_stem(game.file) + (number.empty() ? "" : '-' + number);
  return fmt::format("sgfkit edit {}{}{} {}", shell_path(game.file),
                     number.empty() ? "" : " --game " + number, options,
                     in_place ? "--in-place" : "--out " + shell_path(folder));
}

}  // namespace sgfkit::sgf
