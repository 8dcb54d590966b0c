#include "model/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridpick/errors.hpp>

#include "text/text.hpp"

namespace gridpick {
namespace {

__extension__ using Scaled = __int128;

Scaled power_of_ten(int places) {
  if (places < 0 || places > Decimal::max_places) {
    throw InputError(fmt::format("a number has from 0 to {} decimal places, not {}",
                                 Decimal::max_places, places));
  }
  Scaled power = 1;
  while (places-- > 0) power *= 10;
  return power;
}

/// Rounded down. One beyond every total stands for all that are.
std::int64_t floor_units(Scaled units, int places, int new_places) {
  const Scaled scaled = units * power_of_ten(new_places);
  const Scaled divisor = power_of_ten(places);
  const Scaled floor = scaled / divisor - (scaled % divisor < 0 ? 1 : 0);
  return static_cast<std::int64_t>(
      std::clamp<Scaled>(floor, -NumberGrid::max_total - 1, NumberGrid::max_total + 1));
}

}  // namespace

std::string Decimal::text() const {
  const auto magnitude = static_cast<std::uint64_t>(units < 0 ? -Scaled{units} : units);
  const auto one = static_cast<std::uint64_t>(power_of_ten(places));
  std::string text = fmt::format("{}{}", units < 0 ? "-" : "", magnitude / one);
  if (magnitude % one == 0) return text;
  text += fmt::format(".{:0{}}", magnitude % one, places);
  return text.erase(text.find_last_not_of('0') + 1);
}

bool operator==(const Decimal& a, const Decimal& b) {
  return a.units * power_of_ten(b.places) == b.units * power_of_ten(a.places);
}

void check_numbers(const NumberGrid& numbers, std::string_view name, const Board& board) {
  power_of_ten(numbers.places);
  if (numbers.rows != board.rows() || numbers.columns != board.columns() ||
      numbers.units.size() != board.codes().size()) {
    throw InputError(fmt::format("the {} are {}x{}, but the board is {}x{}", name, numbers.rows,
                                 numbers.columns, board.rows(), board.columns()));
  }
  for (const Cell cell : numbers.missing) {
    if (board.is_open(cell))
      throw InputError(
          fmt::format("the {} have no number for the open cell {}", name, cell_text(cell)));
  }
  Scaled total = 0;
  const std::span<const Board::Code> codes = board.codes();
  for (std::size_t cell = 0; cell < codes.size(); ++cell) {
    const Scaled units = codes[cell] >= Board::open ? numbers.units[cell] : 0;
    total += units < 0 ? -units : units;
  }
  if (total <= NumberGrid::max_total) return;
  throw InputError(fmt::format(
      "the {} add up to more than 18 digits, counting their {} decimal places, which is the limit "
      "of an exact total; round them, or use a larger unit",
      name, numbers.places));
}

void check_in_line(const NumberGrid& values, const NumberGrid& costs, const Spelling& spell) {
  const Margins& one = values.margins;
  const Margins& other = costs.margins;
  const std::size_t rows = one.above + one.below;
  const std::size_t columns = one.left + one.right;
  if ((one.above == other.above || rows != other.above + other.below) &&
      (one.left == other.left || columns != other.left + other.right))
    return;
  throw InputError(fmt::format(
      "the values and the costs have empty margins on different sides, so skipping those would "
      "put them out of line; {} keeps the margins as holes",
      spell(option::grid, fmt::format("'{}x{}'", values.rows + rows, values.columns + columns))));
}

Range in_units(const DecimalRange& range, int places) {
  return {
      range.min ? -floor_units(-Scaled{range.min->units}, range.min->places, places)
                : -NumberGrid::max_total,
      range.max ? floor_units(range.max->units, range.max->places, places) : NumberGrid::max_total};
}

}  // namespace gridpick
