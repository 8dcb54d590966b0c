#include "argument.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "board/label_symbols.hpp"
#include "text/text.hpp"

namespace gridpick::python {
namespace {

bool is_bool(nb::handle value) {
  return PyBool_Check(value.ptr()) ||
         std::string_view(Py_TYPE(value.ptr())->tp_name).starts_with("numpy.bool");
}

}  // namespace

std::string text_of(nb::handle object) {
  const auto bytes = nb::steal<nb::bytes>(
      PyUnicode_AsEncodedString(nb::str(object).ptr(), "utf-8", "surrogatepass"));
  if (!bytes.is_valid()) throw nb::python_error();
  return {bytes.c_str(), bytes.size()};
}

void Argument::refuse(std::string_view wanted) const {
  const std::string given = text_of(nb::module_::import_("reprlib").attr("repr")(value_));
  throw InputError(fmt::format("{} takes {}, not {}", keyword_, wanted, printable(given)));
}

bool Argument::is_list() const {
  return !is_text() && !nb::isinstance<nb::bytes>(value_) && nb::isinstance<nb::iterable>(value_);
}

std::vector<Argument> Argument::items() const {
  if (!is_list()) return {*this};
  std::vector<Argument> items;
  for (const nb::handle item : value_) items.emplace_back(keyword_, item);
  return items;
}

std::optional<int> Argument::integer() const {
  int number = 0;
  const bool fits =
      PyIndex_Check(value_.ptr()) != 0 && !is_bool(value_) && nb::try_cast(value_, number);
  return fits ? std::optional(number) : std::nullopt;
}

bool Argument::truth() const {
  if (!is_bool(value_) && integer() != 0 && integer() != 1) refuse("True or False");
  return PyObject_IsTrue(value_.ptr()) == 1;
}

std::string Argument::text() const {
  if (!is_text() && (is_bool(value_) || PyNumber_Check(value_.ptr()) == 0 || is_list()))
    refuse("a number or a str");
  return text_of(value_);
}

std::string Argument::label() const { return reading::plain_label(text()); }

std::string Argument::path() const {
  if (!is_text() && !nb::hasattr(value_, "__fspath__")) refuse("a path");
  const nb::bytes bytes(nb::module_::import_("os").attr("fsencode")(value_));
  std::string path(bytes.c_str(), bytes.size());
  if (path.empty() || path.find('\0') != std::string::npos) refuse("a path");
  return path;
}

int Argument::choice(std::initializer_list<std::string_view> choices) const {
  const auto* found = std::ranges::find(choices, text_of(value_));
  if (found == choices.end()) refuse(fmt::format("{}", fmt::join(choices, " or ")));
  return static_cast<int>(found - choices.begin());
}

std::uint64_t Argument::number(std::uint64_t least, std::uint64_t most) const {
  return cli::parse_number(keyword_, text(), least, most);
}

mpz_class Argument::modulus() const { return cli::parse_modulus(keyword_, text()); }
Decimal Argument::decimal() const { return cli::parse_decimal(keyword_, text()); }
double Argument::seconds() const { return cli::parse_seconds(keyword_, text()); }
std::uint64_t Argument::bytes() const { return cli::parse_bytes(keyword_, text()); }

std::string Argument::range_text() const {
  if (PyRange_Check(value_.ptr())) {
    if (!value_.attr("step").equal(nb::int_(1)) || PyObject_IsTrue(value_.ptr()) != 1)
      refuse("a range that is not empty and has a step of 1");
    return text_of(value_[nb::int_(0)]) + ".." + text_of(value_[nb::int_(-1)]);
  }
  if (!is_list()) return text();
  const std::vector<Argument> ends = items();
  if (ends.size() != 2 || PySequence_Check(value_.ptr()) == 0)
    refuse("a number, or a pair (least, most) in which None is no bound");
  const auto end_text = [](const Argument& end) { return end.value_.is_none() ? "" : end.text(); };
  return end_text(ends[0]) + ".." + end_text(ends[1]);
}

Range Argument::range() const { return cli::parse_range(keyword_, range_text()); }

DecimalRange Argument::decimal_range() const {
  return cli::parse_decimal_range(keyword_, range_text());
}

std::optional<Argument> Argument::split_extreme(std::optional<Extreme>& extreme) const {
  if (PyRange_Check(value_.ptr())) return *this;
  std::vector<Argument> rest = items();
  const std::size_t extremes = std::erase_if(rest, [&](const Argument& item) {
    const std::string word = item.is_text() ? item.text() : "";
    if (word != "max" && word != "min") return false;
    extreme = word == "max" ? Extreme::max : Extreme::min;
    return true;
  });
  if (extremes == 0) return rest.size() == 1 ? rest.front() : *this;
  if (extremes > 1 || rest.size() > 1) refuse("'max' or 'min', and at most one range beside it");
  return rest.empty() ? std::nullopt : std::optional(rest.front());
}

std::string Argument::joined(std::string_view separator) const {
  if (!is_list()) return text();
  const std::vector<Argument> parts = items();
  if (parts.size() != 2) refuse("a pair of numbers");
  return fmt::format("{}{}{}", parts[0].text(), separator, parts[1].text());
}

cli::GridShape Argument::shape() const { return cli::parse_grid(keyword_, joined("x")); }

std::vector<Step> Argument::pairs(std::string_view wanted) const {
  const auto pair_of = [&](const std::vector<Argument>& two) {
    const std::optional<int> first = two.size() == 2 ? two[0].integer() : std::nullopt;
    const std::optional<int> second = first ? two[1].integer() : std::nullopt;
    if (!first || !second) refuse(wanted);
    return Step{*first, *second};
  };
  const std::vector<Argument> all = items();
  if (!all.empty() && !all.front().is_list()) return {pair_of(all)};
  std::vector<Step> pairs;
  for (const Argument& item : all) pairs.push_back(pair_of(item.items()));
  return pairs;
}

std::vector<Step> Argument::steps() const {
  if (!is_text()) return pairs("a step such as (1, 2), or a list of them");
  return {cli::parse_step(keyword_, text())};
}

std::vector<Cell> Argument::cells() const {
  constexpr std::string_view wanted =
      "a cell as (row, column), counted from 0, a list of them, or a mask";
  std::vector<Cell> cells;
  for (const auto [row, column] : pairs(wanted)) {
    if (row < 0 || column < 0) refuse(wanted);
    cells.push_back({row, column});
  }
  return cells;
}

std::vector<std::string> Argument::symbols() const {
  if (is_text()) return cli::parse_symbols(keyword_, text());
  std::vector<std::string> symbols;
  for (const Argument& item : items())
    symbols.push_back(is_bool(item.value_) ? text_of(item.value_) : item.text());
  return symbols;
}

std::vector<Requirement> Argument::requirements() const {
  const bool is_mapping = nb::hasattr(value_, "keys");
  std::vector<Requirement> all;
  for (const Argument& item :
       Argument(keyword_, is_mapping ? value_.attr("keys")() : value_).items()) {
    if (!is_mapping && !item.is_text()) refuse("a str such as 'S>=4', a list of them, or a dict");
    all.push_back(is_mapping
                      ? Requirement{item.text(), Argument(keyword_, value_[item.value_]).range()}
                      : cli::parse_requirement(keyword_, item.text()));
    all.back().label = reading::plain_label(all.back().label);
  }
  return all;
}

}  // namespace gridpick::python
