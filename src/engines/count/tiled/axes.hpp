// The sums by which counts are kept apart: the size, if it matters, and the sums of labels.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engines/count/engine.hpp"
#include "engines/count/tiled/half_rule.hpp"

namespace gridpick::tiled {

inline constexpr std::size_t most_axes = 3;
/// A value for each axis.
using Totals = std::array<std::int32_t, most_axes>;

[[nodiscard]] Totals plus(Totals a, const Totals& b, int times = 1);

/// What half a row has added to the totals is its shift. It stands above a state's `rule_bits`, a
/// byte for each axis, in such a way that shifts add as states do.
[[nodiscard]] State shift_bits(const Totals& shift);
[[nodiscard]] Totals shift_of(State state);

/// How far some cells can move the totals, up and down.
struct Reach {
  Totals gain{};
  Totals loss{};

  void add(const Totals& cell, int times);
};

class Axes {
 public:
  /// Nothing if there are too many. Keeps a reference to the instance's model.
  [[nodiscard]] static std::optional<Axes> of(const Instance& instance, const Goal& goal);

  [[nodiscard]] std::span<const Sum> sums() const { return sums_; }
  [[nodiscard]] std::int64_t most_cells() const { return most_cells_; }
  [[nodiscard]] Totals of_cell(CellId cell) const;
  [[nodiscard]] std::int64_t size_of(const Totals& totals) const {
    return has_size_ ? totals[0] : 0;
  }
  /// The values of an axis from which the cells that are left may still lead to an allowed set, of
  /// which `size` are chosen already.
  [[nodiscard]] Range hopeful(std::size_t axis, const Reach& left, std::int64_t size) const;
  [[nodiscard]] bool is_hopeful(const Totals& totals, const Reach& left) const;

 private:
  const Model* model_ = nullptr;
  std::vector<Sum> sums_;
  bool has_size_ = false;
  std::int64_t most_cells_ = 0;
};

/// Of the open cells in a half row, or taken away again with `times` -1.
void add_half_row(Reach& reach, const Frame& frame, const Axes& axes, int index, int times);

}  // namespace gridpick::tiled
