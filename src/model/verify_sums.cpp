#include "model/verify_sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/numbers.hpp"
#include "text/text.hpp"

namespace gridpick {
namespace {

std::string range_text(Range range) {
  if (range.min == range.max) return fmt::format("exactly {}", range.min);
  if (range.max == Range::unbounded) return fmt::format("at least {}", range.min);
  return range.min == 0 ? fmt::format("at most {}", range.max)
                        : fmt::format("{} to {}", range.min, range.max);
}

struct SumVerifier {
  [[nodiscard]] Fault check_size() const {
    if (constraints_.size.contains(std::ssize(cells_))) return std::nullopt;
    return fault(fmt::format("the size is {}, and must be {}", cells_.size(),
                             range_text(constraints_.size)));
  }

  [[nodiscard]] Fault check_labels() const {
    std::vector<Requirement> requirements = constraints_.require;
    if (requirements.empty() && !constraints_.per_label && !constraints_.majority)
      return std::nullopt;
    if (constraints_.per_label) {
      std::vector<bool> seen(256);
      for (const Board::Code code : board_.codes()) {
        if (code < Board::first_label || seen[code]) continue;
        seen[code] = true;
        requirements.push_back(
            {board_.labels()[code - Board::first_label], *constraints_.per_label});
      }
    }
    const auto key = [&](std::string_view label) {
      return constraints_.match_case ? std::string(label) : fold_case(label);
    };
    std::map<std::string, std::int64_t> chosen;
    for (const Cell cell : cells_) {
      if (!board_.label(cell).empty()) ++chosen[key(board_.label(cell))];
    }
    for (const auto& [label, range] : requirements) {
      if (range.contains(chosen[key(label)])) continue;
      return fault(fmt::format("the label {} is on {} of the cells, and must be on {}",
                               in_quotes(label), chosen[key(label)], range_text(range)));
    }
    const std::optional<std::string>& majority = constraints_.majority;
    if (majority && 2 * chosen[key(*majority)] <= std::ssize(cells_)) {
      return fault(fmt::format("the label {} is on {} of the {} cells, which is not a majority",
                               in_quotes(*majority), chosen[key(*majority)], cells_.size()));
    }
    return std::nullopt;
  }

  [[nodiscard]] Fault check_named_cells() const {
    if (constraints_.given.empty() && constraints_.forbidden.empty()) return std::nullopt;
    const std::set<Cell> chosen(cells_.begin(), cells_.end());
    for (const Cell cell : constraints_.given) {
      if (!chosen.contains(cell))
        return fault(fmt::format("the given cell {} is not chosen", cell_text(cell)), {cell});
    }
    for (const Cell cell : constraints_.forbidden) {
      if (chosen.contains(cell))
        return fault(fmt::format("{} is forbidden", cell_text(cell)), {cell});
    }
    return std::nullopt;
  }

  [[nodiscard]] Fault check_lines(std::optional<Range> count, int Cell::* side, int lines) const {
    if (!count) return std::nullopt;
    std::vector<std::vector<Cell>> chosen(lines);
    for (const Cell cell : cells_) chosen[cell.*side].push_back(cell);
    for (int line = 0; line < lines; ++line) {
      if (count->contains(std::ssize(chosen[line]))) continue;
      return fault(fmt::format("{} {} has {} of the cells, and must have {}",
                               side == &Cell::row ? "row" : "column", line + 1, chosen[line].size(),
                               range_text(*count)),
                   chosen[line]);
    }
    return std::nullopt;
  }

  [[nodiscard]] Fault check_total(const NumberGrid* numbers, std::string_view name,
                                  const DecimalRange& range) const {
    if (numbers == nullptr) return std::nullopt;
    const Decimal total = total_of(*numbers, cells_);
    const Range allowed = in_units(range, total.places);
    if (allowed.contains(total.units)) return std::nullopt;
    const bool is_low = total.units < allowed.min;
    return fault(fmt::format("the {} add up to {}, and must be at {} {}", name, total.text(),
                             is_low ? "least" : "most", (is_low ? range.min : range.max)->text()));
  }

  const Board& board_;
  const Constraints& constraints_;
  std::span<const Cell> cells_;
};

}  // namespace

Fault fault_in_sums(const Board& board, const Constraints& constraints,
                    std::span<const Cell> cells) {
  const SumVerifier sums{board, constraints, cells};
  Fault found = sums.check_named_cells();
  if (!found) found = sums.check_size();
  if (!found) found = sums.check_labels();
  if (!found) found = sums.check_lines(constraints.per_row, &Cell::row, board.rows());
  if (!found) found = sums.check_lines(constraints.per_column, &Cell::column, board.columns());
  if (!found) found = sums.check_total(constraints.values.get(), "values", constraints.total);
  if (!found)
    found = sums.check_total(constraints.costs.get(), "costs", {.max = constraints.budget});
  return found;
}

Decimal total_of(const NumberGrid& numbers, std::span<const Cell> cells) {
  Decimal total{0, numbers.places};
  for (const Cell cell : cells)
    total.units += numbers.units[cell.row * numbers.columns + cell.column];
  return total;
}

}  // namespace gridpick
