// One layer of a hashed frontier sweep: for each state, a table of counts of a fixed number of
// limbs.
#pragma once

#include <gmp.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

using State = std::uint64_t;

class Layer {
 public:
  /// Empties the layer, with room for about so many states.
  void reset(std::size_t states, std::size_t terms, std::size_t limbs) {
    terms_ = terms;
    limbs_ = limbs;
    states_.clear();
    counts_.clear();
    slots_.assign(std::bit_ceil(3 * states + 16), 0);
  }

  [[nodiscard]] std::size_t size() const { return states_.size(); }
  [[nodiscard]] std::size_t terms() const { return terms_; }
  [[nodiscard]] std::size_t limbs() const { return limbs_; }
  [[nodiscard]] State state(std::size_t index) const { return states_[index]; }
  [[nodiscard]] mp_limb_t* counts(std::size_t index) { return &counts_[index * terms_ * limbs_]; }

  /// A state's counts, which start at 0. A layer may get at most twice the states that it expects.
  mp_limb_t* find(State state) {
    const int shift = std::countl_zero(slots_.size()) + 1;
    std::size_t slot = (state ^ state >> 29) * 0x9E3779B97F4A7C15 >> shift;
    while (slots_[slot] != 0 && states_[slots_[slot] - 1] != state) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    if (slots_[slot] == 0) {
      states_.push_back(state);
      counts_.resize(counts_.size() + terms_ * limbs_);
      slots_[slot] = static_cast<std::uint32_t>(states_.size());
    }
    return counts(slots_[slot] - 1);
  }

  /// Adds a limb to every count unless each has 16 bits to spare, which the next layer's sums need.
  void widen_if_full() {
    mp_limb_t top = 0;
    for (std::size_t i = limbs_ - 1; i < counts_.size(); i += limbs_) top |= counts_[i];
    if (top >> 48 == 0) return;
    std::vector<mp_limb_t> wider(size() * terms_ * (limbs_ + 1));
    for (std::size_t i = 0; i < size() * terms_; ++i) {
      std::copy_n(&counts_[i * limbs_], limbs_, &wider[i * (limbs_ + 1)]);
    }
    counts_.swap(wider);
    ++limbs_;
  }

  /// Whether any state has a count in its last term.
  [[nodiscard]] bool uses_last_term() {
    for (std::size_t i = 0; i < size(); ++i) {
      if (mpn_zero_p(counts(i) + (terms_ - 1) * limbs_, static_cast<mp_size_t>(limbs_)) == 0) {
        return true;
      }
    }
    return false;
  }

  /// No count carries into the next, so a run of them is added as one long number.
  void add(mp_limb_t* to, const mp_limb_t* from, std::size_t terms) const {
    if (terms > 0) mpn_add_n(to, to, from, static_cast<mp_size_t>(terms * limbs_));
  }

 private:
  std::size_t terms_ = 1;
  std::size_t limbs_ = 1;
  std::vector<State> states_;
  std::vector<mp_limb_t> counts_;
  std::vector<std::uint32_t> slots_;  // An index plus 1, or 0.
};
