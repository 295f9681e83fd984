#pragma once

#include <mutex>

#include "sgf/analysis/common/spool.h"
#include "sgf/platform/files.h"

namespace sgfkit::sgf {

/// A spool in a temporary file. Every function may throw WriteError.
class TemporarySpool final : public Spool {
 public:
  TemporarySpool();
  void append(std::string_view bytes) override;
  std::string read(std::uint64_t offset, std::size_t size) override;

 private:
  void flush();

  platform::File file_ = platform::File::temporary();
  std::mutex mutex_;
  std::string unwritten_;
};

}  // namespace sgfkit::sgf
