#include "cli/questions/problem_flags.hpp"

#include <fmt/format.h>

#include "board/label_symbols.hpp"
#include "cli/questions/levels.hpp"
#include "cli/values.hpp"
#include "puzzles/rules.hpp"

namespace gridpick::cli {
namespace {

Rule named_rule(const Arguments& arguments) {
  expect_rule(arguments);
  arguments.expect_operands(1, 2);
  const std::optional<Puzzle> puzzle = puzzle_of(arguments);
  Rule rule = puzzle ? puzzle->rule() : plain_rule(arguments.operands().front());
  if (!arguments.has("--adjacency")) return rule;
  if (!rule.is_regions()) {
    throw InputError("--adjacency is for regions; give a piece more moves with --leap or --ride");
  }
  return Rule::regions(arguments.text("--adjacency") == "8" ? 8 : 4);
}

/// What a flag such as --size says: at most one range, and at most one of max and min.
struct Bounds {
  std::optional<std::string> range;
  std::optional<Extreme> extreme;
};

Bounds bounds_of(const Arguments& arguments, std::string_view flag) {
  std::optional<std::string> range;
  std::optional<std::string> extreme;
  for (const std::string& text : arguments.texts(flag)) {
    std::optional<std::string>& slot = text == "max" || text == "min" ? extreme : range;
    if (slot && *slot != text) {
      throw InputError(fmt::format(
          "{} is given twice, with different values; only a range can go with max or min", flag));
    }
    slot = text;
  }
  if (!extreme) return {range, std::nullopt};
  return {range, extreme == "max" ? Extreme::max : Extreme::min};
}

std::vector<Cell> cells_of(const Arguments& arguments, std::string_view flag) {
  std::vector<Cell> cells;
  for (const std::string& text : arguments.texts(flag)) cells.push_back(parse_cell(flag, text));
  return cells;
}

std::optional<Range> range_of(const Arguments& arguments, std::string_view flag) {
  const auto text = arguments.text(flag);
  return text ? std::optional(parse_range(flag, *text)) : std::nullopt;
}

}  // namespace

Rule rule_of(const Arguments& arguments) {
  Rule rule = named_rule(arguments);
  for (const auto& [flag, add] :
       {std::pair("--leap", &Rule::add_leap), std::pair("--ride", &Rule::add_ride),
        std::pair("--offset", &Rule::add_offset)}) {
    for (const std::string& text : arguments.texts(flag)) {
      if (rule.is_regions()) {
        throw InputError(fmt::format("{} is for pieces; regions take --adjacency 4 or 8", flag));
      }
      (rule.*add)(parse_step(flag, text));
    }
  }
  if (const auto text = arguments.text("--min-distance")) {
    if (rule.is_regions()) throw InputError("--min-distance is for pieces; try the rule cells");
    rule.add_min_distance(parse_decimal("--min-distance", *text));
  }
  if (const auto wrap = arguments.text("--wrap")) {
    rule.set_wrap(*wrap == "torus" ? Wrap::torus : Wrap::cylinder);
  }
  return rule;
}

Constraints constraints_of(const Arguments& arguments) {
  const Bounds size = bounds_of(arguments, "--size");
  const Bounds total = bounds_of(arguments, "--total");
  Constraints constraints{.largest_only = size.extreme == Extreme::max,
                          .majority = arguments.text("--majority"),
                          .per_label = range_of(arguments, "--per-label"),
                          .match_case = arguments.has("--match-case"),
                          .smallest_only = size.extreme == Extreme::min,
                          .best_total = total.extreme,
                          .per_row = range_of(arguments, "--per-row"),
                          .per_column = range_of(arguments, "--per-column"),
                          .given = cells_of(arguments, "--given"),
                          .forbidden = cells_of(arguments, "--forbid"),
                          .dominate = arguments.has("--dominate"),
                          .allow_attacks = arguments.has("--allow-attacks"),
                          .clues = static_cast<int>(arguments.number("--clues").value_or(0))};
  if (size.range) constraints.size = parse_range("--size", *size.range);
  if (total.range) constraints.total = parse_decimal_range("--total", *total.range);
  if (const auto text = arguments.text("--budget"))
    constraints.budget = parse_decimal("--budget", *text);
  for (const std::string& text : arguments.texts("--require")) {
    constraints.require.push_back(parse_requirement("--require", text));
  }
  for (Requirement& requirement : constraints.require)
    requirement.label = reading::plain_label(requirement.label);
  if (constraints.majority) constraints.majority = reading::plain_label(*constraints.majority);
  return constraints;
}

}  // namespace gridpick::cli
