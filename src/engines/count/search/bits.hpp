#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "graph/graph.hpp"
#include "support/buffer.hpp"

namespace gridpick::search {

using Word = std::uint64_t;
constexpr std::size_t word_bits = 64;

[[nodiscard]] constexpr std::size_t words_for(std::size_t bits) {
  return (bits + word_bits - 1) / word_bits;
}
[[nodiscard]] constexpr Word bit_of(Vertex item) { return Word{1} << item % word_bits; }

/// A set of items, which starts full.
class ItemSet {
 public:
  ItemSet(Vertex items, Run& run) : words_(run, items / word_bits + 1, ~Word{0}), end_(items) {
    words_[items / word_bits] = bit_of(items) | (bit_of(items) - 1);  // The end stops a scan.
  }

  [[nodiscard]] bool contains(Vertex item) const {
    return (words_[item / word_bits] & bit_of(item)) != 0;
  }
  void flip(Vertex item) { words_[item / word_bits] ^= bit_of(item); }
  [[nodiscard]] Vertex end() const { return end_; }
  /// The first member that is not below `from`, or end().
  [[nodiscard]] Vertex next(Vertex from) const {
    std::size_t word = from / word_bits;
    Word bits = words_[word] & -bit_of(from);
    while (bits == 0) bits = words_[++word];
    return static_cast<Vertex>(word * word_bits + std::countr_zero(bits));
  }

 private:
  Buffer<Word> words_;
  Vertex end_;
};

}  // namespace gridpick::search
