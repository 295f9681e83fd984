#include "sgf/collection/pipeline.h"

#include <algorithm>
#include "sgf/record/publish.h"

namespace sgfkit::sgf {

std::vector<std::string> read_files(const std::vector<std::string>& inputs,
                                    const std::function<void(const GameRecord&)>& take) {
  return read_files(inputs, {}, take);
}

std::vector<std::string> read_files(const std::vector<std::string>& inputs, const ReaderOptions& options,
                                    const std::function<void(const GameRecord&)>& take) {
  constexpr std::size_t kBatchBytes = std::size_t{32} << 10U;  // a GameRecord is far larger than its text
  using Games = std::vector<GameRecord>;
  return process<Games>(
             inputs,
             {.read = to_read_options(options), .threads = options.threads, .batch_bytes = kBatchBytes},
             [&](const Record& record, Games& games) { games.push_back(publish(record, options)); },
             [&](const Games& games) { std::for_each(games.begin(), games.end(), take); })
      .missing;
}

}  // namespace sgfkit::sgf
