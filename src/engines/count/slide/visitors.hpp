// What is done with the shapes of a tile. See Tree for the members that a visitor has.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "engines/count/slide/lane_counter.hpp"
#include "engines/count/slide/tile.hpp"
#include "support/wide.hpp"

namespace gridpick::slide {

/// Counts the regions of each size.
struct Counter {
  Tile& tile;
  Range sizes;
  std::array<Wide, largest_size + 1> counts{};

  bool enter(std::size_t size, Slot slot, bool owned) {
    if (!tile.add(size, slot)) return false;
    if (owned && std::cmp_greater_equal(size, sizes.min)) {
      counts[size] += tile.count(tile.accepted(size));
    }
    return true;
  }
  void leave(std::size_t /*size*/, Slot /*slot*/) {}
  void leaves(std::span<const Slot> slots) { counts[sizes.max] += tile.count_leaves(slots); }
};

/// Calls `receive(shape, lanes)` for every shape of an allowed size.
template <class Receive>
struct Reporter {
  Tile& tile;
  Range sizes;
  Receive receive;
  std::array<Slot, largest_size> shape{};

  bool enter(std::size_t size, Slot slot, bool owned) {
    if (!tile.add(size, slot)) return false;
    shape[size - 1] = slot;
    if (owned && std::cmp_greater_equal(size, sizes.min)) {
      receive(std::span<const Slot>(shape).first(size), tile.accepted(size));
    }
    return true;
  }
  void leave(std::size_t /*size*/, Slot /*slot*/) {}
  void leaves(std::span<const Slot> slots) {
    for (const Slot slot : slots) enter(sizes.max, slot, true);
  }
};

/// Counts, for each slot and lane, the regions that hold the slot: those below each node that added
/// it.
class Heater {
 public:
  Heater(Tile& tile, const Window& window, Range sizes, Run& run) : tile_(tile), sizes_(sizes) {
    for (std::size_t i = 0; i < window.slots().size(); ++i) {
      by_slot_.emplace_back(tile.kernels(), tile.words(), run);
    }
    for (std::size_t i = 0; i <= window.size(); ++i) {
      below_.emplace_back(tile.kernels(), tile.words(), run);
    }
  }

  bool enter(std::size_t size, Slot slot, bool owned) {
    if (!tile_.add(size, slot)) return false;
    if (owned && std::cmp_greater_equal(size, sizes_.min)) below_[size].add(tile_.accepted(size));
    return true;
  }
  void leave(std::size_t size, Slot slot) {
    by_slot_[slot].add(below_[size]);
    below_[size - 1].add(below_[size]);
    below_[size].clear();
  }
  void leaves(std::span<const Slot> slots) {
    for (const Slot slot : slots) {
      if (!tile_.add(sizes_.max, slot)) continue;
      const Word* lanes = tile_.accepted(sizes_.max);
      by_slot_[slot].add(lanes);
      below_[sizes_.max - 1].add(lanes);
    }
  }

  [[nodiscard]] LaneCounter& through(std::size_t slot) { return by_slot_[slot]; }
  [[nodiscard]] LaneCounter& all() { return below_[0]; }

 private:
  Tile& tile_;
  Range sizes_;
  std::vector<LaneCounter> by_slot_;
  std::vector<LaneCounter> below_;  // The regions below the shape's first so many cells.
};

}  // namespace gridpick::slide
