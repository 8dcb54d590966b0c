#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "model/sums.hpp"

namespace gridpick {

/// How a changing set stands against the size and the label sums, and no others. Every step is
/// O(1).
class Tally {
 public:
  explicit Tally(const Sums& sums)
      : sizes_(sums.size), majority_(sums.majority().value_or(Board::hole)) {
    most_.fill(static_cast<std::int32_t>(sizes_.max));
    for (const Sum& sum : sums.others) {
      if (sum.terms.feature() != Feature::label_sums) continue;
      const Board::Code code = sum.terms.label;
      if (std::ranges::find(codes_, code) == codes_.end()) codes_.push_back(code);
      if (!sum.counts_label()) continue;
      least_[code] = static_cast<std::int32_t>(sum.bound.min);
      most_[code] = static_cast<std::int32_t>(std::min(sum.bound.max, sizes_.max));
      deficit_ += sum.bound.min;
    }
  }

  void add(Board::Code code, int orbit_size) {
    deficit_ -= std::clamp(least_[code] - counts_[code], 0, orbit_size);
    counts_[code] += orbit_size;
    size_ += orbit_size;
  }
  void remove(Board::Code code, int orbit_size) {
    assert(counts_[code] >= orbit_size);
    size_ -= orbit_size;
    counts_[code] -= orbit_size;
    deficit_ += std::clamp(least_[code] - counts_[code], 0, orbit_size);
  }
  /// From now on, only sets of at least this size will do.
  void demand(std::int64_t size) { sizes_.min = size; }
  /// From now on, only sets of at most this size will.
  void limit(std::int64_t size) { sizes_.max = size; }

  /// The labels that have a quota.
  [[nodiscard]] const std::vector<Board::Code>& codes() const { return codes_; }
  [[nodiscard]] std::int64_t size() const { return size_; }
  [[nodiscard]] std::int64_t room() const { return sizes_.max - size_; }
  [[nodiscard]] std::int64_t room(Board::Code code) const { return most_[code] - counts_[code]; }
  [[nodiscard]] bool fits(Board::Code code, int orbit_size) const {
    return orbit_size <= room() && orbit_size <= room(code);
  }

  /// Whether the set is allowed, given that each of its items fitted.
  [[nodiscard]] bool met() const {
    return size_ >= sizes_.min && deficit_ == 0 &&
           (majority_ == Board::hole || 2 * counts_[majority_] > size_);
  }
  /// Whether one more cell fits and gives an allowed set.
  [[nodiscard]] bool met_with(Board::Code code) const {
    const int gain = code == majority_ ? 1 : 0;
    return fits(code, 1) && size_ + 1 >= sizes_.min &&
           deficit_ == (counts_[code] < least_[code] ? 1 : 0) &&
           (majority_ == Board::hole || 2 * (counts_[majority_] + gain) > size_ + 1);
  }

  /// An allowed superset has at least so many more cells of this label.
  [[nodiscard]] std::int64_t lack(Board::Code code) const {
    const std::int64_t own = deficit_of(code);
    if (code != majority_) return own;
    const std::int64_t others = size_ - counts_[code] + deficit_ - own;
    return std::max(own, std::max(others, sizes_.min / 2) + 1 - counts_[code]);
  }
  /// The sum of lack() over the labels.
  [[nodiscard]] std::int64_t lacking() const {
    return majority_ == Board::hole ? deficit_ : deficit_ - deficit_of(majority_) + lack(majority_);
  }
  /// An allowed superset has at least so many more cells.
  [[nodiscard]] std::int64_t need() const { return std::max(sizes_.min - size_, lacking()); }

  // For local searches, which pass through sets that do not fit.

  /// By how many cells a label falls short of its count, or passes it.
  [[nodiscard]] std::int64_t deficit_of(Board::Code code) const {
    return std::max(least_[code] - counts_[code], 0);
  }
  [[nodiscard]] std::int64_t excess_of(Board::Code code) const {
    return most_[code] < sizes_.max ? std::max(counts_[code] - most_[code], 0) : 0;
  }
  [[nodiscard]] std::int64_t deficit() const { return deficit_; }
  /// How far the set is from being allowed, but for the labels' excess and the least size.
  [[nodiscard]] std::int64_t faults() const {
    const std::int64_t outvoted = majority_ == Board::hole ? 0 : size_ + 1 - 2 * counts_[majority_];
    return deficit_ + std::max<std::int64_t>(outvoted, 0) + std::max<std::int64_t>(-room(), 0);
  }

 private:
  Range sizes_;
  Board::Code majority_;  // A hole if there is none.
  std::vector<Board::Code> codes_;
  std::int64_t size_ = 0;
  std::int64_t deficit_ = 0;
  std::array<std::int32_t, 256> counts_{};
  std::array<std::int32_t, 256> least_{};
  std::array<std::int32_t, 256> most_{};
};

}  // namespace gridpick
