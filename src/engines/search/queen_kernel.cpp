#include "engines/search/queen_kernel.hpp"

#include <algorithm>
#include <bit>

#include "support/cpu.hpp"

#if GRIDPICK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridpick::search {
namespace {

constexpr bool is_kept(std::size_t index, Moves moves, bool traced) {
  return index < field::last || (index == field::last ? moves == Moves::amazon : traced);
}

template <Moves moves, bool traced>
void step_portable(QueenStack& from, QueenStack& to, const QueenRow& next_row) {
  const QueenRow row = next_row;
  const std::size_t end = from.size;
  std::size_t kept = end - std::min(end, QueenStack::batch);
  std::size_t pushed = to.size;
  for (std::size_t i = kept; i < end; ++i) {
    QueenState state{};
#pragma GCC unroll 10
    for (std::size_t f = 0; f < field::count; ++f) {
      if (is_kept(f, moves, traced)) state[f] = from.fields[f][i];
    }
    const Columns queen = state[field::untried] & -state[field::untried];
    const QueenState child = with_queen<moves>(state, queen, row);
    state[field::untried] ^= queen;
#pragma GCC unroll 10
    for (std::size_t f = 0; f < field::count; ++f) {
      if (!is_kept(f, moves, traced)) continue;
      from.fields[f][kept] = state[f];
      to.fields[f][pushed] = child[f];
    }
    kept += state[field::untried] != 0 ? 1 : 0;
    pushed += child[field::untried] != 0 ? 1 : 0;
  }
  from.size = kept;
  to.size = pushed;
}

#if GRIDPICK_HAS_AVX2
constexpr std::size_t lanes = 8;
using Lanes = Columns __attribute__((vector_size(32)));

/// For each set of empty lanes, the other lanes in order, a byte each.
constexpr std::array<std::uint64_t, 256> packings = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t empty = 0; empty < table.size(); ++empty) {
    for (std::size_t lane = lanes; lane-- > 0;) {
      if ((empty >> lane & 1) == 0) table[empty] = table[empty] << 8 | lane;
    }
  }
  return table;
}();

/// Stores the states that have something untried at `size`, and returns the new size.
template <Moves moves, bool traced>
GRIDPICK_AVX2 GRIDPICK_INLINE std::size_t push(QueenStack& stack, std::size_t size,
                                               const Lanes* states) {
  const auto empty = static_cast<unsigned>(
      _mm256_movemask_ps(reinterpret_cast<__m256>(states[field::untried] == 0)));
  const __m256i order =
      _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&packings[empty])));
#pragma GCC unroll 10
  for (std::size_t f = 0; f < field::count; ++f) {
    if (!is_kept(f, moves, traced)) continue;
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(&stack.fields[f][size]),
                        _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(states[f]), order));
  }
  return size + lanes - std::popcount(empty);
}

template <Moves moves, bool traced>
GRIDPICK_AVX2 void step_avx2(QueenStack& from, QueenStack& to, const QueenRow& next_row) {
  const QueenRow row = next_row;
  const std::size_t end = from.size;
  std::size_t kept = end - std::min(end, QueenStack::batch);
  std::size_t pushed = to.size;
  std::fill_n(&from.fields[field::untried][end], lanes, 0);
  for (std::size_t i = kept; i < end; i += lanes) {
    Lanes state[field::count] = {};
#pragma GCC unroll 10
    for (std::size_t f = 0; f < field::count; ++f) {
      if (!is_kept(f, moves, traced)) continue;
      state[f] = reinterpret_cast<Lanes>(
          _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&from.fields[f][i])));
    }
    const Lanes queen = state[field::untried] & -state[field::untried];
    const Lanes right = state[field::rightward] | queen;
    const Lanes left = state[field::leftward] | queen;
    Lanes child[field::count] = {{}, state[field::taken] | queen, right << 1, left >> 1, queen};
    if (moves == Moves::wrapped_queen) {
      child[field::rightward] |= right >> (row.width - 1) & 1;
      child[field::leftward] |= (left & 1) << (row.width - 1);
    }
    Lanes attacked = child[field::taken] | child[field::rightward] | child[field::leftward] |
                     reinterpret_cast<Lanes>(queen == 0);
    if (moves == Moves::amazon) {
      attacked |= queen << 2 | queen >> 2 | state[field::last] << 1 | state[field::last] >> 1;
    }
    child[field::untried] = row.open_in_next & ~attacked;
#pragma GCC unroll 5
    for (std::size_t f = field::trace; f < field::count; ++f) {
      child[f] = state[f] | (queen & -(row.row >> (f - field::trace) & 1));
    }
    state[field::untried] ^= queen;
    kept = push<moves, traced>(from, kept, state);
    pushed = push<moves, traced>(to, pushed, child);
  }
  from.size = kept;
  to.size = pushed;
}
#endif

template <Moves moves>
QueenKernel kernel_for(bool traced, [[maybe_unused]] bool avx2) {
#if GRIDPICK_HAS_AVX2
  if (avx2) return traced ? step_avx2<moves, true> : step_avx2<moves, false>;
#endif
  return traced ? step_portable<moves, true> : step_portable<moves, false>;
}

}  // namespace

QueenKernel queen_kernel(Moves moves, bool traced, bool avx2) {
  if (moves == Moves::queen) return kernel_for<Moves::queen>(traced, avx2);
  if (moves == Moves::amazon) return kernel_for<Moves::amazon>(traced, avx2);
  return kernel_for<Moves::wrapped_queen>(traced, avx2);
}

}  // namespace gridpick::search
