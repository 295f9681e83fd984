#include "sgf/engine/engine_pool.h"

#include "sgf/engine/session.h"

namespace sgfkit::sgf {

EngineOpinion EnginePool::ask(const Record& record, const Scoring& ours) {
  try {
    const GtpEngine::Deadline deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds_);
    std::string flags;
    std::unique_ptr<GtpEngine> engine = take_engine(flags);
    if (is_gnu_go(*engine, deadline)) {
      give_back(flags, std::move(engine));
      flags = gnu_go_flags(record.game.rules());
      engine = take_engine(flags);
    }
    EngineOpinion opinion = ask_engine(*engine, deadline, record, ours);
    give_back(flags, std::move(engine));
    return opinion;
  } catch (const EngineError& error) {
    return {.failure = error.what()};
  }
}

std::unique_ptr<GtpEngine> EnginePool::take_engine(const std::string& flags) {
  const std::scoped_lock lock(mutex_);
  const auto idle = idle_.find(flags);
  if (idle == idle_.end()) return std::make_unique<GtpEngine>(command_ + flags, warn_);
  return std::move(idle_.extract(idle).mapped());
}

void EnginePool::give_back(const std::string& flags, std::unique_ptr<GtpEngine> engine) {
  const std::scoped_lock lock(mutex_);
  idle_.emplace(flags, std::move(engine));
}

}  // namespace sgfkit::sgf
