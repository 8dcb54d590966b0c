// Lays one board out in a line, so that moving a shape is adding to an index.
//
// One column of holes after each row is enough: a connected shape cannot cross it. Along an axis
// that wraps and is longer than the largest region, every region misses some line, so it unrolls to
// one plain shape; there the strip repeats the cells across the seam. A shorter axis does not
// slide.
#pragma once

#include <cstddef>
#include <optional>

#include "engines/count/slide/tile.hpp"
#include "engines/count/slide/window.hpp"
#include "model/instance.hpp"

namespace gridpick::slide {

class Strip {
 public:
  /// Cost: O(1).
  Strip(const Geometry& geometry, int size);

  [[nodiscard]] const Axis& major() const { return major_; }
  [[nodiscard]] const Axis& minor() const { return minor_; }
  [[nodiscard]] const LaneSet& lanes() const { return lanes_; }
  [[nodiscard]] std::size_t length() const {
    return static_cast<std::size_t>(major_.extent) * minor_.extent;
  }

  /// The board's cell at a place, unless that is padding.
  [[nodiscard]] std::optional<CellId> cell_at(std::size_t place) const;
  /// Every place's code; cells that are not the instance's are holes.
  [[nodiscard]] Buffer<Board::Code> codes(const Instance& instance, Run& run) const;

 private:
  [[nodiscard]] std::optional<CellId> cell_at(int row, int column) const;

  Axis major_;
  Axis minor_;
  bool transposed_ = false;
  LaneSet lanes_;
};

}  // namespace gridpick::slide
