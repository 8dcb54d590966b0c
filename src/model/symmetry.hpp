// The rotations and reflections that preserve a problem.
#pragma once

#include <span>
#include <vector>

#include "model/instance.hpp"

namespace gridpick {

/// One of the eight symmetries of a square: the transposition comes first, then the flips.
struct Symmetry {
  bool transposes = false;
  bool flips_rows = false;
  bool flips_columns = false;

  [[nodiscard]] Cell image(Cell cell, const Board& board) const;
};

/// Those that preserve the board, the moves, the wrap and all that the constraints say of cells and
/// lines. The identity is first.
[[nodiscard]] std::vector<Symmetry> symmetries_of(const Model& model, Run& run);

/// The allowed sets of a whole-board instance that a symmetry maps to themselves.
[[nodiscard]] Instance fixed_by(Symmetry symmetry, const Instance& whole, Run& run);

/// Whether no image of a sorted set sorts before it. Exactly one set of each class passes.
[[nodiscard]] bool is_least_image(std::span<const Cell> set, std::span<const Symmetry> group,
                                  const Board& board);

/// The one set of its class that passes is_least_image().
[[nodiscard]] std::vector<Cell> least_image(std::span<const Cell> set,
                                            std::span<const Symmetry> group, const Board& board);

}  // namespace gridpick
