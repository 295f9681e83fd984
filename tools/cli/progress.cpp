#include "tools/cli/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include "sgf/text/display.h"
#include "tools/cli/console.h"

namespace sgfkit::cli {

Progress::Progress() : enabled_(Hosted::host() == nullptr && ::isatty(STDERR_FILENO) == 1) {}

void Progress::show(std::uint64_t games) {
  if (!enabled_ || seconds() < next_update_) return;
  next_update_ = seconds() + 0.1;
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(games) / seconds());
  print_message(fmt::format("\r{}, {} a second\x1B[K", counted(games, "game"), with_commas(rate)));
  visible_ = true;
}

void Progress::hide() {
  if (visible_) print_message("\r\x1B[K");
  visible_ = false;
}

}  // namespace sgfkit::cli
