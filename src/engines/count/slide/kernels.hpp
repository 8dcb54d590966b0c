// The loops over masks. A mask has `words` words, a multiple of 4 and at most `most_words`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace gridpick::slide {

using Word = std::uint64_t;
/// A cell of a shape, by its number in the window.
using Slot = std::uint16_t;

constexpr std::size_t word_bits = 64;
constexpr std::size_t vector_words = 4;
constexpr std::size_t most_words = 64;

/// The lanes that one more cell leaves: (if_other & other) | (if_labelled & labelled).
struct Choice {
  const Word* if_other;
  const Word* if_labelled;  ///< Null if no label is counted.
  const Word* other;
  const Word* labelled;
};

struct Kernels {
  /// Writes `masks` masks, stepping through `if_other` and `if_labelled` alike. Returns whether any
  /// lane is left.
  bool (*choose)(Word* out, const Choice& choice, std::size_t masks, std::size_t words);
  /// The lanes that each of these slots would leave, in all. A slot's `other` and `labelled` lie
  /// `slot * stride` words on.
  std::uint64_t (*count_choices)(const Choice& choice, std::span<const Slot> slots,
                                 std::size_t stride, std::size_t words);
  std::uint64_t (*count)(const Word* mask, std::size_t words);
  void (*intersect)(Word* out, const Word* a, const Word* b, std::size_t words);
  /// Adds three bits in every lane: the low bit of the sum goes to `a`, the carry to `b`.
  void (*full_add)(Word* a, Word* b, const Word* c, std::size_t words);
};

[[nodiscard]] const Kernels& kernels(bool avx2);

}  // namespace gridpick::slide
