// Reads small files several at a time. The kernel is quicker at that than at one between every two games.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/collection/batch.h"
#include "sgf/collection/stream.h"

namespace sgfkit::sgf {

class SmallFiles {
 public:
  struct File {
    std::string_view bytes{};
    std::unique_ptr<const Diagnostic> failure{};
  };

  /// Reads some of the paths with which `items` begins, at least one. A file of more than `largest` bytes is
  /// read one byte further, and is the last. The result lasts until the next call.
  std::span<const File> load(std::span<const Batch::Item> items, std::size_t largest);

 private:
  FileOpener opener_;
  std::string buffer_;
  std::vector<File> files_;
};

}  // namespace sgfkit::sgf
