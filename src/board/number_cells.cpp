#include "board/number_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "board/decimal.hpp"
#include "platform/pages.hpp"
#include "text/text.hpp"

namespace gridpick::reading {
namespace {

/// Appends the digits at `at` to `units`, and returns how many. The caller rejects an overflow.
int take_digits(const char*& at, const char* end, std::uint64_t& units) {
  const char* start = at;
  for (; at != end && *at >= '0' && *at <= '9'; ++at) units = 10 * units + (*at - '0');
  return static_cast<int>(std::min<std::ptrdiff_t>(at - start, Decimal::max_places + 1));
}

}  // namespace

char NumberCells::point_in(std::string_view text) const {
  const bool may_be_comma =
      syntax_.separator == Separator::semicolon || syntax_.separator == Separator::tab;
  return may_be_comma && text.find(',') != std::string_view::npos ? ',' : '.';
}

bool NumberCells::knows(std::string_view text) const {
  return text.empty() || is_missing_value(text) ||
         scan_decimal(text, point_in(text)).kind != ScannedDecimal::Kind::other;
}

void NumberCells::expect(std::size_t cells) {
  units_.reserve(cells);
  prefer_huge_pages({reinterpret_cast<std::uint8_t*>(units_.data()), cells * sizeof(units_[0])});
}

void NumberCells::add(std::string_view text, std::string_view source) {
  const char point = point_in(text);
  const auto [kind, number] = scan_decimal(text, point);
  if (kind == ScannedDecimal::Kind::other) {
    const bool has_digit = text.find_first_of("0123456789") != std::string_view::npos;
    lines_.fail(lines_.place_of(source),
                fmt::format("{} is not a number; {}", in_quotes(text),
                            has_digit ? "write one as -1234.5, with no units or thousands marks"
                                      : "write one as -1234.5, or NA for a hole"));
  }
  if (kind == ScannedDecimal::Kind::too_long || !rescale(number.places) ||
      !can_shift(number.units, places_ - number.places)) {
    lines_.fail(lines_.place_of(source),
                fmt::format("with {} the numbers need more than 18 digits to be kept exactly; "
                            "round them to fewer decimal places, or use another unit",
                            in_quotes(text)));
  }
  check_point(text, point, source);
  units_.push_back(number.units * powers_of_ten[places_ - number.places]);
}

/// In 1.250;3,5 one of the two marks must group thousands.
void NumberCells::check_point(std::string_view text, char point, std::string_view source) {
  const std::size_t offset = text.find(point);
  if (offset == std::string_view::npos) return;
  if (point_ == 0 && point == ',') thousands_ = lines_.place_of(source);
  if (text.size() - offset != 4) thousands_.reset();
  if (std::exchange(point_, point) == (point == ',' ? '.' : ',')) {
    lines_.fail(lines_.place_of(source),
                fmt::format("{} has another decimal mark than the numbers before it; use only "
                            "points or only commas, and no thousands marks",
                            in_quotes(text)));
  }
}

bool NumberCells::rescale(int places) {
  const int digits = places - places_;
  if (digits <= 0) return true;
  if (!std::ranges::all_of(units_, [&](std::int64_t units) { return can_shift(units, digits); })) {
    return false;
  }
  for (std::int64_t& units : units_) units *= powers_of_ten[digits];
  places_ = places;
  return true;
}

std::size_t NumberCells::add_plain_row(std::string_view row, std::size_t columns) {
  const std::size_t before = units_.size();
  const auto separator = static_cast<char>(syntax_.separator);
  const char point = thousands_ ? '\0' : point_;  // Any other is left for check_point.
  const char* end = row.data() + row.size();
  missing_in_row_.clear();
  for (const char* at = row.data(); at != end; ++at) {
    while (at + 1 != end && *at == ' ') ++at;
    const char* start = at;
    const bool is_negative = *at == '-';
    at += is_negative ? 1 : 0;
    std::uint64_t units = 0;
    const int whole_digits = take_digits(at, end, units);
    int places = 0;
    if (at != end && *at == point && point != 0) places = take_digits(++at, end, units);
    if (whole_digits == 0) {
      at = std::find(start, end, separator);
      if (at == start ? !syntax_.has_empty_cells() : !is_missing_value({start, at})) break;
      missing_in_row_.push_back(units_.size() - before);
    }
    if (whole_digits + std::max(places, places_) > Decimal::max_places) break;
    for (; places > places_ && units % 10 == 0; --places) units /= 10;
    if (places > places_) break;
    const auto size = static_cast<std::int64_t>(units) * powers_of_ten[places_ - places];
    units_.push_back(is_negative ? -size : size);
    if (at == end && (columns == 0 || units_.size() - before == columns)) {
      return units_.size() - before;
    }
    if (at == end || *at != separator) break;
  }
  units_.resize(before);
  return 0;
}

NumberGrid NumberCells::finish(const Board& board) {
  if (thousands_) lines_.note(*thousands_, "read the commas as decimal points, not as thousands");
  NumberGrid grid{board.rows(), board.columns(), places_, std::move(units_)};
  const std::span<const Board::Code> codes = board.codes();
  for (int cell = 0; cell < std::ssize(codes); ++cell) {
    if (codes[cell] < Board::open)
      grid.missing.push_back({cell / grid.columns, cell % grid.columns});
  }
  return grid;
}

}  // namespace gridpick::reading
