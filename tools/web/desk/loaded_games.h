// The records that have been dropped on the page, and their counts.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <stdexcept>

#include "sgf/analysis/audit/verdict.h"

namespace sgfkit::web {

using namespace sgf;  // a front end uses all of it

/// A request that cannot be met. The message is for the user.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A frame with its own bytes.
class OwnedFrame {
 public:
  explicit OwnedFrame(const Frame& frame) : frame_(frame), bytes_(frame.bytes) {}

  /// The record refers to this object.
  void read(const ReadOptions& options, Record& record) const;

  /// The same place in the same file, with other bytes in the file's encoding.
  OwnedFrame with_bytes(std::string_view bytes) const;

 private:
  Frame frame_;
  std::string bytes_;
};

struct LoadedGame {
  OwnedFrame frame;
  GameName name;
  std::string key;  ///< Made of name and content, so that a ruling never passes to another game.
  std::shared_ptr<const ScoreVerdict> count{};
};

class LoadedGames {
 public:
  static constexpr std::size_t kMostGames = 100'000;

  /// The command line's order: by the path of the file or its zip, and then within the zip.
  using SortKey = std::pair<std::string, std::size_t>;

  struct File {
    Source source;
    std::vector<std::size_t> games{};
  };

  explicit LoadedGames(ReadOptions options) : options_(std::move(options)) {}

  /// Throws Refusal, and then keeps nothing of the file.
  const File& add(SortKey place, std::string name, std::string_view bytes);

  const ReadOptions& options() const { return options_; }
  const std::map<SortKey, File>& files() const { return files_; }

  /// Games are numbered as they arrive.
  std::size_t size() const { return games_.size(); }
  const LoadedGame& operator[](std::size_t game) const { return games_.at(game); }

  /// Reads a game into `record`, and counts it unless that has been done.
  const std::shared_ptr<const ScoreVerdict>& count(std::size_t game, Record& record);

  /// Each game's number, in the order of the files.
  std::vector<std::size_t> in_order() const;

 private:
  ReadOptions options_;
  std::map<SortKey, File> files_;
  std::deque<LoadedGame> games_;
};

}  // namespace sgfkit::web
