#include "model/symmetry.hpp"

#include <algorithm>
#include <utility>

namespace gridpick {
namespace {

bool preserves_board(Symmetry symmetry, const Board& board) {
  if (symmetry.transposes && board.rows() != board.columns()) return false;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (board.code({row, column}) != board.code(symmetry.image({row, column}, board)))
        return false;
    }
  }
  return true;
}

/// Rides come with all their reflections, so only an offset can break a symmetry. One that repeats
/// the first step of a ride adds nothing to the rule.
bool preserves_rule(Symmetry symmetry, const Rule& rule) {
  if (symmetry.transposes && rule.wrap() == Wrap::cylinder) return false;
  return std::ranges::all_of(rule.leaps(), [&](Step step) {
    if (symmetry.transposes) std::swap(step.rows, step.columns);
    if (symmetry.flips_rows) step.rows = -step.rows;
    if (symmetry.flips_columns) step.columns = -step.columns;
    step = std::max(step, Geometry::opposite(step));
    return std::ranges::binary_search(rule.leaps(), step) ||
           std::ranges::binary_search(rule.rides(), step);
  });
}

}  // namespace

Cell Symmetry::image(Cell cell, const Board& board) const {
  if (transposes) std::swap(cell.row, cell.column);
  if (flips_rows) cell.row = board.rows() - 1 - cell.row;
  if (flips_columns) cell.column = board.columns() - 1 - cell.column;
  return cell;
}

std::vector<Symmetry> symmetries_of(const Model& model) {
  std::vector<Symmetry> group{Symmetry{}};
  for (unsigned bits = 1; bits < 8; ++bits) {
    const Symmetry symmetry{(bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0};
    if (preserves_rule(symmetry, model.rule()) && preserves_board(symmetry, model.board())) {
      group.push_back(symmetry);
    }
  }
  return group;
}

Instance fixed_by(Symmetry symmetry, const Instance& whole, Run& run) {
  if (!symmetry.transposes && !symmetry.flips_rows && !symmetry.flips_columns) return whole;
  const Geometry& geometry = whole.geometry();
  const auto image = [&](CellId id) {
    return geometry.id_of(symmetry.image(geometry.cell_of(id), geometry.board()));
  };
  std::vector<CellId> cells;
  std::vector<std::uint32_t> starts{0};
  std::vector<CellId> orbit;
  Pacer pacer(run, 1 << 8);
  for (const CellId first : whole.cells()) {
    pacer.tick();
    orbit.assign(1, first);
    for (CellId next = image(first); next != first; next = image(next)) orbit.push_back(next);
    std::ranges::sort(orbit);
    if (orbit[0] != first) continue;
    bool attacks_itself = false;
    if (whole.conflicts()) {
      geometry.for_each_neighbour(
          first, [&](CellId cell) { attacks_itself |= std::ranges::binary_search(orbit, cell); });
    }
    if (attacks_itself) continue;
    cells.insert(cells.end(), orbit.begin(), orbit.end());
    starts.push_back(static_cast<std::uint32_t>(cells.size()));
  }
  if (starts.size() == cells.size() + 1) starts.clear();  // Every orbit is a single cell.
  return {whole.model(), run, whole.sums(), std::move(cells), std::move(starts)};
}

bool is_least_image(std::span<const Cell> set, std::span<const Symmetry> group,
                    const Board& board) {
  std::vector<Cell> image(set.size());
  for (const Symmetry symmetry : group.subspan(1)) {
    std::ranges::transform(set, image.begin(),
                           [&](Cell cell) { return symmetry.image(cell, board); });
    std::ranges::sort(image);
    if (std::ranges::lexicographical_compare(image, set)) return false;
  }
  return true;
}

}  // namespace gridpick
