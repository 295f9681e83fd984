#include "sgf/render/sheet.h"

#include <fmt/core.h>

#include <functional>

namespace sgfkit::sgf {

std::vector<SheetLine> sheet_lines(const go::Score& score) {
  const auto both = [&](auto get) {
    return go::PerColor<go::Amount>{go::Amount(std::invoke(get, score.tally.black)),
                                    go::Amount(std::invoke(get, score.tally.white))};
  };
  return {
      {"territory", "Territory", both([](const go::Tally& tally) { return std::ssize(tally.territory); })},
      {"stones", "Living stones", both(&go::Tally::stones)},
      {"captures", "Captured in play", both(&go::Tally::captures)},
      {"dead", "Dead stones taken", both(&go::Tally::dead)},
      {"pass_stones", "Pass stones", both(&go::Tally::pass_stones)},
      {"cleanup", "Free cleanup moves", both(&go::Tally::cleanup)},
      {"compensation", "For the handicap", both(&go::Tally::compensation)},
      {"group_tax", "Group tax", both([](const go::Tally& tally) { return -tally.group_tax; })},
      {"button", "Button", both(&go::Tally::button)},
      {"komi", "Komi", both(&go::Tally::komi)},
      {"total", "Total", both(&go::Tally::total)},
  };
}

std::vector<SheetLine> shown_lines(const go::Score& score) {
  std::vector<SheetLine> lines = sheet_lines(score);
  const auto is_zero = [](const SheetLine& line) { return line.points == go::PerColor<go::Amount>{}; };
  lines.erase(std::remove_if(lines.begin() + 1, lines.end() - 1, is_zero), lines.end() - 1);
  return lines;
}

std::string format_sheet(const go::Score& score) {
  constexpr std::string_view kLine = "  {:<18}{:>7}{:>7}\n";
  std::string text = fmt::format(kLine, "", "Black", "White");
  for (const SheetLine& line : shown_lines(score)) {
    text += fmt::format(kLine, line.label, line.points.black.to_string(), line.points.white.to_string());
  }
  return text;
}

}  // namespace sgfkit::sgf
