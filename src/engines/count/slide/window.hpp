// The cells that a shape may use, and where each lies in a strip of the board's codes.
//
// A lane is a place in the strip, and finds each slot at a fixed offset from there. Along an axis
// that slides, a slot's position is relative to the lane. Along one that does not, it is absolute,
// and the walk starts from every position in turn.
#pragma once

#include <array>
#include <cstddef>
#include <gridpick/problem.hpp>
#include <vector>

#include "engines/count/slide/kernels.hpp"

namespace gridpick::slide {

constexpr int largest_size = 32;

struct Axis {
  int length = 0;
  bool wraps = false;
  bool slides = false;
  int margin = 0;          ///< Positions in the strip before the board's first.
  int extent = 0;          ///< Positions in the strip in all.
  std::size_t stride = 0;  ///< Between neighbouring positions in the strip.
};

class Window {
 public:
  struct Place {
    std::size_t offset = 0;
    std::array<Slot, 8> neighbours{};  ///< Filled up with the slot itself.
  };

  /// For shapes of up to `size` cells. The major axis slides if the minor one does.
  Window(const Axis& major, const Axis& minor, bool diagonal, int size);

  /// In reading order, major axis first.
  [[nodiscard]] const std::vector<Place>& slots() const { return slots_; }
  /// The slots that can be a shape's first.
  [[nodiscard]] const std::vector<Slot>& roots() const { return roots_; }
  [[nodiscard]] std::size_t degree() const { return degree_; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::vector<Place> slots_;
  std::vector<Slot> roots_;
  std::size_t degree_;
  std::size_t size_;
};

/// Whether cells that share a corner are adjacent.
[[nodiscard]] inline bool joins_diagonals(const Rule& rule) { return rule.leaps().size() > 2; }

/// An estimate of the shapes of each size up to `size` that fit a strip `width` cells wide.
[[nodiscard]] std::vector<double> shapes_by_size(bool diagonal, int size, int width);

}  // namespace gridpick::slide
