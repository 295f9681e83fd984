// The fields of a game in OGS's JSON. The reference is GobanEngineConfig, in OGS's library "goban".
#pragma once

#include <simdjson.h>

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::foreign::ogs {

/// A value that may be missing. Whatever is asked of a missing one is missing too.
using Value = simdjson::simdjson_result<simdjson::dom::element>;

inline bool is_given(const Value& value) { return value.error() == simdjson::SUCCESS && !value.is_null(); }

inline bool is_true(const Value& value) {
  bool flag = false;
  std::int64_t number = 0;
  return (value.get(flag) == simdjson::SUCCESS && flag) ||
         (value.get(number) == simdjson::SUCCESS && number != 0);
}

/// Empty unless it is a text.
inline std::string_view text_of(const Value& value) {
  std::string_view text;
  return value.get(text) == simdjson::SUCCESS ? text : "";
}

/// Empty also for a number that is too large to mean anything here.
inline std::optional<double> number_of(const Value& value) {
  double number = 0;
  return value.get(number) == simdjson::SUCCESS && std::abs(number) < 1e13 ? std::optional(number)
                                                                           : std::nullopt;
}

/// A text as it is, and any other value as JSON has it. Empty if it is not given.
inline std::string written(const Value& value) {
  return !is_given(value)    ? ""
         : value.is_string() ? std::string(text_of(value))
                             : simdjson::to_string(value.value_unsafe());
}

/// An object with many fields, which simdjson would search one by one for each name.
class Fields {
 public:
  explicit Fields(const Value& value) {
    if (value.get(object_) != simdjson::SUCCESS) return;
    is_large_ = object_.size() > slots_.size() / 2;
    if (is_large_) return;
    for (const simdjson::dom::key_value_pair field : object_) {
      if (!field.key.empty()) slots_[place_of(field.key)] = {field.key, field.value};
    }
  }

  Value operator[](std::string_view name) const {
    if (is_large_) return object_[name];
    const auto& [key, value] = slots_[place_of(name)];
    return key.empty() ? Value(simdjson::NO_SUCH_FIELD) : Value(simdjson::dom::element(value));
  }

 private:
  std::size_t place_of(std::string_view name) const {
    std::size_t place = name.size() * 37 + static_cast<unsigned char>(name.back()) * std::size_t{5} +
                        static_cast<unsigned char>(name.front());
    while (!slots_[place %= slots_.size()].first.empty() && slots_[place].first != name) ++place;
    return place;
  }

  simdjson::dom::object object_;
  std::array<std::pair<std::string_view, simdjson::dom::element>, 160> slots_;
  bool is_large_ = false;
};

/// Nothing unless it is a list.
template <typename Visit>
void for_each_item(const Value& list, Visit visit) {
  simdjson::dom::array items;
  if (list.get(items) != simdjson::SUCCESS) return;
  for (simdjson::dom::element item : items) visit(Value(simdjson::dom::element(item)));
}

}  // namespace sgfkit::foreign::ogs
