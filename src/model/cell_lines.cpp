#include "model/cell_lines.hpp"

namespace gridpick {

CellLines lines_along(const Instance& instance, Step ride, Run& run) {
  const Geometry& geometry = instance.geometry();
  const std::span<const CellId> cells = instance.cells();
  CellLines lines{Buffer<std::uint32_t>(run, cells.size(), Lines::none)};
  Pacer pacer(run);
  for (std::size_t first = 0; first < cells.size(); ++first) {
    if (lines.line_of[first] != Lines::none) continue;
    lines.line_of[first] = lines.count;
    const Cell from = geometry.cell_of(cells[first]);
    for (const Step step : {ride, Geometry::opposite(ride)}) {
      for (auto to = geometry.after(from, step); to && *to != from;
           to = geometry.after(*to, step)) {
        pacer.tick();
        if (geometry.code(geometry.id_of(*to)) == Board::wall) break;
        const std::uint32_t place = place_of(instance, geometry.id_of(*to));
        if (place != Instance::no_item) lines.line_of[place] = lines.count;
      }
    }
    ++lines.count;
  }
  return lines;
}

}  // namespace gridpick
