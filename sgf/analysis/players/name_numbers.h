#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace sgfkit::sgf {

/// Numbers names from 0, as they come.
class NameNumbers {
 public:
  std::uint32_t add(const std::string& name) {
    const auto [entry, is_new] = numbers_.try_emplace(name, static_cast<std::uint32_t>(names_.size()));
    if (is_new) names_.push_back(name);
    return entry->second;
  }

  const std::string& operator[](std::size_t number) const { return names_[number]; }
  std::size_t size() const { return names_.size(); }

 private:
  std::unordered_map<std::string, std::uint32_t> numbers_;
  std::vector<std::string> names_;
};

}  // namespace sgfkit::sgf
