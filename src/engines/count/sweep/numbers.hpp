// Arrays of big counts that are added without carries.
//
// A number is `limbs` words, worth the sum of word i times 2^(bits * i). A word has room above its
// `bits` for many additions, so adding numbers is adding words, which vectorises. Carries are
// passed on only when that room runs low, and numbers get another limb only when they need it.
// Large tables are bound by memory's speed, so they start out in half words.
#pragma once

#include <gmpxx.h>

#include <cstddef>

#include "engines/count/sweep/automaton.hpp"
#include "support/buffer.hpp"
#include "support/team.hpp"

namespace gridpick::sweep {

/// A block of numbers is only ever read in the size of digit that it was written in.
using HalfWord = std::uint32_t;

struct Radix {
  std::size_t limbs = 1;
  unsigned bits = 48;

  void read(const Word* words, mpz_class& number) const;
  /// The number must fit.
  void write(const mpz_class& number, Word* words) const;
  /// The narrowest radix that holds numbers of this many bits, with room to add.
  [[nodiscard]] static Radix holding(std::size_t number_bits);
};

struct Numbers {
  explicit Numbers(Run& run) : words(run) {}

  Radix radix;
  /// Then a number is one HalfWord, and `words` is padded with a zero.
  bool in_half_words = false;
  Buffer<Word> words;
  /// At least the OR of all words, and of every partial sum on the way to them. A sum of two words
  /// below 2^63 cannot wrap, so while its top bit is clear, no addition has overflowed.
  Word bits_seen = 0;

  [[nodiscard]] bool may_have_overflowed() const {
    return bits_seen >> (in_half_words ? 31 : 63) != 0;
  }
  [[nodiscard]] bool is_crowded() const { return bits_seen >> (in_half_words ? 30 : 61) != 0; }

  /// Makes room for so many numbers, whose values are left to fill.
  void resize(std::size_t count);
  void assign_zeros(std::size_t count);
  /// The number must fit.
  void write(std::size_t index, const mpz_class& number);
  void read(std::size_t index, mpz_class& number) const;
  template <class Digit = Word>
  [[nodiscard]] const Digit* at(std::size_t index) const {
    return reinterpret_cast<const Digit*>(words.data()) + index * radix.limbs;
  }
  template <class Digit = Word>
  [[nodiscard]] Digit* at(std::size_t index) {
    return reinterpret_cast<Digit*>(words.data()) + index * radix.limbs;
  }
};

/// Makes crowded numbers uncrowded: by carrying, by shrink() if the modulus is not 0, or by a new
/// limb.
void make_room(Numbers& numbers, const mpz_class& modulus, Team& team, Run& run);

/// After an overflow, spreads the numbers that were being added over more limbs.
void spread_out(Numbers& numbers, Team& team, Run& run);

}  // namespace gridpick::sweep
