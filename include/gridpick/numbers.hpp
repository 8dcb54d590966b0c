// Numbers on cells, kept exactly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <gridpick/board.hpp>
#include <optional>
#include <string>
#include <vector>

namespace gridpick {

/// The number units / 10^places.
struct Decimal {
  static constexpr int max_places = 18;
  std::int64_t units = 0;
  int places = 0;  ///< From 0 to max_places.

  /// Such as "-12.5", with no trailing zeros.
  [[nodiscard]] std::string text() const;
  /// By value, so 1.50 equals 1.5.
  friend bool operator==(const Decimal& a, const Decimal& b);
};

/// The numbers from min to max, both included. An end that is not given is open.
struct DecimalRange {
  std::optional<Decimal> min{};
  std::optional<Decimal> max{};
};

/// The empty rows and columns that were skipped around a table.
struct Margins {
  std::size_t above = 0;
  std::size_t below = 0;
  std::size_t left = 0;
  std::size_t right = 0;
};

/// A number for each cell of a board.
struct NumberGrid {
  /// The units of a board's open cells, without their signs, may add up to this at most.
  static constexpr std::int64_t max_total = 1'000'000'000'000'000'000;

  int rows = 0;
  int columns = 0;
  int places = 0;                     ///< Each number is its units / 10^places.
  std::vector<std::int64_t> units{};  ///< Row by row.
  std::vector<Cell> missing{};        ///< The cells without a number, which must not be open.
  Margins margins{};                  ///< Those of the text that it was read from.
};

}  // namespace gridpick
