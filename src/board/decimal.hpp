// Numbers from text, with no rounding.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <gridpick/numbers.hpp>
#include <string_view>

namespace gridpick::reading {

inline constexpr auto powers_of_ten = [] {
  std::array<std::int64_t, Decimal::max_places + 1> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
  return powers;
}();

/// Whether the units, with so many more digits, stay within the limit of an exact total.
[[nodiscard]] inline bool can_shift(std::int64_t units, int digits) {
  return std::abs(units) <= NumberGrid::max_total / powers_of_ten[digits];
}

struct ScannedDecimal {
  enum class Kind : std::uint8_t { number, too_long, other };
  Kind kind = Kind::other;
  Decimal number{};  ///< With the fewest places.
};

/// What the whole text spells, such as -12.50 or 1e-3, with `point` before the decimals.
[[nodiscard]] ScannedDecimal scan_decimal(std::string_view text, char point = '.');

/// Whether the text is how R, pandas or Excel write a missing value.
[[nodiscard]] bool is_missing_value(std::string_view text);

}  // namespace gridpick::reading
