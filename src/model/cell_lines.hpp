#pragma once

#include <cstdint>

#include "model/instance.hpp"
#include "support/buffer.hpp"

namespace gridpick {

/// An instance's cells, split into sets that hold at most one piece each.
struct CellLines {
  Buffer<std::uint32_t> line_of;  ///< By place in Instance::cells().
  std::uint32_t count = 0;
};

/// A cell's place in Instance::cells(), or Instance::no_item.
[[nodiscard]] inline std::uint32_t place_of(const Instance& instance, CellId cell) {
  const Vertex item = instance.item_at(cell);
  if (item == Instance::no_item || !instance.has_orbits()) return item;
  const CellId* found = instance.cells_of(item).data();
  while (*found != cell) ++found;
  return static_cast<std::uint32_t>(found - instance.cells().data());
}

/// The lines of one ride that meet the instance, in the order of their first cells.
/// Cost: the length of those lines, so a small part of a large board is cheap.
[[nodiscard]] CellLines lines_along(const Instance& instance, Step ride, Run& run);

}  // namespace gridpick
