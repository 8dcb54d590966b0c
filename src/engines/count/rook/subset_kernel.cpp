// The body is written once with the compiler's vector type, and compiled with and without AVX2.
#include "engines/count/rook/subset_kernel.hpp"

#include <bit>
#include <cstring>

#include "platform/cpu.hpp"

namespace gridpick::rook {
namespace {

/// Four entries, which differ in columns 0 and 1.
using Quad = std::uint64_t __attribute__((vector_size(32)));
constexpr std::size_t chunk = std::size_t{1} << chunk_columns;
constexpr std::size_t quads = chunk / 4;

struct Wrapping {
  GRIDPICK_INLINE static void add(Quad& a, const Quad& b) { a += b; }
  GRIDPICK_INLINE static void subtract(Quad& a, const Quad& b) { a -= b; }
};

struct Modular {
  std::uint64_t modulus;

  GRIDPICK_INLINE void add(Quad& a, const Quad& b) const {
    a += b - modulus;
    a += -(a >> 63) & modulus;
  }
  GRIDPICK_INLINE void subtract(Quad& a, const Quad& b) const {
    a -= b;
    a += -(a >> 63) & modulus;
  }
};

template <class Ring>
GRIDPICK_INLINE void add_quad_at(Quad& sum, const std::uint64_t* entries, const Ring& ring) {
  Quad source;
  std::memcpy(&source, entries, sizeof source);
  ring.add(sum, source);
}

/// Adds the sources that lie in the same quad.
template <class Ring>
GRIDPICK_INLINE void add_within(Quad& sum, const Quad& own, std::uint64_t layer, const Ring& ring) {
  const Quad zero{};
  if ((layer & 1) != 0) ring.add(sum, __builtin_shufflevector(own, zero, 4, 0, 6, 2));
  if ((layer & 2) != 0) ring.add(sum, __builtin_shufflevector(own, zero, 4, 5, 0, 1));
}

/// Adds the sources of quad `q` that lie in other quads of its chunk.
template <class Ring>
GRIDPICK_INLINE void add_near(Quad& sum, const std::uint64_t* entries, std::size_t q,
                              std::uint64_t layer, const Ring& ring) {
#pragma GCC unroll 3
  for (std::size_t bit = 1; bit < quads; bit *= 2) {
    if ((q & bit) != 0 && (layer & 4 * bit) != 0) add_quad_at(sum, entries + 4 * (q - bit), ring);
  }
}

/// Adds the sources that lie in other chunks.
template <class Ring>
GRIDPICK_INLINE void add_far(Quad* sums, const std::uint64_t* table, std::size_t start,
                             std::uint64_t layer, const Ring& ring) {
  for (std::uint64_t columns = layer & start; columns != 0; columns &= columns - 1) {
    const std::uint64_t* source = table + (start - (columns & -columns));
#pragma GCC unroll 8
    for (std::size_t q = 0; q < quads; ++q) add_quad_at(sums[q], source + 4 * q, ring);
  }
}

template <class Ring>
GRIDPICK_INLINE std::uint64_t apply(std::uint64_t* table, std::size_t begin, std::size_t end,
                                    std::span<const std::uint64_t> layers, const Ring& ring) {
  Quad bits{};
  for (std::size_t start = end; start > begin;) {
    start -= chunk;
    std::uint64_t* entries = table + start;
    Quad sums[quads];
#pragma GCC unroll 8
    for (std::size_t q = 0; q < quads; ++q) std::memcpy(&sums[q], entries + 4 * q, sizeof(Quad));
    for (const std::uint64_t layer : layers) {
      add_far(sums, table, start, layer, ring);
#pragma GCC unroll 8
      for (std::size_t q = 0; q < quads; ++q) {
        Quad own;
        std::memcpy(&own, entries + 4 * q, sizeof own);
        add_within(sums[q], own, layer, ring);
        add_near(sums[q], entries, q, layer, ring);
      }
    }
#pragma GCC unroll 8
    for (std::size_t q = 0; q < quads; ++q) {
      std::memcpy(entries + 4 * q, &sums[q], sizeof(Quad));
      bits |= sums[q];
    }
  }
  return bits[0] | bits[1] | bits[2] | bits[3];
}

template <class Ring>
GRIDPICK_INLINE void undo(std::uint64_t* table, std::size_t begin, std::size_t end,
                          std::span<const std::uint64_t> layers, const Ring& ring) {
  for (std::size_t start = begin; start < end; start += chunk) {
    std::uint64_t* entries = table + start;
    Quad sums[quads] = {};
    for (const std::uint64_t layer : layers) add_far(sums, table, start, layer, ring);
#pragma GCC unroll 8
    for (std::size_t q = 0; q < quads; ++q) {
      for (const std::uint64_t layer : layers) add_near(sums[q], entries, q, layer, ring);
      Quad rest;
      std::memcpy(&rest, entries + 4 * q, sizeof rest);
      ring.subtract(rest, sums[q]);
      // Within a quad the step is 1 + N with N^3 = 0, whose inverse is 1 - N(1 - N).
      Quad solved = rest;
      for (int round = 0; round < 2; ++round) {
        Quad within{};
        for (const std::uint64_t layer : layers) add_within(within, solved, layer, ring);
        solved = rest;
        ring.subtract(solved, within);
      }
      std::memcpy(entries + 4 * q, &solved, sizeof solved);
    }
  }
}

template <class Ring>
GRIDPICK_INLINE std::uint64_t step_in(std::uint64_t* table, std::size_t begin, std::size_t end,
                                      const RowStep& step, const Ring& ring) {
  if (!step.undo) return apply(table, begin, end, step.layers, ring);
  undo(table, begin, end, step.layers, ring);
  return 0;
}

std::uint64_t step_portable(std::uint64_t* table, std::size_t begin, std::size_t end,
                            const RowStep& step) {
  return step.modulus == 0 ? step_in(table, begin, end, step, Wrapping{})
                           : step_in(table, begin, end, step, Modular{step.modulus});
}

GRIDPICK_AVX2 std::uint64_t step_avx2(std::uint64_t* table, std::size_t begin, std::size_t end,
                                      const RowStep& step) {
  return step.modulus == 0 ? step_in(table, begin, end, step, Wrapping{})
                           : step_in(table, begin, end, step, Modular{step.modulus});
}

}  // namespace

std::uint64_t step_entries(std::uint64_t* table, std::size_t begin, std::size_t end,
                           const RowStep& step, bool avx2) {
  return avx2 ? step_avx2(table, begin, end, step) : step_portable(table, begin, end, step);
}

}  // namespace gridpick::rook
