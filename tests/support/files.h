#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace sgfkit::testing {

inline std::string read_file(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace sgfkit::testing
