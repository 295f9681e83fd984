// The values of options that several commands have.
#pragma once

#include <fmt/core.h>

#include <sstream>

#include "sgf/analysis/common/properties.h"
#include "sgf/analysis/filter/filter.h"
#include "sgf/analysis/statistics/ratings.h"
#include "sgf/text/strings.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

/// A whole text as a number. libc++ has no from_chars() for these.
inline std::optional<double> to_real(std::string_view text) {
  std::istringstream stream{std::string(text)};
  double number = 0;
  return stream >> std::noskipws >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

/// "A", "A..B", "A.." or "..B".
template <typename T, typename Parse>
Range<T> parse_range(std::string_view option, std::string_view text, std::string_view example, Parse parse) {
  if (text.empty()) return {};
  const std::size_t dots = text.find("..");
  const std::string_view first = text.substr(0, dots);
  const std::string_view last = dots == text::kNowhere ? text : text.substr(dots + 2);
  const Range<T> range{.low = parse(first), .high = parse(last)};
  if ((!range.low && !first.empty()) || (!range.high && !last.empty()) || range.is_open())
    throw UsageError(fmt::format("{}: \"{}\" is not a value or a range such as {}", option, text, example));
  const auto order = [](const T& value) {
    if constexpr (requires { value.year; }) {
      return value.year;  // 1999-06..1999 is in order
    } else {
      return value;
    }
  };
  if (range.low && range.high && order(*range.high) < order(*range.low))
    throw UsageError(
        fmt::format("{}: \"{}\" holds nothing; did you mean {}..{}?", option, text, last, first));
  return range;
}

inline std::string parse_property_name(std::string_view option, std::string_view name) {
  if (!is_property_name(name))
    throw UsageError(
        fmt::format("{}: \"{}\" is not the name of an SGF property, in capitals, such as PC", option, name));
  return std::string(name);
}

/// "PC" or "PC=Tokyo".
inline std::pair<std::string, std::string> parse_property(std::string_view option, std::string_view words) {
  const std::size_t equals = std::min(words.find('='), words.size());
  return {parse_property_name(option, words.substr(0, equals)),
          std::string(words.substr(std::min(equals + 1, words.size())))};
}

inline go::Size parse_size(std::string_view option, std::string_view words) {
  const std::vector<std::string_view> sides = text::split(words, text::contains(words, ":") ? ':' : 'x');
  const go::Size size{text::to_number(sides.front()).value_or(0), text::to_number(sides.back()).value_or(0)};
  if (!size.valid() || sides.size() > 2)
    throw UsageError(fmt::format("{}: \"{}\" is not a board such as 19 or 9x13", option, words));
  return size;
}

/// "NAME" or "NAME=ELO"; nothing for an empty text.
inline std::optional<Anchor> parse_anchor(const std::string& text) {
  if (text.empty()) return std::nullopt;
  const std::size_t equals = text.rfind('=');
  const std::optional<double> rating =
      equals == text::kNowhere ? std::nullopt : to_real(text.substr(equals + 1));
  return Anchor{.name = rating ? text.substr(0, equals) : text, .rating = rating.value_or(0)};
}

inline UsageError unrated_anchor(const Anchor& anchor) {
  return UsageError("--anchor: " + anchor.name + " has no game with a result");
}

/// The values of --rules, --komi and --encoding, any of which may be empty. Throws UsageError.
ReadOptions parse_reading(const std::string& rules, const std::string& komi, const std::string& encoding);

}  // namespace sgfkit::tools
