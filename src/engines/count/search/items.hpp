#pragma once

#include <cstdint>

#include "model/instance.hpp"
#include "support/buffer.hpp"

namespace gridpick::search {

/// An instance's items, laid out for inner loops. Any thread may read them.
class Items {
 public:
  /// Without `use_graph`, or if the graph would be large, neighbours are found by making the moves.
  Items(const Instance& instance, bool use_graph, Run& run)
      : instance_(instance), codes_(run, instance.item_count()), places_(run, 1, 0) {
    Pacer pacer(run);
    places_.reserve(size() + 1);
    for (Vertex item = 0; item < size(); ++item) {
      pacer.tick();
      codes_[item] = instance.code(item);
      places_.push_back(places_[item] + instance.orbit_size(item));
    }
    cells_ = instance.cells();
    if (use_graph && size() * (instance.neighbours_per_cell() + 4) <= most_graph_entries) {
      graph_ = &instance.graph();
    }
    if (size() > 0) (void)instance.item_at(cells_[0]);  // Its first use builds a table.
  }

  [[nodiscard]] const Instance& instance() const { return instance_; }
  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(codes_.size()); }
  [[nodiscard]] Board::Code code(Vertex item) const { return codes_[item]; }
  /// Of the item's first cell, in Instance::cells(); the next item's place ends its cells.
  [[nodiscard]] std::uint32_t place(Vertex item) const { return places_[item]; }
  [[nodiscard]] int orbit_size(Vertex item) const {
    return static_cast<int>(places_[item + 1] - places_[item]);
  }

  /// A neighbour may be visited more than once.
  template <class Visit>
  void for_each_neighbour(Vertex item, const Visit& visit) const {
    if (graph_ != nullptr) {
      for (const Vertex other : graph_->neighbours(item)) visit(other);
      return;
    }
    instance_.geometry().for_each_neighbour(cells_[places_[item]], [&](CellId cell) {
      const Vertex other = instance_.item_at(cell);
      if (other != Instance::no_item && other != item) visit(other);
    });
  }

 private:
  static constexpr double most_graph_entries = 1 << 21;

  const Instance& instance_;
  Buffer<Board::Code> codes_;
  Buffer<std::uint32_t> places_;
  std::span<const CellId> cells_;
  const Graph* graph_ = nullptr;
};

}  // namespace gridpick::search
