#pragma once

#include <cstdio>
#include <memory>

#include "sgf/analysis/common/spool.h"

namespace sgfkit::sgf {

/// A spool in a nameless file in TMPDIR. Every function may throw WriteError.
class TemporarySpool final : public Spool {
 public:
  TemporarySpool();
  void append(std::string_view bytes) override;
  std::string read(std::uint64_t offset, std::size_t size) override;

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace sgfkit::sgf
