// The pieces of answers, written straight to the output: a cover can hold millions of cells.
#pragma once

#include <gmpxx.h>

#include <gridpick/options.hpp>
#include <gridpick/problem.hpp>
#include <optional>
#include <string_view>
#include <utility>

#include "cli/output.hpp"

namespace gridpick::cli {

void print_count(const mpz_class& count);
/// In quotes, as many readers of JSON round long numbers.
void print_json_count(const mpz_class& count);
/// The text is made printable first, so it is valid UTF-8 without control characters.
void print_json_string(std::string_view text);
/// [row,column], from 1.
void print_json_cell(Cell cell);

/// Prints the items with `print_item`, between brackets and with commas.
template <class Items, class PrintItem>
void print_json_array(const Items& items, const PrintItem& print_item) {
  std::string_view separator;
  print("[");
  for (const auto& item : items) {
    print(std::exchange(separator, ","));
    print_item(item);
  }
  print("]");
}

/// Closes the object of an answer with its engine, and the reason for a stop.
void print_json_ending(std::string_view engine, const std::optional<Stop>& stop);

}  // namespace gridpick::cli
