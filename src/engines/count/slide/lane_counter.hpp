// A counter for every lane, kept as masks: one at level i adds 2^i to each of its lanes.
//
// A level holds up to two masks. A third makes a full adder of them, which leaves one and carries
// one, so adding a mask costs one full adder on average, whatever the counts are.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/count/slide/kernels.hpp"
#include "support/buffer.hpp"

namespace gridpick::slide {

class LaneCounter {
 public:
  LaneCounter(const Kernels& kernels, std::size_t words, Run& run)
      : kernels_(&kernels), words_(words), run_(&run) {}

  void add(const Word* mask, std::size_t level = 0);
  void add(const LaneCounter& other);
  void clear();

  /// Adds each lane's count to its entry, and clears the counter. Lanes past `totals` must be 0.
  void drain(std::span<std::uint64_t> totals);

 private:
  struct Level {
    Buffer<Word> masks;
    std::size_t held = 0;
  };

  void drain_levels(std::size_t first, std::size_t last, std::span<std::uint64_t> totals) const;

  const Kernels* kernels_;
  std::size_t words_;
  Run* run_;
  std::vector<Level> levels_;
};

}  // namespace gridpick::slide
