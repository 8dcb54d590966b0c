// The label sums, tested in a few thousand lanes at once.
//
// Counters are kept backwards. For a label, mask j of a shape holds the lanes in which the shape is
// on open cells and would meet the quota if j of the cells still to come had the label. A new cell
// turns mask j into (mask j & other) | (mask j+1 & labelled). The masks get fewer as the shape
// grows, so the many nodes near the leaves cost the least. A majority over a range of sizes is
// indexed by the lead that is still to come, which a labelled cell moves 2 further than any other.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engines/count/slide/kernels.hpp"
#include "engines/count/slide/window.hpp"
#include "model/sums.hpp"
#include "support/buffer.hpp"

namespace gridpick::slide {

/// One quota's masks.
struct Chain {
  Board::Code code = Board::hole;
  std::size_t step = 0;  ///< 1 for a count, 2 for a lead, 0 if only open cells are asked for.
  Range good{};          ///< The masks that hold every lane before the first cell.

  [[nodiscard]] std::size_t masks(std::size_t cells_left) const { return step * cells_left + 1; }
  /// The mask for adding no more cells.
  [[nodiscard]] std::size_t present(std::size_t cells_left) const {
    return step == 2 ? cells_left : 0;
  }
};

/// At least one.
[[nodiscard]] std::vector<Chain> chains_for(const Sums& sums);

/// A strip of codes as bits: the open cells, and those with each chain's label.
class Planes {
 public:
  Planes(std::span<const Board::Code> strip, std::span<const Chain> chains, Run& run);

  /// Plane 0 has the open cells, plane 1 + i those of chain i. Bits past the strip are 0.
  void read(std::size_t plane, std::size_t first_bit, std::span<Word> out) const;

 private:
  std::size_t words_;
  Buffer<Word> bits_;
};

/// Which places in a strip are lanes: the first `width` of every `stride`, up to `end`.
struct LaneSet {
  std::size_t end = 0;
  std::size_t stride = 0;
  std::size_t width = 0;
};

class Tile {
 public:
  /// Keeps references to the window and the chains.
  Tile(const Window& window, std::span<const Chain> chains, std::size_t words, Run& run);

  void load(const Planes& planes, const LaneSet& lanes, std::size_t first_lane);

  /// Makes a slot the shape's size-th cell. Returns whether any lane may still meet the quotas.
  [[nodiscard]] bool add(std::size_t size, Slot slot) {
    for (std::size_t chain = 0; chain < chains_.size(); ++chain) {
      if (!kernels_.choose(masks_of(size, chain), choice(size - 1, chain, slot),
                           chains_[chain].masks(size_ - size), words_)) {
        return false;
      }
    }
    return true;
  }
  /// The lanes in which the shape's first `size` cells meet the quotas. Valid until the next call.
  [[nodiscard]] const Word* accepted(std::size_t size);
  [[nodiscard]] std::uint64_t count(const Word* mask) const { return kernels_.count(mask, words_); }
  /// The regions made by giving the shape each of these slots as its last.
  [[nodiscard]] std::uint64_t count_leaves(std::span<const Slot> slots) {
    if (chains_.size() > 1) return count_leaves_in_turn(slots);
    return kernels_.count_choices(choice(size_ - 1, 0, 0), slots, slot_stride_, words_);
  }

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] const Kernels& kernels() const { return kernels_; }

 private:
  Word* masks_of(std::size_t size, std::size_t chain) {
    return masks_.data() + mask_starts_[size * chains_.size() + chain];
  }
  Choice choice(std::size_t size, std::size_t chain, Slot slot) {
    const Word* masks = masks_of(size, chain);
    const Word* other = cells_.data() + slot * slot_stride_ + 2 * chain * words_;
    const std::size_t step = chains_[chain].step;
    return {masks, step == 0 ? nullptr : masks + step * words_, other, other + words_};
  }
  std::uint64_t count_leaves_in_turn(std::span<const Slot> slots);
  void load_lanes(const LaneSet& lanes, std::size_t first_lane);

  const Window& window_;
  std::span<const Chain> chains_;
  const Kernels& kernels_;
  std::size_t size_;
  std::size_t words_;
  std::size_t slot_stride_;
  Buffer<Word> cells_;  // By slot and chain: the other open cells, then the labelled ones.
  Buffer<Word> masks_;
  Buffer<Word> scratch_;
  std::vector<std::size_t> mask_starts_;  // By size and chain.
};

}  // namespace gridpick::slide
