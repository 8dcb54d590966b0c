#pragma once

#include <nanobind/nanobind.h>

#include <gridpick/solve.hpp>
#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "cli/values.hpp"

namespace gridpick::python {

namespace nb = nanobind;

/// A keyword's value. It is read as a Python object or, if it is a str, as the flag's value is.
/// Each method throws InputError, naming the keyword, for a value of another form.
class Argument {
 public:
  Argument(std::string_view keyword, nb::handle value)
      : keyword_(keyword), value_(nb::borrow(value)) {}

  [[noreturn]] void refuse(std::string_view wanted) const;

  [[nodiscard]] bool truth() const;
  /// Of a str or a number.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string label() const;
  [[nodiscard]] std::string path() const;
  /// The place of the value among the choices.
  [[nodiscard]] int choice(std::initializer_list<std::string_view> choices) const;

  [[nodiscard]] std::uint64_t number(
      std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  [[nodiscard]] mpz_class modulus() const;
  [[nodiscard]] Decimal decimal() const;
  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::uint64_t bytes() const;

  [[nodiscard]] Range range() const;
  [[nodiscard]] DecimalRange decimal_range() const;
  /// Takes "max" or "min" out of the value, and returns the range that stood in it too, if any.
  [[nodiscard]] std::optional<Argument> split_extreme(std::optional<Extreme>& extreme) const;

  [[nodiscard]] cli::GridShape shape() const;
  /// Such as "3/8" from (3, 8), or the text itself.
  [[nodiscard]] std::string joined(std::string_view separator) const;

  /// Each of these takes one, or a list.
  [[nodiscard]] std::vector<Step> steps() const;
  [[nodiscard]] std::vector<Cell> cells() const;
  [[nodiscard]] std::vector<std::string> symbols() const;
  [[nodiscard]] std::vector<Requirement> requirements() const;

 private:
  [[nodiscard]] bool is_text() const { return nb::isinstance<nb::str>(value_); }
  [[nodiscard]] bool is_list() const;
  /// The items of a list, or else the value itself.
  [[nodiscard]] std::vector<Argument> items() const;
  [[nodiscard]] std::optional<int> integer() const;
  [[nodiscard]] std::vector<Step> pairs(std::string_view wanted) const;
  [[nodiscard]] std::string range_text() const;

  std::string_view keyword_;
  nb::object value_;
};

[[nodiscard]] std::string text_of(nb::handle object);

}  // namespace gridpick::python
