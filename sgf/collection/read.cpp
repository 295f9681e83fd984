#include "sgfkit/sgf/read.h"

#include "sgf/collection/pipeline.h"
#include "sgf/record/frames.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{32} << 10U;  // a GameRecord is far larger than its text

GameRecord publish(const Record& record) {
  GameRecord game;
  game.file = record.file();
  game.number = record.frame.number;
  game.diagnostics = record.findings.diagnostics();
  if (!record.playable) return game;
  game.playable = true;
  game.info = record.info;
  for (const go::Color color : go::kPlayers) game.players[color] = record.player(color);
  game.game = record.game;
  game.moves = record.moves;
  game.to_move = record.to_move;
  return game;
}

class Delivery final : public Job {
 public:
  explicit Delivery(const std::function<void(const GameRecord&)>& take) : take_(take) {}

  void add(const Record& record) override { games_.push_back(publish(record)); }
  void commit() override {
    for (const GameRecord& game : games_) take_(game);
  }

 private:
  const std::function<void(const GameRecord&)>& take_;
  std::vector<GameRecord> games_;
};

}  // namespace

std::vector<GameRecord> read_text(std::string_view bytes) {
  std::vector<GameRecord> games;
  const Source nameless;
  Record record;
  for_each_frame(nameless, bytes, [&](const Frame& frame) {
    read(frame, {}, record);
    games.push_back(publish(record));
  });
  return games;
}

std::vector<std::string> read_files(const std::vector<std::string>& inputs,
                                    const std::function<void(const GameRecord&)>& take) {
  return process(inputs, {.batch_bytes = kBatchBytes}, [&] { return std::make_unique<Delivery>(take); })
      .missing;
}

}  // namespace sgfkit::sgf
