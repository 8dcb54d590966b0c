#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <gridpick/board.hpp>

#include "platform/cpu.hpp"
#include "support/run.hpp"

#if GRIDPICK_HAS_AVX2
#include <emmintrin.h>
#endif

namespace gridpick::matching {

/// A bit for each of up to 64 cells that is open.
[[nodiscard]] inline std::uint64_t open_bits(const Board::Code* codes, int count) {
  static_assert(Board::open == 2);
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t bits = 0;
  int at = 0;
#if GRIDPICK_HAS_AVX2
  // Every x86-64 has SSE2. The saturating sum sets the top bit of each code from 2 up.
  for (; at + 16 <= count; at += 16) {
    const __m128i sixteen = _mm_loadu_si128(reinterpret_cast<const __m128i*>(codes + at));
    const int open = _mm_movemask_epi8(_mm_adds_epu8(sixteen, _mm_set1_epi8(126)));
    bits |= static_cast<std::uint64_t>(open) << at;
  }
#endif

  for (; at + 8 <= count && std::endian::native == std::endian::little; at += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, codes + at, 8);
    const std::uint64_t top_if_open = (((eight >> 1) & 0x7F * ones) + 0x7F * ones) & 0x80 * ones;
    bits |= (top_if_open * 0x0002040810204081 >> 56) << at;  // Gathers the eight top bits.
  }
  for (; at < count; ++at) bits |= std::uint64_t{codes[at] >= Board::open} << at;
  return bits;
}

template <class Visit>
void for_each_open_cell(const Board& board, Pacer& pacer, const Visit& visit) {
  const int columns = board.columns();
  const Board::Code* codes = board.codes().data();
  for (int row = 0; row < board.rows(); ++row, codes += columns) {
    for (int first = 0; first < columns; first += 64) {
      std::uint64_t bits = open_bits(codes + first, std::min(64, columns - first));
      for (; bits != 0; bits &= bits - 1) visit(Cell{row, first + std::countr_zero(bits)});
      pacer.tick();
    }
  }
}

}  // namespace gridpick::matching
