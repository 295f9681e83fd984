#include "tools/web/desk/loaded_games.h"

#include <fmt/core.h>

#include "sgf/analysis/common/bytes.h"
#include "sgf/record/record.h"
#include "sgf/text/display.h"

namespace sgfkit::web {

void OwnedFrame::read(const ReadOptions& options, Record& record) const {
  Frame frame = frame_;
  frame.bytes = bytes_;
  sgf::read(frame, options, record);
}

OwnedFrame OwnedFrame::with_bytes(std::string_view bytes) const {
  OwnedFrame kept(*this);
  kept.bytes_.clear();
  for_each_frame(*frame_.source, bytes, [&](const Frame& frame) { kept.bytes_ += frame.bytes; });
  return kept;
}

const LoadedGames::File& LoadedGames::add(SortKey place, std::string name, std::string_view bytes) {
  const auto [added, is_new] = files_.try_emplace(std::move(place), File{{std::move(name)}});
  if (!is_new) throw Refusal("it is here already");
  File& file = added->second;
  const std::size_t before = games_.size();
  try {
    for_each_frame(file.source, bytes, [&](const Frame& frame) {
      if (games_.size() == kMostGames)
        throw Refusal(fmt::format("a tab takes at most {}; the command line takes any number",
                                  counted(kMostGames, "game")));
      GameName game;
      game.file = file.source.name;
      game.number = frame.number;
      game.has_siblings = frame.number > 1 || !frame.is_last;
      file.games.push_back(games_.size());
      games_.push_back({OwnedFrame(frame), game,
                        fmt::format("{}#{}@{:x}", game.file, game.number, stable_hash(frame.bytes))});
    });
  } catch (...) {
    while (games_.size() > before) games_.pop_back();
    files_.erase(added);
    throw;
  }
  return file;
}

const std::shared_ptr<const ScoreVerdict>& LoadedGames::count(std::size_t game, Record& record) {
  LoadedGame& entry = games_.at(game);
  entry.frame.read(options_, record);
  if (!entry.count) entry.count = std::make_shared<ScoreVerdict>(record, ScoreOptions());
  return entry.count;
}

std::vector<std::size_t> LoadedGames::in_order() const {
  std::vector<std::size_t> games;
  for (const auto& [place, file] : files_) games.insert(games.end(), file.games.begin(), file.games.end());
  return games;
}

}  // namespace sgfkit::web
