// Komi, scores and margins, without rounding.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sgfkit::go {

/// A number of points, exact to the hundredth.
class Amount {
 public:
  constexpr Amount() = default;
  constexpr explicit Amount(std::int64_t points) : hundredths_(points * 100) {}

  /// To the nearest hundredth, as in Amount(6.5).
  template <std::floating_point Number>
  constexpr explicit Amount(Number points)
      : hundredths_(
            static_cast<std::int64_t>(static_cast<double>(points) * 100 + (points < 0 ? -0.5 : 0.5))) {}

  static constexpr Amount from_hundredths(std::int64_t hundredths) {
    Amount amount;
    amount.hundredths_ = hundredths;
    return amount;
  }

  /// Reads a whole text such as "6.5", "-5.500000" or ".5". Empty if it is anything else, has more than
  /// nine digits before the point, or is finer than a hundredth.
  static std::optional<Amount> parse(std::string_view text);

  constexpr std::int64_t hundredths() const { return hundredths_; }
  constexpr Amount abs() const { return hundredths_ < 0 ? -*this : *this; }

  /// The shortest decimal form: "7", "6.5", "-3.75".
  std::string to_string() const;

  constexpr Amount operator-() const { return from_hundredths(-hundredths_); }
  constexpr Amount operator+(Amount other) const { return from_hundredths(hundredths_ + other.hundredths_); }
  constexpr Amount operator-(Amount other) const { return *this + -other; }
  constexpr Amount operator*(std::int64_t factor) const { return from_hundredths(hundredths_ * factor); }
  auto operator<=>(const Amount&) const = default;

 private:
  std::int64_t hundredths_ = 0;
};

}  // namespace sgfkit::go
