// What an outside engine makes of a last position.
#pragma once

#include <memory>
#include <mutex>

#include "sgf/record/record.h"
#include "tools/cli/command.h"
#include "tools/scoring/gtp.h"

namespace sgfkit::tools {

struct Opinion {
  std::optional<sgf::Result> result{};
  std::vector<go::Point> dead{};
  std::string failure{};  ///< Why there is no result.
};

/// Keeps an engine for each thread that asks, and replaces any that fails.
class Consultant {
 public:
  Option engine_option() {
    return {"--engine", "COMMAND", "Ask a GTP engine about the unsure games", &command_};
  }
  Option timeout_option() {
    return {"--engine-timeout", "SECONDS", "Its time for one game (default: 60)", &seconds_};
  }

  bool is_wanted() const { return !command_.empty(); }
  Opinion consult(const sgf::Record& record);

 private:
  std::unique_ptr<GtpEngine> take_engine();

  std::string command_;
  int seconds_ = 60;
  std::mutex mutex_;
  std::vector<std::unique_ptr<GtpEngine>> idle_;
};

}  // namespace sgfkit::tools
