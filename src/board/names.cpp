#include "board/names.hpp"

#include <charconv>
#include <cmath>
#include <utility>

#include "board/decimal.hpp"
#include "board/symbols.hpp"
#include "board/unicode.hpp"
#include "text/text.hpp"

namespace gridpick::reading {
namespace {

/// a to z, then aa, ab and so on.
std::string column_letters(std::size_t index) {
  const std::string last(1, static_cast<char>('a' + index % 26));
  return index < 26 ? last : column_letters(index / 26 - 1) + last;
}

}  // namespace

void Names::add(std::string_view cell) {
  // A line may be as long as a board, and this many different cells say enough.
  constexpr std::size_t most_kept = 1 << 16;
  if (differ_) {
    differ_ = !cell.empty() && (cell == "NA" || !is_missing_value(cell)) &&
              (texts_.size() == most_kept || texts_.emplace(cell).second);
    are_words_ = are_words_ && differ_ && has_letter(cell) && cell != "NA" && !truth_in(cell) &&
                 scan_decimal(cell).kind == ScannedDecimal::Kind::other;
    has_long_word_ = has_long_word_ || (are_words_ && is_long_word(cell));
    are_alphabet_ = are_alphabet_ && fold_case(cell) == column_letters(size_);
    if (run_) follow_run(cell);
    if (are_evenly_spaced_) follow_spacing(cell);
  }
  ++size_;
}

void Names::follow_run(std::string_view cell) {
  const std::string_view stem = cell.substr(0, cell.find_last_not_of("0123456789") + 1);
  std::uint64_t number = 0;
  const auto parsed = std::from_chars(cell.data() + stem.size(), cell.data() + cell.size(), number);
  if (size_ == 0) {
    stem_ = stem;
    first_number_ = number;
  }
  run_ = parsed.ec == std::errc() && stem == stem_ && number == first_number_ + size_;
}

void Names::follow_spacing(std::string_view cell) {
  const auto [kind, number] =
      scan_decimal(cell, cell.find(',') == std::string_view::npos ? '.' : ',');
  are_evenly_spaced_ = kind == ScannedDecimal::Kind::number;
  if (!are_evenly_spaced_) return;
  const double value =
      static_cast<double>(number.units) / static_cast<double>(powers_of_ten[number.places]);
  const double spacing = value - std::exchange(last_, value);
  if (size_ == 1) spacing_ = spacing;
  // Coordinates may have been rounded.
  are_evenly_spaced_ = size_ == 0 || 100 * std::abs(spacing - spacing_) < std::abs(spacing_);
}

}  // namespace gridpick::reading
