#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sgfkit::sgf {

/// Where an analysis puts bytes that it seldom needs again. A front end with a disk can keep them out of
/// memory.
class Spool {
 public:
  virtual ~Spool() = default;
  virtual void append(std::string_view bytes) = 0;
  virtual std::string read(std::uint64_t offset, std::size_t size) = 0;
};

class MemorySpool final : public Spool {
 public:
  void append(std::string_view bytes) override { bytes_ += bytes; }
  std::string read(std::uint64_t offset, std::size_t size) override {
    return bytes_.substr(static_cast<std::size_t>(offset), size);
  }

 private:
  std::string bytes_;
};

}  // namespace sgfkit::sgf
