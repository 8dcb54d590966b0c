#include "engines/count/slide/kernels.hpp"

#include <bit>

#include "platform/cpu.hpp"

#if GRIDPICK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridpick::slide {
namespace {

namespace portable {

bool choose(Word* out, const Choice& choice, std::size_t masks, std::size_t words) {
  const auto [if_other, if_labelled, other, labelled] = choice;
  Word any = 0;
  for (std::size_t start = 0; start < masks * words; start += words) {
    for (std::size_t i = 0; i < words; ++i) {
      Word lanes = if_other[start + i] & other[i];
      if (if_labelled != nullptr) lanes |= if_labelled[start + i] & labelled[i];
      out[start + i] = lanes;
      any |= lanes;
    }
  }
  return any != 0;
}

std::uint64_t count_choices(const Choice& choice, std::span<const Slot> slots, std::size_t stride,
                            std::size_t words) {
  const auto [if_other, if_labelled, other, labelled] = choice;
  std::uint64_t total = 0;
  for (const Slot slot : slots) {
    for (std::size_t i = 0; i < words; ++i) {
      Word lanes = if_other[i] & other[slot * stride + i];
      if (if_labelled != nullptr) lanes |= if_labelled[i] & labelled[slot * stride + i];
      total += std::popcount(lanes);
    }
  }
  return total;
}

std::uint64_t count(const Word* mask, std::size_t words) {
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < words; ++i) total += std::popcount(mask[i]);
  return total;
}

void intersect(Word* out, const Word* a, const Word* b, std::size_t words) {
  for (std::size_t i = 0; i < words; ++i) out[i] = a[i] & b[i];
}

void full_add(Word* a, Word* b, const Word* c, std::size_t words) {
  for (std::size_t i = 0; i < words; ++i) {
    const Word odd = a[i] ^ b[i];
    b[i] = (a[i] & b[i]) | (odd & c[i]);
    a[i] = odd ^ c[i];
  }
}

constexpr Kernels all{choose, count_choices, count, intersect, full_add};

}  // namespace portable

#if GRIDPICK_HAS_AVX2
namespace avx2 {

// A byte of a running count gains at most 8 for each vector of a mask.
static_assert(most_words / vector_words * 8 < 256);

GRIDPICK_AVX2 GRIDPICK_INLINE __m256i load(const Word* words) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words));
}

GRIDPICK_AVX2 GRIDPICK_INLINE void store(Word* words, __m256i lanes) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(words), lanes);
}

/// Adds the bits of each byte of `lanes` to that byte of `counts`, by looking up its halves.
GRIDPICK_AVX2 GRIDPICK_INLINE __m256i add_bits(__m256i counts, __m256i lanes) {
  const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,  //
                                         0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  const __m256i half = _mm256_set1_epi8(0x0F);
  const __m256i low = _mm256_shuffle_epi8(table, lanes & half);
  const __m256i high = _mm256_shuffle_epi8(table, _mm256_srli_epi16(lanes, 4) & half);
  return _mm256_add_epi8(counts, _mm256_add_epi8(low, high));
}

GRIDPICK_AVX2 GRIDPICK_INLINE __m256i bytes_to_words(__m256i counts) {
  return _mm256_sad_epu8(counts, _mm256_setzero_si256());
}

GRIDPICK_AVX2 GRIDPICK_INLINE std::uint64_t sum_of(__m256i words) {
  const __m128i pair = _mm256_castsi256_si128(words) + _mm256_extracti128_si256(words, 1);
  return _mm_cvtsi128_si64(pair) + _mm_extract_epi64(pair, 1);
}

GRIDPICK_AVX2 bool choose(Word* out, const Choice& choice, std::size_t masks, std::size_t words) {
  const auto [if_other, if_labelled, other, labelled] = choice;
  __m256i any = _mm256_setzero_si256();
  for (std::size_t start = 0; start < masks * words; start += words) {
    for (std::size_t i = 0; i < words; i += vector_words) {
      __m256i lanes = load(if_other + start + i) & load(other + i);
      if (if_labelled != nullptr) lanes |= load(if_labelled + start + i) & load(labelled + i);
      store(out + start + i, lanes);
      any |= lanes;
    }
  }
  return _mm256_testz_si256(any, any) == 0;
}

template <bool counts_label>
GRIDPICK_AVX2 GRIDPICK_INLINE std::uint64_t count_each_choice(const Choice& choice,
                                                              std::span<const Slot> slots,
                                                              std::size_t stride,
                                                              std::size_t words) {
  const auto [if_other, if_labelled, other, labelled] = choice;
  __m256i total = _mm256_setzero_si256();
  for (const Slot slot : slots) {
    __m256i counts = _mm256_setzero_si256();
    for (std::size_t i = 0; i < words; i += vector_words) {
      __m256i lanes = load(if_other + i) & load(other + slot * stride + i);
      if (counts_label) lanes |= load(if_labelled + i) & load(labelled + slot * stride + i);
      counts = add_bits(counts, lanes);
    }
    total += bytes_to_words(counts);
  }
  return sum_of(total);
}

GRIDPICK_AVX2 std::uint64_t count_choices(const Choice& choice, std::span<const Slot> slots,
                                          std::size_t stride, std::size_t words) {
  return choice.if_labelled != nullptr ? count_each_choice<true>(choice, slots, stride, words)
                                       : count_each_choice<false>(choice, slots, stride, words);
}

GRIDPICK_AVX2 std::uint64_t count(const Word* mask, std::size_t words) {
  __m256i counts = _mm256_setzero_si256();
  for (std::size_t i = 0; i < words; i += vector_words) counts = add_bits(counts, load(mask + i));
  return sum_of(bytes_to_words(counts));
}

GRIDPICK_AVX2 void intersect(Word* out, const Word* a, const Word* b, std::size_t words) {
  for (std::size_t i = 0; i < words; i += vector_words) store(out + i, load(a + i) & load(b + i));
}

GRIDPICK_AVX2 void full_add(Word* a, Word* b, const Word* c, std::size_t words) {
  for (std::size_t i = 0; i < words; i += vector_words) {
    const __m256i first = load(a + i);
    const __m256i second = load(b + i);
    const __m256i third = load(c + i);
    store(a + i, first ^ second ^ third);
    store(b + i, (first & second) | ((first ^ second) & third));
  }
}

constexpr Kernels all{choose, count_choices, count, intersect, full_add};

}  // namespace avx2
#endif

}  // namespace

const Kernels& kernels([[maybe_unused]] bool avx2) {
#if GRIDPICK_HAS_AVX2
  if (avx2) return avx2::all;
#endif
  return portable::all;
}

}  // namespace gridpick::slide
