#include "engines/count/rook/rows.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "model/cell_lines.hpp"

namespace gridpick::rook {
namespace {

CellLines family(const Instance& instance, std::size_t index, Run& run) {
  const std::span<const Step> rides = instance.model().rule().rides();
  if (index < rides.size()) return lines_along(instance, rides[index], run);
  CellLines singles{Buffer<std::uint32_t>(run, instance.item_count()), instance.item_count()};
  std::iota(singles.line_of.begin(), singles.line_of.end(), 0);
  return singles;
}

}  // namespace

Rows::Rows(const Instance& instance, Run& run)
    : crossings_(run, instance.item_count()), starts_(run, 1, 0), widths_(run) {
  CellLines rows = family(instance, 0, run);
  CellLines columns = family(instance, 1, run);
  if (rows.count < columns.count) std::swap(rows, columns);

  Buffer<std::uint32_t> lengths(run, rows.count, 0);
  Pacer pacer(run);
  for (const std::uint32_t row : rows.line_of) {
    pacer.tick();
    ++lengths[row];
  }
  Buffer<std::uint32_t> order(run, rows.count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t row) { return std::pair(lengths[row], row); });

  Buffer<std::uint32_t> next(run, rows.count);
  for (const std::uint32_t row : order) {
    next[row] = starts_.back();
    starts_.push_back(next[row] + lengths[row]);
  }
  for (Vertex item = 0; item < crossings_.size(); ++item) {
    pacer.tick();
    crossings_[next[rows.line_of[item]]++] = {columns.line_of[item], item};
  }
  number_columns(columns.count, run);
}

void Rows::number_columns(std::uint32_t columns, Run& run) {
  Buffer<std::uint32_t> number(run, columns, Lines::none);
  Buffer<std::uint32_t> last_row(run, columns, Lines::none);
  std::uint32_t width = 0;
  Pacer pacer(run);
  for (std::uint32_t row = 0; row + 1 < starts_.size(); ++row) {
    for (std::uint32_t i = starts_[row]; i < starts_[row + 1]; ++i) {
      pacer.tick();
      std::uint32_t& column = crossings_[i].column;
      if (number[column] == Lines::none) number[column] = width++;
      if (std::exchange(last_row[column], row) == row) nested_ = false;
      column = number[column];
    }
    widths_.push_back(width);
    if (width != starts_[row + 1] - starts_[row]) nested_ = false;
  }
}

std::vector<mpz_class> weights_up_to(std::size_t largest, Range sizes, const SizeCounts* weights) {
  std::vector<mpz_class> by_size(largest + 1);
  for (std::int64_t size = sizes.min; size <= sizes.max && size < std::ssize(by_size); ++size) {
    if (weights == nullptr) {
      by_size[size] = 1;
    } else if (const auto found = weights->find(size); found != weights->end()) {
      by_size[size] = found->second;
    }
  }
  return by_size;
}

}  // namespace gridpick::rook
