#include "contest/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <gridpick/errors.hpp>

#include "text/split.hpp"
#include "text/text.hpp"

namespace gridpick::contest {
namespace {

class Evaluator {
 public:
  Evaluator(std::string_view formula, const NamedValues& values)
      : formula_(formula), rest_(formula), values_(values) {}

  std::int64_t whole() {
    constexpr std::size_t longest = 200;  // Which bounds the recursion.
    if (formula_.size() > longest) fail("is too long");
    const std::int64_t value = sum();
    if (!trimmed(rest_).empty()) fail("has an unexpected " + in_quotes(trimmed(rest_)));
    return value;
  }

 private:
  [[noreturn]] void fail(std::string_view fault) const {
    throw InputError(fmt::format("the formula {} {}", in_quotes(formula_), fault));
  }

  [[nodiscard]] std::int64_t checked(std::int64_t value, bool overflowed = false) const {
    constexpr std::int64_t most = 1'000'000'000'000'000'000;
    if (overflowed || value > most || value < -most) fail("goes past 10^18");
    return value;
  }

  bool take(char mark) {
    rest_ = trimmed(rest_);
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::int64_t sum_before(char mark) {
    const std::int64_t value = sum();
    if (!take(mark)) fail(fmt::format("lacks a '{}'", mark));
    return value;
  }

  std::int64_t sum() {
    std::int64_t value = product();
    while (true) {
      const int sign = take('+') ? 1 : take('-') ? -1 : 0;
      if (sign == 0) return value;
      value = checked(value + sign * product());
    }
  }

  std::int64_t product() {
    std::int64_t value = factor();
    while (true) {
      if (take('*')) {
        const bool overflowed = __builtin_mul_overflow(value, factor(), &value);
        value = checked(value, overflowed);
      } else if (take('/')) {
        const std::int64_t divisor = factor();
        if (divisor == 0) fail("divides by 0");
        value /= divisor;
      } else {
        return value;
      }
    }
  }

  std::int64_t factor() {
    if (take('-')) return -factor();
    if (take('(')) return sum_before(')');
    const auto in_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
    const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, in_word));
    rest_.remove_prefix(word.size());
    if (word.empty()) fail("lacks a number or a name");
    if ((word == "min" || word == "max") && take('(')) {
      const std::int64_t one = sum_before(',');
      const std::int64_t other = sum_before(')');
      return word == "min" ? std::min(one, other) : std::max(one, other);
    }
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (end == word.data() + word.size()) return checked(number, error != std::errc());
    const std::optional<std::int64_t> value = values_(word);
    if (!value) fail(fmt::format("uses {}, which is no earlier number of the input", word));
    return checked(*value);
  }

  std::string_view formula_;
  std::string_view rest_;
  const NamedValues& values_;
};

}  // namespace

std::int64_t evaluate(std::string_view formula, const NamedValues& values) {
  return Evaluator(formula, values).whole();
}

}  // namespace gridpick::contest
