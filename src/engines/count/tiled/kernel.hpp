// Runs a program on one tile of one plane.
#pragma once

#include <mutex>

#include "engines/count/tiled/layout.hpp"

namespace gridpick::tiled {

/// A plane of the last half row, and how to bring its bits to their place in the new limb.
struct Source {
  const Word* words;
  unsigned right;
  unsigned left;
};

struct alignas(64) TileLock {
  std::mutex mutex;
};

/// Streamed lines go past the caches, and need finish_streaming().
enum class Writing : std::uint8_t { plain, streamed, added };

struct PlaneJob {
  const Transfer& transfer;
  /// For each shift of the old layout. An input is the sum of their words, each cut to the mask.
  std::span<const std::vector<Source>> sources;
  Word mask;
  Word* target;
  Writing writing;  ///< Lines are added, to zeros at first, if the transfer accumulates.
  /// A power of two of them if several threads may accumulate, and otherwise none.
  std::span<TileLock> locks;
};

/// Returns every bit that it wrote. `slots` is scratch memory, aligned to a cache line.
using Kernel = Word (*)(const PlaneJob& job, std::size_t group, std::size_t tile, Word* slots);

[[nodiscard]] Kernel best_kernel(const Run& run);

}  // namespace gridpick::tiled
