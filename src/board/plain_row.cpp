// The AVX2 kernel looks up 32 cells at once: a byte shuffle is a table of 16 entries, and printable
// ASCII is six of those. Faults are gathered and tested once, at the end of the row.
#include "board/plain_row.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "platform/cpu.hpp"

#if GRIDPICK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridpick::reading {
namespace {

GRIDPICK_INLINE bool decode_portably(std::string_view row, Separator separator,
                                     const CodeTable& table, std::span<Board::Code> codes) {
  const std::size_t stride = separator == Separator::none ? 1 : 2;
  bool is_faulty = false;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const Board::Code code = table[static_cast<std::uint8_t>(row[i * stride])];
    is_faulty |= code == no_code;
    codes[i] = code;
  }
  for (std::size_t i = 1; stride == 2 && i < row.size(); i += 2) {
    is_faulty |= row[i] != static_cast<char>(separator);
  }
  return !is_faulty;
}

#if GRIDPICK_HAS_AVX2
constexpr std::size_t lanes = 32;

GRIDPICK_AVX2 GRIDPICK_INLINE __m256i load(const char* bytes) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
}

/// The even bytes of 64. Any odd byte that is not the separator sets bits in `strays`.
GRIDPICK_AVX2 GRIDPICK_INLINE __m256i load_spaced(const char* bytes, Separator separator,
                                                  __m256i& strays) {
  const __m256i expected = _mm256_set1_epi16(static_cast<std::int16_t>(separator) << 8);
  const __m256i low = _mm256_xor_si256(load(bytes), expected);
  const __m256i high = _mm256_xor_si256(load(bytes + lanes), expected);
  strays = _mm256_or_si256(strays, _mm256_srli_epi16(_mm256_or_si256(low, high), 8));
  return _mm256_permute4x64_epi64(_mm256_packus_epi16(low, high), 0b11'01'10'00);
}

/// The complement of each byte's code, so that a byte outside every table gives 0.
GRIDPICK_AVX2 GRIDPICK_INLINE __m256i complemented_codes(__m256i bytes, const CodeTable& table) {
  __m256i found = _mm256_setzero_si256();
#pragma GCC unroll 6
  for (int first = ' '; first < 0x80; first += 16) {
    const __m256i entries = _mm256_broadcastsi128_si256(
        _mm_loadu_si128(reinterpret_cast<const __m128i*>(table.data() + first)));
    // Only the 16 bytes from `first` stay under 0x80, and a shuffle gives 0 for the others.
    const __m256i index =
        _mm256_adds_epu8(_mm256_xor_si256(bytes, _mm256_set1_epi8(static_cast<char>(first))),
                         _mm256_set1_epi8(0x70));
    found = _mm256_or_si256(
        found, _mm256_shuffle_epi8(_mm256_xor_si256(entries, _mm256_set1_epi8(-1)), index));
  }
  return found;
}

/// Decodes the first `count` cells, at least 32, each with the separator after it if there is one.
GRIDPICK_AVX2 bool decode_with_avx2(const char* row, Separator separator, const CodeTable& shared,
                                    Board::Code* codes, std::size_t count) {
  const CodeTable table = shared;  // A copy can't alias the codes, so it stays in registers.
  __m256i strays = _mm256_setzero_si256();
  for (std::size_t next = 0; next < count; next += lanes) {
    const std::size_t i = std::min(next, count - lanes);  // The last block overlaps.
    const __m256i bytes =
        separator == Separator::none ? load(row + i) : load_spaced(row + 2 * i, separator, strays);
    const __m256i found = complemented_codes(bytes, table);
    strays = _mm256_or_si256(strays, _mm256_cmpeq_epi8(found, _mm256_setzero_si256()));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(codes + i),
                        _mm256_xor_si256(found, _mm256_set1_epi8(-1)));
  }
  return _mm256_testz_si256(strays, strays) != 0;
}
#endif

GRIDPICK_INLINE bool decode_row(std::string_view row, Separator separator, const CodeTable& table,
                                std::span<Board::Code> codes, [[maybe_unused]] bool use_avx2) {
#if GRIDPICK_HAS_AVX2
  if (use_avx2 && codes.size() > lanes) {
    // The last cell has no separator after it.
    return decode_with_avx2(row.data(), separator, table, codes.data(), codes.size() - 1) &&
           decode_portably(row.substr(row.size() - 1), separator, table, codes.last(1));
  }
#endif
  return decode_portably(row, separator, table, codes);
}

}  // namespace

std::size_t decode_plain_rows(const LikeLines& rows, Separator separator, const CodeTable& table,
                              Board::Code* codes, bool use_avx2) {
  const auto [first, length, stride, count] = rows;
  const std::size_t cells = plain_row_cells(length, separator);
  for (std::size_t row = 0; row < count; ++row) {
    if (!decode_row({first + row * stride, length}, separator, table, {codes + row * cells, cells},
                    use_avx2))
      return row;
  }
  return count;
}

}  // namespace gridpick::reading
