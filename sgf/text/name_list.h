// The names of an enumeration's values, in its order.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace sgfkit::sgf {

using Names = std::span<const std::string_view>;

template <typename Value>
constexpr std::string_view name_in(Names names, Value value) {
  return names[static_cast<std::size_t>(value)];
}

template <typename Value>
constexpr std::optional<Value> find_named(Names names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Value>(found - names.begin()));
}

}  // namespace sgfkit::sgf
