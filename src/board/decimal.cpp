#include "board/decimal.hpp"

#include <algorithm>
#include <charconv>
#include <gridpick/read.hpp>
#include <utility>

#include "text/split.hpp"

namespace gridpick::reading {
namespace {

bool is_all_digits(std::string_view text) {
  return std::ranges::all_of(text, [](char digit) { return digit >= '0' && digit <= '9'; });
}

/// Removes a leading sign, and returns it as 1 or -1.
int take_sign(std::string_view& text) {
  for (const std::string_view sign : {"+", "-", "\u2212"}) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    return sign == "+" ? 1 : -1;
  }
  return 1;
}

std::optional<std::int64_t> exponent_in(std::string_view text) {
  const int sign = take_sign(text);
  if (text.empty() || !is_all_digits(text)) return std::nullopt;
  std::uint32_t size = UINT32_MAX;  // It stays so if the digits do not fit.
  std::from_chars(text.data(), text.data() + text.size(), size);
  return sign * std::int64_t{size};
}

}  // namespace

ScannedDecimal scan_decimal(std::string_view text, char point) {
  using Kind = ScannedDecimal::Kind;
  const int sign = take_sign(text);
  const std::string_view mantissa = text.substr(0, std::min(text.find('e'), text.find('E')));
  const auto exponent = mantissa == text ? 0 : exponent_in(text.substr(mantissa.size() + 1));
  const std::string_view whole = mantissa.substr(0, mantissa.find(point));
  const std::string_view fraction = mantissa.substr(std::min(whole.size() + 1, mantissa.size()));
  if (!exponent || (whole.empty() && fraction.empty()) || !is_all_digits(whole) ||
      !is_all_digits(fraction)) {
    return {};
  }
  std::int64_t units = 0;
  const auto shift = [&](std::int64_t digits) {
    if (units == 0) return true;
    if (digits > Decimal::max_places || units > NumberGrid::max_total / powers_of_ten[digits]) {
      return false;
    }
    units *= powers_of_ten[digits];
    return true;
  };
  std::int64_t zeros = 0;  // Since the last other digit; final ones need no room.
  for (const char digit : mantissa) {
    if (digit == point) continue;
    ++zeros;
    if (digit == '0') continue;
    if (!shift(std::exchange(zeros, 0))) return {Kind::too_long};
    units += digit - '0';
  }
  const std::int64_t places = units == 0 ? 0 : std::ssize(fraction) - zeros - *exponent;
  if (places > Decimal::max_places || (places < 0 && !shift(-places))) return {Kind::too_long};
  return {Kind::number, {sign * units, static_cast<int>(std::max<std::int64_t>(places, 0))}};
}

bool is_missing_value(std::string_view text) {
  constexpr auto spellings = std::to_array<std::string_view>(
      {"NA", "#N/A", "nan", "NaN", "NAN", "-nan", "N/A", "n/a", "<NA>", "#NV"});
  return std::ranges::find(spellings, text) != spellings.end();
}

}  // namespace gridpick::reading

namespace gridpick {

std::optional<Decimal> read_decimal(std::string_view text) {
  const reading::ScannedDecimal scanned = reading::scan_decimal(trimmed(text));
  if (scanned.kind != reading::ScannedDecimal::Kind::number) return std::nullopt;
  return scanned.number;
}

}  // namespace gridpick
