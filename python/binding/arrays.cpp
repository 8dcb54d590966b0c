#include "arrays.hpp"

#include <fmt/format.h>
#include <nanobind/ndarray.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "board/decimal.hpp"
#include "board/symbols.hpp"
#include "platform/pages.hpp"
#include "text/split.hpp"
#include "text/text.hpp"

namespace gridpick::python {
namespace {

using Array = nb::ndarray<nb::ro, nb::ndim<2>, nb::c_contig>;
using reading::no_code;
using reading::powers_of_ten;

/// An array of numbers, or of places in a list of symbols.
class Table {
 public:
  explicit Table(nb::handle table)
      : table_(table),
        array_(nb::cast<Array>(table.attr("array"))),
        symbols_(table.attr("symbols")) {
    if (array_.size() == 0 || array_.size() > Board::max_cells) {
      throw InputError(fmt::format("{} has the shape ({}, {}); it needs from 1 to 2**28 cells",
                                   name(), array_.shape(0), array_.shape(1)));
    }
    if (const nb::object mask = table.attr("mask"); !mask.is_none()) mask_ = nb::cast<Array>(mask);
  }

  [[nodiscard]] int rows() const { return static_cast<int>(array_.shape(0)); }
  [[nodiscard]] int columns() const { return static_cast<int>(array_.shape(1)); }
  [[nodiscard]] std::size_t size() const { return array_.size(); }
  [[nodiscard]] bool has_symbols() const { return !symbols_.is_none(); }

  /// Calls `visit(index, item)` for each cell in reading order, or `skip(index)` if it is missing.
  void for_each(const auto& visit, const auto& skip) const {
    const auto loop = [&]<class Item>(Item) {
      if (array_.dtype() != nb::dtype<Item>()) return false;
      const auto* items = static_cast<const Item*>(array_.data());
      const auto* mask = static_cast<const bool*>(mask_.is_valid() ? mask_.data() : nullptr);
      constexpr std::size_t cells_between_signals = 1 << 16;
      for (std::size_t index = 0, all = size(); index < all;) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        for (const std::size_t end = std::min(all, index + cells_between_signals); index < end;
             ++index) {
          const bool is_missing = std::isnan(items[index]) || (mask != nullptr && mask[index]);
          is_missing ? skip(index) : visit(index, items[index]);
        }
      }
      return true;
    };
    if (!(loop(std::uint8_t{}) || loop(std::int64_t{}) || loop(double{}) || loop(float{}) ||
          loop(std::int8_t{}) || loop(std::int16_t{}) || loop(std::uint16_t{}) ||
          loop(std::int32_t{}) || loop(std::uint32_t{}) || loop(std::uint64_t{}))) {
      throw nb::type_error("a table's array must hold integers or floats");
    }
  }

  /// A float is written with the fewest digits that give it back, as Python prints it.
  [[nodiscard]] std::string text(auto item) const {
    return has_symbols() ? text_of(symbols_[nb::int_(static_cast<std::int64_t>(item))])
                         : fmt::format("{}", item);
  }

  [[noreturn]] void fail(std::size_t index, std::string_view message) const {
    throw InputError(
        fmt::format("{}[{}, {}]: {}", name(), index / columns(), index % columns(), message));
  }

 private:
  [[nodiscard]] std::string name() const { return text_of(table_.attr("name")); }

  nb::handle table_;
  Array array_;
  Array mask_;
  nb::object symbols_;
};

template <class Item>
std::vector<Item> zeros(std::size_t size) {
  std::vector<Item> items;
  items.reserve(size);
  prefer_huge_pages({reinterpret_cast<std::uint8_t*>(items.data()), size * sizeof(Item)});
  items.resize(size);
  return items;
}

/// The item in units of 10^-places, where that is plain without printing it. Two decimals of up to
/// digits10 digits never round to one float, so one that gives the item back is what it prints as.
template <class Item>
std::optional<std::int64_t> plain_units(Item item, int places) {
  constexpr int digits =
      std::numeric_limits<std::conditional_t<std::is_same_v<Item, float>, float, double>>::digits10;
  const auto scale = static_cast<double>(powers_of_ten[places]);
  const double scaled = static_cast<double>(item) * scale;
  if (!(std::abs(scaled) < static_cast<double>(powers_of_ten[digits]))) return std::nullopt;
  const auto units = static_cast<std::int64_t>(scaled + std::copysign(0.5, scaled));
  if constexpr (std::is_floating_point_v<Item>) {
    if (places > digits || static_cast<Item>(static_cast<double>(units) / scale) != item)
      return std::nullopt;
  }
  return units;
}

/// Gives `units` more places, unless it would then have too many digits.
bool add_places(std::int64_t& units, int places) {
  if (!reading::can_shift(units, places)) return false;
  units *= powers_of_ten[places];
  return true;
}

/// Gives the cells before it more places if the number needs them.
bool store(NumberGrid& grid, std::size_t index, Decimal number) {
  if (const int more = number.places - grid.places; more > 0) {
    for (std::int64_t& units : std::span(grid.units).first(index)) {
      if (!add_places(units, more)) return false;
    }
    grid.places = number.places;
  }
  grid.units[index] = number.units;
  return add_places(grid.units[index], grid.places - number.places);
}

}  // namespace

Board board_in(nb::handle source, const ReadOptions& options) {
  const Table table(source);
  reading::Symbols symbols(options);
  std::vector<Board::Code> codes = zeros<Board::Code>(table.size());
  const auto code_of = [&](std::size_t index, const std::string& symbol) {
    if (const Board::Code code = symbols.known_code(symbol); code != no_code) return code;
    if (!symbols.knows(symbol)) table.fail(index, symbols.unknown_message(symbol));
    const Board::Code code = symbols.learn(symbol);
    if (code == no_code)
      table.fail(index, fmt::format("a board may have {} labels at most", Board::max_labels));
    return code;
  };
  std::array<Board::Code, 256> small_codes{};
  small_codes.fill(no_code);
  const std::string missing = symbols.knows("NA") ? "NA" : "";
  const bool is_missing_named = symbols.knows(missing);
  table.for_each(
      [&](std::size_t index, auto item) {
        const auto small = static_cast<std::uint8_t>(std::clamp<decltype(+item)>(item, 0, 255));
        const bool is_small = static_cast<decltype(+item)>(small) == item;
        Board::Code code = is_small ? small_codes[small] : no_code;
        if (code == no_code) [[unlikely]] {
          code = code_of(index, table.text(item));
          if (is_small) small_codes[small] = code;
        }
        codes[index] = code;
      },
      [&](std::size_t index) {
        codes[index] = is_missing_named ? code_of(index, missing) : Board::hole;
      });
  if (symbols.has_tentative_labels() && std::ranges::count(codes, Board::open) > 0) {
    const auto cell =
        std::ranges::find_if(codes, [&](Board::Code code) { return symbols.is_tentative(code); });
    table.fail(cell - codes.begin(),
               symbols.unknown_message((*symbols.labels())[*cell - Board::first_label]));
  }
  return {table.rows(), table.columns(), std::move(codes), symbols.labels()};
}

ValuedBoard numbers_in(nb::handle source, const ReadOptions& options) {
  const Table table(source);
  const reading::Symbols symbols(options);
  NumberGrid grid{table.rows(), table.columns(), 0, zeros<std::int64_t>(table.size())};
  std::vector<Board::Code> codes(table.size(), Board::open);
  const auto mark = [&](std::size_t index, Board::Code code) {
    codes[index] = code == no_code ? Board::hole : code;
    if (code == Board::open) return;
    grid.missing.push_back(
        {static_cast<int>(index / grid.columns), static_cast<int>(index % grid.columns)});
  };
  const auto add_text = [&](std::size_t index, const std::string& text) {
    const Board::Code code = symbols.code_among_numbers(text);
    if (code != no_code || text.empty() || reading::is_missing_value(text))
      return mark(index, code);
    using Kind = reading::ScannedDecimal::Kind;
    const auto [kind, number] = reading::scan_decimal(trimmed(text));
    if (kind == Kind::other)
      table.fail(index, in_quotes(text) + " is not a number; NaN makes a hole");
    if (kind == Kind::too_long || !store(grid, index, number)) {
      table.fail(index, fmt::format("with {} the numbers need more than 18 digits to be kept "
                                    "exactly; round them, as with .round(6), or use another unit",
                                    text));
    }
  };
  const bool is_plain = !table.has_symbols() && options.holes.empty() && options.walls.empty();
  const Board::Code missing_code =
      std::min(symbols.code_among_numbers("NA"), symbols.code_among_numbers(""));
  table.for_each(
      [&](std::size_t index, auto item) {
        if (const auto units = is_plain ? plain_units(item, grid.places) : std::nullopt) {
          grid.units[index] = *units;
        } else {
          add_text(index, table.text(item));
        }
      },
      [&](std::size_t index) { mark(index, missing_code); });
  return {{table.rows(), table.columns(), std::move(codes)}, std::move(grid)};
}

}  // namespace gridpick::python
