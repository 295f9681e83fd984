// One value of a table or a JSON object.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sgfkit/go/amount.h"

namespace sgfkit::sgf {

// NOLINTBEGIN(google-explicit-constructor): rows are written as lists of plain values
struct Datum {
  enum class Kind : std::uint8_t { Null, Text, Literal };

  /// What a column of such values holds, where that is known. Of two, the later takes in the earlier.
  enum class Type : std::uint8_t { Unknown, Flag, Integer, Real, Text };

  Kind kind = Kind::Null;
  Type type = Type::Unknown;
  std::string text;

  Datum() = default;

  /// An empty text is unknown.
  Datum(std::string_view value)
      : kind(value.empty() ? Kind::Null : Kind::Text),
        type(value.empty() ? Type::Unknown : Type::Text),
        text(value) {}
  Datum(const std::string& value) : Datum(std::string_view(value)) {}
  Datum(const char* value) : Datum(std::string_view(value)) {}
  Datum(bool value) : kind(Kind::Literal), type(Type::Flag), text(value ? "true" : "false") {}
  Datum(std::integral auto value) : kind(Kind::Literal), type(Type::Integer), text(std::to_string(value)) {}
  Datum(go::Amount value) : kind(Kind::Literal), type(Type::Real), text(value.to_string()) {}

  /// A date, a rank or a result.
  template <typename T>
  requires requires(const T& value) { value.to_string(); }
  Datum(const T& value) : Datum(value.to_string()) {}

  template <typename T>
  Datum(const std::optional<T>& value) : Datum(value ? Datum(*value) : Datum()) {
    if (!value)
      type = std::is_same_v<T, bool>         ? Type::Flag
             : std::is_integral_v<T>         ? Type::Integer
             : std::is_same_v<T, go::Amount> ? Type::Real
                                             : Type::Unknown;
  }

  /// Null if the number is not finite.
  Datum(double value, int decimals);

  /// Null, and of the same type.
  Datum unknown() const {
    Datum null;
    null.type = type;
    return null;
  }

  /// An order for maps, not for people.
  auto operator<=>(const Datum&) const = default;
};
// NOLINTEND(google-explicit-constructor)

}  // namespace sgfkit::sgf
