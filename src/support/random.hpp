// Random numbers that are the same on every machine, which the standard distributions are not.
#pragma once

#include <cstdint>

namespace gridpick {

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014): a bijection that scatters bits.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

  /// Exactly uniform in 0..bound-1: the uneven remainder of the 2^64 values is drawn again.
  std::uint64_t below(std::uint64_t bound) {
    std::uint64_t value = next();
    while (value < bound && value < (0 - bound) % bound) value = next();
    return value % bound;
  }

  /// Nearly uniform in 0..bound-1, without a division. The bound must be at most 2^32.
  std::uint64_t roughly_below(std::uint64_t bound) { return (next() >> 32) * bound >> 32; }

 private:
  std::uint64_t state_;
};

}  // namespace gridpick
