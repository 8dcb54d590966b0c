#pragma once

#include <gridpick/numbers.hpp>
#include <gridpick/problem.hpp>
#include <string_view>

namespace gridpick {

/// Throws InputError unless the grid fits the board and its totals are within their limit.
void check_numbers(const NumberGrid& numbers, std::string_view name, const Board& board);

/// The totals of units with so many places that lie in the range.
[[nodiscard]] Range in_units(const DecimalRange& range, int places);

}  // namespace gridpick
