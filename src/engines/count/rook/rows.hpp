#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/count/counts.hpp"
#include "model/instance.hpp"
#include "support/buffer.hpp"

namespace gridpick::rook {

/// The instance as rows, shortest first, with the columns numbered as they first appear. The
/// columns are the smaller family. With only one family, each cell is a line of the other.
class Rows {
 public:
  /// On a board that wraps, a row can meet a column more than once.
  struct Crossing {
    std::uint32_t column;
    Vertex item;
  };

  Rows(const Instance& instance, Run& run);

  [[nodiscard]] std::size_t size() const { return widths_.size(); }
  [[nodiscard]] std::span<const Crossing> operator[](std::size_t row) const {
    return {crossings_.data() + starts_[row], starts_[row + 1] - starts_[row]};
  }
  /// The number of columns in the rows up to and including this one.
  [[nodiscard]] std::uint32_t width(std::size_t row) const { return widths_[row]; }
  [[nodiscard]] std::uint32_t columns() const { return widths_[size() - 1]; }
  /// Whether every row meets each column so far exactly once: a Ferrers board.
  [[nodiscard]] bool nested() const { return nested_; }

 private:
  void number_columns(std::uint32_t columns, Run& run);

  Buffer<Crossing> crossings_;
  Buffer<std::uint32_t> starts_;
  Buffer<std::uint32_t> widths_;
  bool nested_ = true;
};

/// What a set of each size from 0 to `largest` counts for: as `weights` says, or else 1, but 0
/// outside `sizes`.
[[nodiscard]] std::vector<mpz_class> weights_up_to(std::size_t largest, Range sizes,
                                                   const SizeCounts* weights);

}  // namespace gridpick::rook
