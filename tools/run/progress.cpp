#include "tools/run/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include "tools/output/console.h"
#include "tools/output/text.h"

namespace sgfkit::tools {

Progress::Progress() : enabled_(::isatty(STDERR_FILENO) == 1) {}

void Progress::show(std::uint64_t games) {
  if (!enabled_ || seconds() < next_update_) return;
  next_update_ = seconds() + 0.1;
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(games) / seconds());
  tell(fmt::format("\r{}, {} a second\x1B[K", counted(games, "game"), with_commas(rate)));
  visible_ = true;
}

void Progress::hide() {
  if (visible_) tell("\r\x1B[K");
  visible_ = false;
}

}  // namespace sgfkit::tools
