#include "model/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <optional>
#include <utility>

#include "support/text.hpp"

namespace gridpick {
namespace {

using Fault = std::optional<CheckResult>;

Fault fault(std::string reason, std::vector<Cell> clash = {}) {
  return CheckResult{false, std::move(reason), std::move(clash)};
}

std::string range_text(Range range) {
  if (range.min == range.max) return fmt::format("exactly {}", range.min);
  if (range.max == Range::unbounded) return fmt::format("at least {}", range.min);
  return range.min == 0 ? fmt::format("at most {}", range.max)
                        : fmt::format("{} to {}", range.min, range.max);
}

class SetVerifier {
 public:
  SetVerifier(const Problem& problem, std::span<const Cell> cells)
      : board_(problem.board),
        rule_(problem.rule),
        constraints_(problem.constraints),
        cells_(cells),
        chosen_(board_.codes().size()) {}

  Fault first_fault() {
    Fault found = mark_cells();
    if (!found) found = rule_.is_regions() ? find_gap() : find_attack();
    if (!found) found = check_size();
    if (!found) found = check_labels();
    return found;
  }

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * board_.columns() + cell.column;
  }

  /// Moves the cell, and says whether it is still on the board.
  bool move(Cell& cell, Step step) const {
    cell = {cell.row + step.rows, cell.column + step.columns};
    if (rule_.wrap() != Wrap::none) {
      cell.column = (cell.column % board_.columns() + board_.columns()) % board_.columns();
    }
    if (rule_.wrap() == Wrap::torus)
      cell.row = (cell.row % board_.rows() + board_.rows()) % board_.rows();
    return board_.contains(cell);
  }

  Fault mark_cells() {
    for (const Cell cell : cells_) {
      if (!board_.contains(cell)) {
        return fault(fmt::format("{} is outside the {}x{} board", cell_text(cell), board_.rows(),
                                 board_.columns()));
      }
      const Board::Code code = board_.codes()[index(cell)];
      if (code < Board::open) {
        return fault(
            fmt::format("{} is a {}", cell_text(cell), code == Board::wall ? "wall" : "hole"),
            {cell});
      }
      if (chosen_[index(cell)])
        return fault(fmt::format("{} is given twice", cell_text(cell)), {cell});
      chosen_[index(cell)] = true;
    }
    return std::nullopt;
  }

  /// Of two pieces that attack each other, one reaches the other by a move as the rule lists it.
  [[nodiscard]] Fault find_attack() const {
    const auto attack = [](Cell a, Cell b) {
      if (b < a) std::swap(a, b);
      return fault(fmt::format("{} attacks {}", cell_text(a), cell_text(b)), {a, b});
    };
    std::vector<Step> rides(rule_.rides().begin(), rule_.rides().end());
    std::erase_if(rides, [&](Step ride) { return on_distinct_lines(ride); });
    for (const Cell from : cells_) {
      for (const Step leap : rule_.leaps()) {
        Cell to = from;
        if (move(to, leap) && to != from && chosen_[index(to)]) return attack(from, to);
      }
      for (const Step ride : rides) {
        for (Cell to = from; move(to, ride) && to != from;) {
          if (chosen_[index(to)]) return attack(from, to);
          if (is_wall(to)) break;
        }
      }
    }
    return std::nullopt;
  }

  /// Whether the cells plainly share no line of a ride, which spares walking every ray. Each is
  /// moved back by whole steps as far as the first rows or columns, even if that is off the board.
  [[nodiscard]] bool on_distinct_lines(Step ride) const {
    if (has_walls_ || rule_.wrap() != Wrap::none) return false;
    std::vector<std::pair<std::int64_t, std::int64_t>> starts;
    starts.reserve(cells_.size());
    for (const auto [row, column] : cells_) {
      const std::int64_t steps = ride.rows != 0 ? row / ride.rows : column / ride.columns;
      starts.emplace_back(row - steps * ride.rows, column - steps * ride.columns);
    }
    std::ranges::sort(starts);
    return std::ranges::adjacent_find(starts) == starts.end();
  }

  [[nodiscard]] bool is_wall(Cell cell) const {
    return has_walls_ && board_.codes()[index(cell)] == Board::wall;
  }

  /// Unmarks what it can reach from the first cell.
  Fault find_gap() {
    if (cells_.empty()) return fault("a region cannot be empty");
    std::vector<Cell> pending{cells_[0]};
    chosen_[index(cells_[0])] = false;
    while (!pending.empty()) {
      const Cell from = pending.back();
      pending.pop_back();
      for (const Step leap : rule_.leaps()) {
        for (const Step step : {leap, Step{-leap.rows, -leap.columns}}) {
          Cell to = from;
          if (!move(to, step) || !chosen_[index(to)]) continue;
          chosen_[index(to)] = false;
          pending.push_back(to);
        }
      }
    }
    for (const Cell cell : cells_) {
      if (!chosen_[index(cell)]) continue;
      return fault(fmt::format("{} is not connected to {}", cell_text(cell), cell_text(cells_[0])),
                   {cells_[0], cell});
    }
    return std::nullopt;
  }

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

  const Board& board_;
  const Rule& rule_;
  const Constraints& constraints_;
  std::span<const Cell> cells_;
  std::vector<bool> chosen_;
  // Without walls a ray reads only `chosen_`, which is an eighth of the board's size.
  bool has_walls_ = !rule_.rides().empty() && std::memchr(board_.codes().data(), Board::wall,
                                                          board_.codes().size()) != nullptr;
};

}  // namespace

CheckResult verify_set(const Problem& problem, std::span<const Cell> cells) {
  return SetVerifier(problem, cells).first_fault().value_or(CheckResult{true});
}

}  // namespace gridpick
