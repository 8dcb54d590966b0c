#pragma once

#include <gridpick/numbers.hpp>
#include <gridpick/problem.hpp>
#include <gridpick/spelling.hpp>
#include <string_view>

namespace gridpick {

/// Throws InputError unless the grid fits the board and its totals are within their limit.
void check_numbers(const NumberGrid& numbers, std::string_view name, const Board& board);
/// Throws InputError if they were cut from tables of one size, but at different places.
void check_in_line(const NumberGrid& values, const NumberGrid& costs, const Spelling& spell);

/// The totals of units with so many places that lie in the range.
[[nodiscard]] Range in_units(const DecimalRange& range, int places);

}  // namespace gridpick
