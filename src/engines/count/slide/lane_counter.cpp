#include "engines/count/slide/lane_counter.hpp"

#include <algorithm>
#include <cstring>

namespace gridpick::slide {
namespace {

// Two masks at each of 7 levels add up to at most 254, which fits a byte.
constexpr std::size_t levels_per_byte = 7;

/// The eight bits of the index, one to a byte.
constexpr std::array<Word, 256> spread = [] {
  std::array<Word, 256> table{};
  for (Word bits = 0; bits < 256; ++bits) {
    for (int i = 0; i < 8; ++i) table[bits] |= (bits >> i & 1) << 8 * i;
  }
  return table;
}();

}  // namespace

void LaneCounter::add(const Word* mask, std::size_t level) {
  for (;; ++level) {
    while (levels_.size() <= level) levels_.push_back({Buffer<Word>(*run_, 2 * words_)});
    Word* masks = levels_[level].masks.data();
    std::size_t& held = levels_[level].held;
    if (held < 2) {
      std::copy_n(mask, words_, masks + held++ * words_);
      return;
    }
    kernels_->full_add(masks, masks + words_, mask, words_);
    held = 1;
    mask = masks + words_;
  }
}

void LaneCounter::add(const LaneCounter& other) {
  for (std::size_t level = 0; level < other.levels_.size(); ++level) {
    const Level& from = other.levels_[level];
    for (std::size_t i = 0; i < from.held; ++i) add(from.masks.data() + i * words_, level);
  }
}

void LaneCounter::clear() {
  for (Level& level : levels_) level.held = 0;
}

void LaneCounter::drain(std::span<std::uint64_t> totals) {
  std::size_t used = levels_.size();
  while (used > 0 && levels_[used - 1].held == 0) --used;
  for (std::size_t first = 0; first < used; first += levels_per_byte) {
    drain_levels(first, std::min(first + levels_per_byte, used), totals);
  }
  clear();
}

void LaneCounter::drain_levels(std::size_t first, std::size_t last,
                               std::span<std::uint64_t> totals) const {
  std::array<Word, most_words * 8> sums;  // A byte for each lane.
  const std::size_t bytes = words_ * 8;
  std::fill_n(sums.begin(), bytes, 0);
  for (std::size_t level = first; level < last; ++level) {
    for (std::size_t mask = 0; mask < levels_[level].held; ++mask) {
      const auto* eights =
          reinterpret_cast<const std::uint8_t*>(levels_[level].masks.data() + mask * words_);
      for (std::size_t i = 0; i < bytes; ++i) sums[i] += spread[eights[i]] << (level - first);
    }
  }
  const auto* counts = reinterpret_cast<const std::uint8_t*>(sums.data());
  const std::size_t lanes = std::min(totals.size(), words_ * word_bits);
  for (std::size_t lane = 0; lane < lanes; ++lane) totals[lane] += Word{counts[lane]} << first;
}

}  // namespace gridpick::slide
