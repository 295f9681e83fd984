#include "sgf/render/warning_limit.h"

#include <fmt/format.h>
#include <utility>

#include "sgf/text/display.h"

namespace sgfkit::sgf {

void FaultLines::take(std::string& text, std::optional<Code> warning) {
  if (warning || !text.empty()) pieces.push_back({warning, std::exchange(text, "")});
}

void WarningLimit::set_apart(const Diagnostic& diagnostic, const std::function<void()>& append,
                             std::string& text, FaultLines& lines) const {
  if (diagnostic.severity != Severity::Warning) return append();
  lines.take(text);
  if (met_[static_cast<std::size_t>(diagnostic.code)] < kMostOfAKind) append();
  lines.take(text, diagnostic.code);
}

void WarningLimit::let_through(const FaultLines& lines, std::string& text) {
  for (const FaultLines::Piece& piece : lines.pieces) {
    if (!piece.warning || ++met_[static_cast<std::size_t>(*piece.warning)] <= kMostOfAKind)
      text += piece.text;
  }
}

std::string WarningLimit::describe_rest() const {
  std::vector<std::string> counts;
  for (const CodeInfo& code : codes()) {
    if (const std::size_t met = met_[static_cast<std::size_t>(code.code)]; met > kMostOfAKind)
      counts.push_back(fmt::format("{} [{}]", with_commas(met - kMostOfAKind), code.name));
  }
  return counts.empty()
             ? ""
             : fmt::format("More warnings: {}; --all-warnings lists them\n", fmt::join(counts, ", "));
}

}  // namespace sgfkit::sgf
