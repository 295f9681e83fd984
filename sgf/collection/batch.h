// A worker's share of the input.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sgf/collection/pipeline.h"

namespace sgfkit::sgf {

struct Batch {
  struct Item {
    enum class Kind : std::uint8_t {
      Path,  ///< A file that the worker opens, and that is probably small.
      File,  ///< The bytes of a small file.
      Game,  ///< One game of a large file, or a failure.
      Supplied,
    };

    Kind kind{};
    std::shared_ptr<const Source> source;
    std::size_t size = 0;  ///< Of its bytes; for a Path, a guess.
    Frame frame{};         ///< For a Game: its number and place.
    std::shared_ptr<const Diagnostic> failure{};
    std::shared_ptr<const IndexedBatch> indexed{};
    std::size_t offset = 0;  ///< Of its bytes in the batch.
  };

  std::vector<Item> items;
  std::string bytes;       ///< Those of the items, one after another.
  std::size_t weight = 0;  ///< Bytes of work, files to be opened included.
};

}  // namespace sgfkit::sgf
